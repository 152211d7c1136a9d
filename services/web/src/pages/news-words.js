// The inbox's entries, in words. Each tells of a moment, so none of these says how things stand.

import { rulingInWords } from "../table/rulings.js";
import { t, tn } from "../ui/messages.js";
import { isCall, readCompetition, standingIn } from "./competitions/news.js";

const LONGEST_QUOTATION = 140;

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

/** @type {Record<string, string>} */
export const MODERATION_NEWS = {
  content_removed: t("Something that you wrote has been removed"),
  muted: t("You have been muted"),
  reinstated: t("Your account is no longer suspended"),
  renamed: t("Your username has been changed"),
  report_dismissed: t("A moderator has read your report, and taken no action"),
  report_made: t("A report waits for a moderator"),
  report_upheld: t("A moderator has acted on your report"),
  suspended: t("Your account was suspended"),
  unmuted: t("You can write again"),
  warned: t("You have been warned"),
};

/** An organiser's own words, after what they did. @param {Api["Notification"]} entry */
export function organisersWords({ type, text }) {
  if (!text || type in MODERATION_NEWS) return text ?? "";
  return type === "announced"
    ? t("The organiser writes: {text}", { text })
    : rulingInWords(type, text);
}

/** @param {Api["Notification"][]} entries @param {Game} game */
export function gameNews(entries, game) {
  const types = new Set(entries.map(({ type }) => type));
  // The ruling tells of it, and no clock ran out.
  if (types.has("player_forfeited")) types.delete("forfeited");
  const mine = game.seats[game.you ?? -1];
  const isAtRisk = game.status === "running" && mine?.status === "playing";
  const warning = tn(
    "One more time-out will forfeit the game.",
    "{count} more time-outs will forfeit the game.",
    game.time_outs_to_forfeit - (mine?.time_outs ?? 0),
  );
  return [...types]
    .flatMap((type) => [GAME_NEWS[type], type === "timed_out" && isAtRisk && warning])
    .filter(Boolean)
    .join(" ");
}

/** @type {Record<string, string>} What is worth breaking in for, on another page. */
const ANNOUNCEMENTS = {
  ...MODERATION_NEWS,
  challenged: t("You have been challenged."),
  deadline_near: t("Your time is running out."),
  group_invited: t("You are invited to a group."),
  invited: t("You are invited to a game."),
  ladder_invited: t("You are invited to a ladder."),
  paired: t("A ladder game has started."),
  take_back_asked: t("A player asks to take back their turn."),
  timed_out: GAME_NEWS.timed_out,
  vacation_ended: t("Your vacation has ended, and a game waits for you."),
};

/** What to break in with, if anything. @param {Api["Notification"]} entry */
export async function announcementOf(entry) {
  const name = entry.tournament_name ?? entry.ladder_name;
  if (ANNOUNCEMENTS[entry.type] || !name) return ANNOUNCEMENTS[entry.type];
  const words = entry.text ? shortened(organisersWords(entry)) : await ifItStillHolds(entry);
  return words && t("{name}: {news}", { name, news: words });
}

/** @param {Api["Notification"]} entry */
async function ifItStillHolds(entry) {
  if (entry.type === "round_started") return t("Your next game has started.");
  if (entry.game_id || !(entry.tournament_id || isCall(entry))) return "";
  const { heading, needsMe } = standingIn(entry, await readCompetition(entry));
  return needsMe || !isCall(entry) ? heading : "";
}

/** @param {string} text */
function shortened(text) {
  const letters = [...text];
  return letters.length > LONGEST_QUOTATION
    ? `${letters.slice(0, LONGEST_QUOTATION).join("")}…`
    : text;
}
