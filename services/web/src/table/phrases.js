// What takes the place of the chat's text field, at a child's table and where chat is off.

import { once } from "../api/catalogue.js";
import { Refusal } from "../api/refusals.js";
import { api, persistently } from "../api/requests.js";
import { isChild } from "../api/session.js";
import { button } from "../ui/buttons.js";
import { t, tx } from "../ui/messages.js";
import { html, redraw } from "../ui/view.js";
import { ignoreUnlessBug } from "./live-game.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

/** @type {Record<string, string>} */
const WHY_OFF = {
  host: t("Chat is switched off on this server."),
  competition: t("The organiser has switched chat off."),
};

/** @type {Api["SetPhrase"][]} */
let phrases = [];

/** @param {LiveGame} live @param {Api["NewMessage"]} message */
export async function say(live, message) {
  try {
    await api("POST /v1/games/{game_id}/messages", live.where, message);
  } catch (error) {
    // No event tells that chat has been switched off, or that a player is now in kid mode.
    if (error instanceof Refusal && error.status === 409) await live.refresh();
    throw error;
  }
}

/** @param {LiveGame} live */
export function withoutTyping(live) {
  const { chat, chat_off_by } = live.game;
  if (chat === "off") return html`<p class="note">${whyOff(chat_off_by)}</p>`;
  if (!phrases.length) fetchPhrases(live.signal);
  const choice = (/** @type {Api["SetPhrase"]} */ { key, text }) =>
    button(
      text,
      () => say(live, /** @type {Api["NewMessage"]} */ ({ phrase: key })).then(live.fetchMessages),
      { kind: "small" },
    );
  return html`
    <p class="faint">
      ${isChild() ? t("Choose something to say.") : t("A child is at this table, so everyone uses set phrases.")}
    </p>
    <div class="phrases" role="group" aria-label=${t("Phrases")}>${phrases.map(choice)}</div>
  `;
}

/** @param {Game["chat_off_by"]} who */
function whyOff(who) {
  if (who !== "you") return WHY_OFF[who ?? ""] ?? t("Chat is off at this table.");
  const link = (/** @type {string} */ words) => html`<a href="/settings/privacy">${words}</a>`;
  return html`<span
    >${tx("You have switched chat off, under <link>Privacy</link>.", { link })}</span
  >`;
}

/** @param {AbortSignal} signal */
const fetchPhrases = (signal) =>
  once("phrases", async () => {
    phrases = (await persistently(() => api("GET /v1/phrases", {}), signal)).items;
    redraw();
  }).catch(ignoreUnlessBug);
