// How a game ended, in words.

import { t, tn } from "../ui/messages.js";
import { howLeft, nameOf, namesOf } from "../ui/seats.js";

/** @type {Record<string, string>} */
const FINISHED = {
  last_train: t("A player placed their last train."),
  max_rounds: t("That was the last round."),
  out_of_points: t("A player ran out of points."),
  sixth_ticket: t("A player completed six tickets."),
  stalemate: t("No more routes were being claimed."),
};

/** @type {Record<string, string>} */
const CANCELLED = {
  agreed: t("The players agreed to cancel it."),
  annulled: t("An admin annulled it."),
  called_off: t("It was called off."),
  declined: t("An invitation was declined."),
  expired: t("Its seats were not taken in time."),
  ladder_deleted: t("Its ladder was removed."),
  reseated: t("The organiser dealt the table again."),
  unplayed: t("It was ended before anyone still in it had moved."),
};

/** The places that count, by seat. @param {Game} game */
export const ranksOf = ({ correction, result }) => correction?.ranks ?? result?.ranks ?? [];

/** A forfeit can also be ruled, by an organiser or at a round's deadline. @param {Game} game @param {number} seat */
export const ranOutOfTime = ({ seats, time_outs_to_forfeit }, seat) =>
  seats[seat].time_outs >= time_outs_to_forfeit;

/** @param {Game} game */
export function outcome(game) {
  const { result, you } = game;
  if (game.annulled) return t("Annulled");
  if (!result) return t("Cancelled");
  const winners = ranksOf(game).flatMap((rank, seat) => (rank === 1 ? seat : []));
  if (winners.length === result.ranks.length) return t("A draw");
  if (you !== null && winners.includes(you))
    return winners.length > 1 ? t("A shared win") : t("You won");
  return tn("{names} won", "{names} won", winners.length, { names: namesOf(game, winners) });
}

/** @param {Game} game @param {string} reason */
export function whyFinished(game, reason) {
  if (reason === "players_left") return whoLeft(game);
  if (reason !== "adjudicated") return FINISHED[reason];
  // The API gives the same reason for them all.
  if (game.tournament_id)
    return t("A ruling or the round's deadline ended the game on its scores.");
  return game.ladder_id
    ? t(
        "The season's close, an organiser or an admin ended the game early, so the scores stood as they were.",
      )
    : t("An admin ended the game early, so the scores stood as they were.");
}

/** Of a game that is cancelled or annulled. @param {Game} game */
export function whyVoid({ annulled, annulled_reason, cancel_reason, ladder_id, seats }) {
  if (annulled_reason !== null)
    return t("Its result was struck out: {reason}", { reason: annulled_reason });
  const why = CANCELLED[cancel_reason ?? ""] ?? "";
  const counts =
    ladder_id &&
    seats.some(howLeft) &&
    !annulled &&
    !["ladder_deleted", "reseated"].includes(cancel_reason ?? "");
  return counts ? `${why} ${t("Whoever had left it still takes a loss.")}` : why;
}

/** @param {Game} game */
function whoLeft(game) {
  const sentences = game.seats.filter(howLeft).map(({ seat, status }) => {
    const name = nameOf(game, seat);
    if (status === "resigned")
      return seat === game.you ? t("You resigned.") : t("{name} resigned.", { name });
    if (!ranOutOfTime(game, seat))
      return seat === game.you
        ? t("You were ruled to forfeit.")
        : t("{name} was ruled to forfeit.", { name });
    return seat === game.you
      ? t("You forfeited on time.")
      : t("{name} forfeited on time.", { name });
  });
  return sentences.join(" ");
}
