// What went wrong while the player was away. Each stays until they play on or put it away.

import { forgetLostTurn, lostTurnIn } from "../api/outbox.js";
import { iconButton } from "../ui/buttons.js";
import { t, tn } from "../ui/messages.js";
import { html, nothing } from "../ui/view.js";

/** @param {ShownGame} shown @param {import("./recap.js").Recap} recap */
export const warnings = (shown, recap) => [lostTurn(shown), timeOut(shown, recap)];

/** @param {string} text @param {() => unknown} putAway */
const warning = (text, putAway) => html`
  <div class="note compact warning">
    <span role="alert">${text}</span>${iconButton("x", t("Dismiss"), putAway)}
  </div>
`;

/** @param {ShownGame} shown */
function lostTurn({ game }) {
  const why = lostTurnIn(game.id);
  return why ? warning(why, () => forgetLostTurn(game.id)) : nothing;
}

/** @param {ShownGame} shown @param {import("./recap.js").Recap} recap */
function timeOut({ game, mySeat, isPlaying, drafts }, { lines }) {
  const last = lines.findLast(
    ({ seat, events }) => seat === game.you && events[0].type === "timed_out",
  );
  if (!last || !mySeat || !isPlaying || drafts.get("time-out-seen") === last.seq) return nothing;
  const text = tn(
    "Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.",
    "Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",
    game.time_outs_to_forfeit - mySeat.time_outs,
  );
  return warning(text, () => drafts.set("time-out-seen", last.seq));
}
