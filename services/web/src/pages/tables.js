// Public games: those with room, and those to watch.

import { titles } from "../api/catalogue.js";
import { listing } from "../api/listing.js";
import { freeSeats } from "../table/seating.js";
import { moreButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/messages.js";
import { reloadNowAndThen } from "../ui/router.js";
import { html } from "../ui/view.js";
import { gameRows } from "./game-rows.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openTables({ signal }) {
  const [all, open, running] = await Promise.all([
    titles(),
    listing("GET /v1/games", { visibility: "public", status: "open", limit: 50 }),
    listing("GET /v1/games", { visibility: "public", status: "running", limit: 10 }),
  ]);
  reloadNowAndThen(signal);
  const nobodyWaits = t("Nobody is waiting. Open a table, and others can join it.");
  return {
    title: t("Tables"),
    view: () => html`
      <header class="heading">
        <h1>${t("Tables")}</h1>
        <a class="button primary" href="/new?public">${icon("plus")}${t("Open a table")}</a>
      </header>
      ${gameRows(open.items.filter(freeSeats), all, nobodyWaits)} ${moreButton(open)}
      <h2>${t("Games to watch")}</h2>
      ${gameRows(running.items, all, t("No public game is being played now."))}
      ${moreButton(running)}
    `,
  };
}
