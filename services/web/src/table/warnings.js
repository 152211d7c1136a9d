// What went wrong, or was ruled, while the player was away.
// Each stays until they play on or put it away.

import { forgetLostTurn, lostTurnIn } from "../api/outbox.js";
import { iconButton } from "../ui/buttons.js";
import { t, tn } from "../ui/messages.js";
import { nameOf } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { rulingInWords } from "./rulings.js";

/** @param {ShownGame} shown @param {import("./recap.js").Recap} recap */
export const warnings = (shown, recap) => [
  pausedClocks(shown),
  latestRuling(shown),
  lostTurn(shown),
  timeOut(shown, recap),
];

/** @param {ShownGame} shown */
const rulingsIn = ({ events }) => events.filter((event) => event.type === "organiser_ruled");

/** It stays for as long as they are. @param {ShownGame} shown */
function pausedClocks(shown) {
  if (!shown.game.clocks_paused || shown.game.status !== "running") return nothing;
  const reason = rulingsIn(shown).findLast(({ data }) => data.ruling === "clocks_paused")?.data
    .reason;
  return html`<div class="note compact">
    <span role="status"
      >${t("The clocks are paused, but you can play on.")}
      ${reason ? t("Reason: {reason}", { reason }) : ""}</span
    >
  </div>`;
}

/** @param {ShownGame} shown */
function latestRuling(shown) {
  const { game, mySeat, drafts } = shown;
  const latest = rulingsIn(shown).at(-1);
  if (!latest || !mySeat) return nothing;
  const { ruling, reason } = latest.data;
  const isShownElsewhere = ruling === "clocks_paused" || ruling === "result_corrected";
  const playedOn = game.status === "running" ? mySeat.last_turn_seq : 0;
  if (isShownElsewhere || latest.seq <= Math.max(playedOn, drafts.get("ruling-seen") ?? 0))
    return nothing;
  return warning(rulingInWords(ruling, reason), () => drafts.set("ruling-seen", latest.seq), "");
}

/** @param {string} text @param {() => unknown} putAway */
const warning = (text, putAway, kind = "warning") => html`
  <div class="note compact ${kind}">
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
