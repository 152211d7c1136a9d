// What has happened, in words: a line for each turn, and for each thing that befell the table.

import { t, tc } from "../ui/messages.js";
import { nameOf } from "../ui/seats.js";
import { listed } from "../ui/words.js";
import { outcome, ranOutOfTime } from "./endings.js";
import { rulingInWords } from "./rulings.js";

/**
 * @typedef {object} Line
 * @property {number} seq Of its first event.
 * @property {number | null} seat
 * @property {string} text
 * @property {GameEvent[]} events
 * @property {boolean} [isTurn]
 * @property {boolean} [isUndone] By a take-back.
 */

/** @param {Game} game @param {GameEvent[]} events @param {TitleClient} client @param {unknown} map @returns {Line[]} */
export function storyOf(game, events, client, map) {
  /** @type {Line[]} */
  const lines = [];
  /** @type {Line | undefined} */
  let turn;
  for (const event of events) {
    const { seq, seat, version } = event;
    if (event.type === "turns_taken_back") {
      for (const line of lines)
        line.isUndone ||= line.isTurn && line.events[0].version > event.data.to_version;
    }
    const deed = deedAtTheTable(event, game);
    const text = deed
      ? sentence(nameOf(game, seat ?? 0), deed)
      : (milestone(event, game) ?? client.milestone(map, event, game));
    if (text) lines.push({ seq, seat: deed ? seat : null, text, events: [event] });
    else if (turn?.seat === seat && turn.events[0].version === version) turn.events.push(event);
    else if (seat !== null)
      lines.push((turn = { seq, seat, text: "", events: [event], isTurn: true }));
  }
  for (const line of lines.filter(({ isTurn }) => isTurn)) {
    const deeds = client.deeds(map, line.events);
    if (deeds.length) line.text = sentence(actorOf(game, line.events[0]), listed(deeds));
  }
  return lines.filter(({ text }) => text);
}

/** Whether the player made this move there and then. @param {GameEvent} event */
export const isByHand = (event) => event.by === "player" && !event.planned;

/** @param {string} who @param {string} deed */
const sentence = (who, deed) =>
  tc("a line of the log, which may be written as a label and a note", "{who} {deed}.", {
    who,
    deed,
  });

/** @param {Game} game @param {GameEvent} event */
function actorOf(game, { seat, by, planned }) {
  const name = nameOf(game, seat ?? 0);
  if (planned) return t("Your plan");
  const { username, status } = game.seats[seat ?? 0];
  const isStandIn = by === "timeout" || (by === "bot" && username && status !== "playing");
  if (!isStandIn) return name;
  return seat === game.you
    ? t("A bot, playing for you,")
    : t("A bot, playing for {name},", { name });
}

/** @param {GameEvent} event @param {Game} game */
function deedAtTheTable(event, game) {
  const limit = game.time_outs_to_forfeit;
  switch (event.type) {
    case "timed_out":
      return t("ran out of time ({count} of {limit})", { count: event.data.time_outs, limit });
    case "resigned":
      return t("resigned");
    case "forfeited":
      return ranOutOfTime(game, event.seat ?? 0)
        ? t("forfeited on time")
        : t("forfeited by a ruling");
    case "seat_moved":
      // In any other game, a guest has only signed in.
      return game.ladder_id || game.tournament_id ? t("took over the seat") : undefined;
    case "cancel_offered":
      return t("offered to cancel the game");
    case "cancel_withdrawn":
      return t("withdrew the offer to cancel");
    case "cancel_declined":
      return t("declined to cancel the game");
    case "take_back_asked":
      return t("asked to take a turn back");
    case "take_back_agreed":
      return t("agreed to the take-back");
    case "take_back_withdrawn":
      return t("withdrew the take-back");
    case "take_back_declined":
      return t("declined the take-back");
    case "turns_taken_back":
      return t("took a turn back");
    default:
      return undefined;
  }
}

/** @param {GameEvent} event @param {Game} game */
function milestone(event, game) {
  switch (event.type) {
    case "game_started":
      return t("The game began.");
    case "game_restored":
      return t("The server was restored from a backup.");
    case "cancel_lapsed":
      return t("The offer to cancel lapsed.");
    case "take_back_lapsed":
      return t("The take-back lapsed.");
    case "organiser_ruled":
      return rulingInWords(event.data.ruling, event.data.reason);
    case "game_unsealed":
      return t("The round has ended, so the game is open to all.");
    case "game_annulled":
      return t("The result was annulled.");
    case "game_finished":
      return t("The game is over. {outcome}.", { outcome: outcome({ ...game, correction: null }) });
    case "game_cancelled":
      return t("The game was cancelled.");
    default:
      return undefined;
  }
}
