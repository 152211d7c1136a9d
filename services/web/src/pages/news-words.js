// The inbox's entries, in words. Each tells of a moment, so none of these says how things stand.

import { t, tn } from "../ui/messages.js";

/** @type {Record<string, string>} What happened in a game, and is not plain from how it stands. */
const GAME_NEWS = {
  cancel_declined: t("An offer to cancel was declined."),
  challenged: t("You were challenged to this game."),
  forfeited: t("A player forfeited on time."),
  message_sent: t("A message was sent in the chat."),
  paired: t("The ladder started this game."),
  plan_stopped: t("Your plan was stopped."),
  resigned: t("A player resigned."),
  round_scored: t("A round was scored."),
  take_back_declined: t("A take-back was declined."),
  timed_out: t("Your time ran out, so a bot took your turn."),
  rival_timed_out: t("A player's time ran out, so a bot took their turn."),
  turns_taken_back: t("A turn was taken back."),
  vacation_spent: t("A day of vacation saved you from a time-out."),
};

/** @param {Api["Notification"][]} entries @param {Game} game */
export function gameNews(entries, game) {
  const types = [...new Set(entries.map(({ type }) => type))];
  const mine = game.seats[game.you ?? -1];
  const isAtRisk = game.status === "running" && mine?.status === "playing";
  const warning = tn(
    "One more time-out will forfeit the game.",
    "{count} more time-outs will forfeit the game.",
    game.time_outs_to_forfeit - (mine?.time_outs ?? 0),
  );
  return types
    .flatMap((type) => [GAME_NEWS[type], type === "timed_out" && isAtRisk && warning])
    .filter(Boolean)
    .join(" ");
}

/**
 * Of an entry that is about no game.
 * @param {Api["Notification"]} entry
 * @param {Ladder | undefined} ladder If it is still one of mine.
 */
export function ladderNews({ type }, ladder) {
  const status = ladder?.you?.status;
  const isMember = status === "active" || status === "paused";
  if (status === "invited") return t("You are invited to this ladder");
  switch (type) {
    case "ladder_invited":
      return isMember ? t("You have joined this ladder") : t("An invitation is closed");
    case "ladder_removed":
      return isMember ? t("You are back in this ladder") : t("You were removed from this ladder");
    case "membership_paused":
      return status === "paused" ? t("You are paused in this ladder") : t("Your pause has ended");
    case "ladder_closed":
      return t("This ladder was closed");
    case "ladder_handed_over":
      return t("This ladder was handed to you");
    case "season_closed":
      return t("A season has closed");
    default:
      return t("There is news");
  }
}

/** @type {Record<string, string>} What is worth breaking in for, on another page. */
export const ANNOUNCEMENTS = {
  challenged: t("You have been challenged."),
  deadline_near: t("Your time is running out."),
  invited: t("You are invited to a game."),
  ladder_invited: t("You are invited to a ladder."),
  paired: t("A ladder game has started."),
  take_back_asked: t("A player asks to take back their turn."),
  timed_out: GAME_NEWS.timed_out,
  vacation_ended: t("Your vacation has ended, and a game waits for you."),
};
