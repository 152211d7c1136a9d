// The prompt and the buttons for a turn of TransAmerica.

import { lookAt } from "../../board/game-board.js";
import { prompt, tool, turnButton } from "../../table/dock.js";
import { hintButton } from "../../table/hints.js";
import { takeBackButton } from "../../table/offers.js";
import { t } from "../../ui/messages.js";
import { nothing } from "../../ui/view.js";
import { choicesIn } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @param {ShownGame} shown
 * @param {Draft} draft
 * @param {{remark: string, planButton: View, stage(choices: import("./draft.js").Choices, remark?: string): void}} play
 */
export function turnControls(shown, draft, { remark, planButton, stage }) {
  const showHint = (/** @type {Action[]} */ actions, /** @type {string} */ comment) => {
    const { marker, rails } = choicesIn(actions);
    const { spots, edgeById } = draft.lattice;
    stage({ marker, rails }, `${hintInWords(actions, rails.length)} ${comment}`);
    lookAt(marker ? [spots[marker]] : rails.map((id) => edgeById[id].to));
  };
  const [heading, advice] = instructions(draft);
  const undo = tool("undo-2", t("Undo"), () => stage(draft.undone), { disabled: shown.isSending });
  const help =
    draft.state.phase === "completing"
      ? nothing
      : [hintButton(shown, showHint), planButton, takeBackButton(shown)];
  return [
    prompt(shown, heading, remark || advice),
    [draft.isEmpty ? help : undo, sendButton(shown, draft)],
  ];
}

/** After a tap that hit nothing. @param {Draft} draft */
export function whyMissed({ openPoints, budget }) {
  if (openPoints.length) return t("Tap a point that has no marker.");
  if (budget === 1) return t("Tap a green line. Only a plain rail still fits this turn.");
  return budget
    ? t("Tap a green line. A rail must touch your network.")
    : t("No more rails fit. Tap one to pick it up again.");
}

/** @param {Action[]} actions @param {number} rails */
function hintInWords(actions, rails) {
  if (!actions.some(({ type }) => type === "end_turn")) return t("The coach would play this.");
  return rails
    ? t("The coach would lay only this rail, and press Continue to end the turn.")
    : t("The coach would lay no more, and press Continue to end the turn.");
}

/** @param {ShownGame} shown @param {Draft} draft */
function sendButton(shown, { state: { phase }, steps, budget, hasJoinedAll }) {
  /** @param {string} text @param {Action[]} actions */
  const sending = (text, actions, kind = "primary") =>
    turnButton(shown, text, actions, `${kind} push`);
  if (phase === "markers") return sending(t("Place marker"), steps);
  if (phase === "building" && budget === 1 && !hasJoinedAll)
    return sending(t("Continue"), [...steps, { type: "end_turn" }], "");
  if (phase === "building" || hasJoinedAll) return sending(t("Send turn"), steps);
  return sending(t("Finish for me"), [...steps, { type: "complete_for_me" }], "");
}

/** @param {Draft} draft */
function instructions({ state, budget, spent, isEmpty, hasJoinedAll }) {
  if (state.phase === "markers") {
    const advice = isEmpty
      ? t("Tap any point. Your railway starts there.")
      : t("Tap another point to move it.");
    return [t("Place your marker"), advice];
  }
  const heading =
    state.phase === "building"
      ? t("Your turn")
      : spent
        ? t("Missing rails: −{spent}", { spent })
        : t("Lay your missing rails");
  if (hasJoinedAll) return [heading, t("That joins them all.")];
  if (state.phase !== "building")
    return [heading, t("The round is over. Join your cities and your marker.")];
  const byBudget = [
    t("That is a whole turn."),
    t("Lay one more rail, or stop here with Continue."),
    t("Lay two rails, or one over a river or mountain."),
  ];
  return [heading, byBudget[budget]];
}
