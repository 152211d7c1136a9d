// A turn beside the coach's, in words. The lines are the key to the marks on the board.

import { t } from "../ui/messages.js";
import { html, nothing } from "../ui/view.js";
import { chance } from "../ui/words.js";

/** @param {"played" | "better"} kind @param {string} heading @param {string} turn @param {number} odds @param {Api["CoachReason"] | null} why */
export const verdictLine = (kind, heading, turn, odds, why) => html`
  <p class=${kind}>
    <b>${heading}</b> <span>${turn}</span>
    <small>${t("{chance} to win", { chance: chance(odds) })}</small>
    ${why ? html`<span class="why">${why.text}</span>` : nothing}
  </p>
`;
