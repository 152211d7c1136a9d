// Where a game stands now, and what it asks of me. Every list of games says it in these words.

import { account } from "../api/session.js";
import { neverBegan, whyClosed } from "../table/closed-tables.js";
import { outcome, ranOutOfTime } from "../table/endings.js";
import { freeSeats, invitees } from "../table/seating.js";
import { t, tn } from "../ui/messages.js";
import { awayUntil, isInvitation, namesOf } from "../ui/seats.js";
import { ago, duration, listed, timeLeft } from "../ui/words.js";

/** @typedef {{text: string, time: string, needsMe?: boolean}} Standing */

/** @param {Game} game */
export const isMyTurn = (game) => game.legal_actions.length > 0;

/** @param {Game} game @returns {Standing} */
export function standingOf(game) {
  if (game.status === "open") return ofTable(game);
  const time = ago(game.updated_at);
  if (neverBegan(game)) return { text: whyClosed(game), time };
  const mine = game.you === null ? null : game.seats[game.you];
  const isAsPlayed = !game.annulled && !game.correction;
  if (game.cancel_reason === "reseated") return { text: t("Dealt again"), time };
  if (mine?.status === "resigned" && isAsPlayed) return { text: t("You resigned"), time };
  if (mine?.status === "forfeited" && isAsPlayed)
    return {
      text: ranOutOfTime(game, mine.seat) ? t("You forfeited on time") : t("You forfeited"),
      time,
    };
  if (game.status !== "running") return { text: outcome(game), time };
  return mine ? ofMyGame(game, mine) : { text: t("In play"), time };
}

/** @param {Game} table @returns {Standing} */
function ofTable(table) {
  if (isInvitation(table))
    return { text: t("You are invited"), time: ago(table.created_at), needsMe: true };
  const free = freeSeats(table);
  return {
    text: free
      ? tn("{count} seat free", "{count} seats free", free)
      : t("Waiting for {names}", { names: listed(invitees(table)) }),
    time: t("Clock: {time}", { time: duration(table.clock.bank_seconds) }),
  };
}

/** @param {Game} game @param {Seat} mine @returns {Standing} */
function ofMyGame(game, mine) {
  const others = game.waiting_on.filter((seat) => seat !== mine.seat);
  const time = clockOf(game, isMyTurn(game) ? mine : game.seats[others[0]]);
  const call = callOn(game, mine);
  if (call) return { text: call, time, needsMe: true };
  if (others.length)
    return { text: t("Waiting for {names}", { names: namesOf(game, others) }), time };
  return { text: game.waiting_on.length ? t("Your time ran out") : t("Being scored"), time };
}

/** @param {Game} game @param {Seat} mine */
function callOn(game, mine) {
  if (game.take_back && !game.take_back.agreed.includes(mine.seat)) return t("Allow a take-back?");
  if (isMyTurn(game)) return t("Your turn");
  const isAsked = !mine.wants_to_cancel && game.seats.some((seat) => seat.wants_to_cancel);
  return isAsked ? t("Agree to cancel?") : null;
}

/** @param {Game} game @param {Seat | undefined} seat */
function clockOf(game, seat) {
  if (game.clocks_paused) return t("Clocks paused");
  if (seat && awayUntil(seat))
    return seat.account_id === account()?.id ? t("You are on vacation") : t("On vacation");
  return seat?.deadline ? timeLeft(seat.deadline) : ago(game.updated_at);
}
