// Tables with room, public or of one's own groups, and public games to watch.

import { titles } from "../api/catalogue.js";
import { listing } from "../api/listing.js";
import { isChild } from "../api/session.js";
import { freeSeats } from "../table/seating.js";
import { moreButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/messages.js";
import { reloadNowAndThen } from "../ui/router.js";
import { isInvitation } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { gameRows } from "./game-rows.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openTables({ signal }) {
  const [all, open, running] = await Promise.all([
    titles(),
    listing("GET /v1/games", { status: "open", limit: 50 }),
    listing("GET /v1/games", { visibility: "public", status: "running", limit: 10 }),
  ]);
  reloadNowAndThen(signal);
  const nobodyWaits = isChild()
    ? t("Nobody in your groups is waiting. Open a table, and they can join it.")
    : t("Nobody is waiting. Open a table, and others can join it.");
  const toWatch = () => html`
    <h2>${t("Games to watch")}</h2>
    ${gameRows(running.items, all, t("No public game is being played now."))} ${moreButton(running)}
  `;
  return {
    title: t("Tables"),
    view: () => html`
      <header class="heading">
        <h1>${t("Tables")}</h1>
        <a class="button primary" href="/new?public">${icon("plus")}${t("Open a table")}</a>
      </header>
      ${gameRows(open.items.filter(isOnOffer), all, nobodyWaits)} ${moreButton(open)}
      ${isChild() ? nothing : toWatch()}
    `,
  };
}

/** A private table at which I have no seat is one that is open to my groups. @param {Game} game */
const isOnOffer = (game) =>
  freeSeats(game) > 0 &&
  (game.visibility === "public" || (game.you === null && !isInvitation(game)));
