// What went wrong while the player was away. Each stays until they play on or put it away.

import { forgetLostTurn, lostTurnIn } from "../api/outbox.js";
import { iconButton } from "../ui/buttons.js";
import { t, tn } from "../ui/messages.js";
import { nameOf } from "../ui/seats.js";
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

/** Mine, or else a rival's. @param {ShownGame} shown @param {import("./recap.js").Recap} recap */
function timeOut({ game, isPlaying, drafts }, { lines }) {
  const unseen = lines.filter(
    ({ seq, events }) => events[0].type === "timed_out" && seq > (drafts.get("time-out-seen") ?? 0),
  );
  const seat = (unseen.find((line) => line.seat === game.you) ?? unseen.at(-1))?.seat ?? -1;
  if (!isPlaying || game.seats[seat]?.status !== "playing") return nothing;
  const left = game.time_outs_to_forfeit - game.seats[seat].time_outs;
  const text =
    seat === game.you
      ? tn(
          "Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.",
          "Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",
          left,
        )
      : tn(
          "{name} ran out of time, so a bot played for them. Once more, and they forfeit.",
          "{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",
          left,
          { name: nameOf(game, seat) },
        );
  return warning(text, () => drafts.set("time-out-seen", unseen[unseen.length - 1].seq));
}
