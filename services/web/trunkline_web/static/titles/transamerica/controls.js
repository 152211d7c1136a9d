// The prompt and the buttons for a turn of TransAmerica.

import { lookAt } from "../../board/game-board.js";
import { hintButton, prompt } from "../../table/dock.js";
import { button } from "../../ui/buttons.js";
import { nothing } from "../../ui/view.js";
import { choicesIn } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

const BY_BUDGET = [
  "That is a whole turn.",
  "Lay one more plain rail, or end your turn with Continue.",
  "Lay two plain rails, or one costly red one.",
];

/**
 * @param {import("../../table/live-game.js").LiveGame} live
 * @param {Draft} draft
 * @param {{remark: string, planButton: View, stage(choices: import("./draft.js").Choices, remark?: string): void}} play
 */
export function turnControls(live, draft, { remark, planButton, stage }) {
  const showHint = (/** @type {Action[]} */ actions, /** @type {string} */ chance) => {
    const { marker, rails } = choicesIn(actions);
    const { spots, edgeById } = draft.lattice;
    const stopsEarly = actions.some(({ type }) => type === "end_turn");
    const stopping = `lay ${rails.length ? "only this rail" : "no more"}, and press Continue to end the turn`;
    stage({ marker, rails }, `The coach would ${stopsEarly ? stopping : "play this"}. ${chance}`);
    lookAt(marker ? [spots[marker]] : rails.map((id) => edgeById[id].to));
  };
  const [heading, advice] = instructions(draft);
  const undo = button("Undo", () => stage(draft.undone), {
    icon: "undo-2",
    disabled: live.isSending,
  });
  const help =
    draft.state.phase === "completing" ? nothing : [hintButton(live, showHint), planButton];
  return [
    prompt(live, heading, remark || advice),
    [draft.isEmpty ? help : undo, sendButton(live, draft)],
  ];
}

/** After a tap that hit nothing. @param {Draft} draft */
export function whyMissed({ openPoints, budget }) {
  if (openPoints.length) return "Tap a point that has no marker.";
  return budget
    ? "Tap a marked line. A rail must touch your network."
    : "No more rails fit. Tap one to take it back.";
}

/** @param {import("../../table/live-game.js").LiveGame} live @param {Draft} draft */
function sendButton(live, { state: { phase }, steps, budget, hasJoinedAll }) {
  /** @param {string} text @param {Action[]} actions */
  const sending = (text, actions, kind = "primary") =>
    button(text, () => live.sendTurn(actions), {
      kind: `${kind} push`,
      disabled: live.isSending || !actions.length,
    });
  if (phase === "markers") return sending("Place marker", steps);
  if (phase === "building" && budget === 1)
    return sending("Continue", [...steps, { type: "end_turn" }]);
  if (phase === "building" || hasJoinedAll) return sending("Send turn", steps);
  return sending("Finish for me", [...steps, { type: "complete_for_me" }], "");
}

/** @param {Draft} draft */
function instructions({ state, budget, spent, isEmpty, hasJoinedAll }) {
  if (state.phase === "building") return ["Your turn", BY_BUDGET[budget]];
  if (state.phase === "markers") {
    return [
      "Place your marker",
      isEmpty ? "Tap any point. Your railway starts there." : "Tap another point to move it.",
    ];
  }
  const advice = hasJoinedAll
    ? "That joins them all."
    : "The round is over. Join your cities and your marker.";
  return [`Lay your missing rails${spent ? `: −${spent}` : ""}`, advice];
}
