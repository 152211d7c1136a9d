// An organiser reads the chat at one of their tables.

import { everyItem } from "../../api/listing.js";
import { said } from "../../table/chat.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialogs.js";
import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { routesOf } from "./competition.js";

/** @param {import("./competition.js").Competition} competition @param {string} game_id */
export const chatButton = (competition, game_id, kind = "") =>
  button(t("Read the chat"), () => showChat(competition, game_id), { kind });

/** @param {import("./competition.js").Competition} competition @param {string} game_id */
async function showChat(competition, game_id) {
  const { at, where } = routesOf(competition);
  const route = /** @type {const} */ (`GET ${at}/games/{game_id}/messages`);
  const messages = await everyItem(route, { ...where, game_id }, 1000);
  const all = messages.map((message) => said(message, { id: game_id, you: null }));
  openDialog(
    t("Chat"),
    (close) => html`
      ${all.length ? html`<div>${all}</div>` : html`<p class="empty">${t("There is nothing to read.")}</p>`}
      <div class="actions">${button(t("Close"), close)}</div>
    `,
  );
}
