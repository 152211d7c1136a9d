// Other people's games: those with room, and those to watch.

import { titles } from "../api/catalogue.js";
import { listing } from "../api/listing.js";
import { moreButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { reloadNowAndThen } from "../ui/router.js";
import { html } from "../ui/view.js";
import { gameRows } from "./game-rows.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openTables({ signal }) {
  const [all, open, running] = await Promise.all([
    titles(),
    listing("GET /v1/games", { status: "open", limit: 50 }),
    listing("GET /v1/games", { status: "running", limit: 10 }),
  ]);
  reloadNowAndThen(signal);
  const hasRoom = (/** @type {Game} */ { seats }) => seats.some(({ status }) => status === "open");
  return {
    title: "Tables",
    view: () => html`
      <header class="heading">
        <h1>Open tables</h1>
        <a class="button primary" href="/new?public">${icon("plus")}Open a table</a>
      </header>
      ${gameRows(open.items.filter(hasRoom), all, "Nobody is waiting. Open a table, and others can join it.")}
      ${moreButton(open)}
      <h2>Games to watch</h2>
      ${gameRows(running.items, all, "No game is being played now.")} ${moreButton(running)}
    `,
  };
}
