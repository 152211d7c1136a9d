// A record as the game, the events and the positions that a server would have sent a watcher.
// It follows the record's events, and checks no rule: `trunkline replay` does that.

import { followingFirstJourney } from "./first-journey.js";
import { followingTransAmerica } from "./transamerica.js";

/** @type {Record<string, Following<any, any>>} */
const FOLLOWING = { transamerica: followingTransAmerica, "first-journey": followingFirstJourney };

/** @param {GameRecord} record */
export const canFollow = ({ title }) => Object.hasOwn(FOLLOWING, title);

/** As much of a game as a replay reads. @param {GameRecord} record */
export function gameIn({ title, options, seats, turns, result, leavers = [], annulled_reason }) {
  const game = {
    title,
    options,
    version: turns.length + 1,
    status: result.reason === "cancelled" ? "cancelled" : "finished",
    you: null,
    seats: seats.map(({ username, bot_level }, seat) => ({
      seat,
      username: username && String(username),
      bot_level,
      status: leavers.find((leaver) => leaver.seat === seat)?.how ?? "playing",
      // A record does not say why a seat was forfeited.
      time_outs: 1,
    })),
    time_outs_to_forfeit: 1,
    result: result.reason === "cancelled" ? null : result,
    annulled: Boolean(annulled_reason),
  };
  return /** @type {Game} */ (/** @type {unknown} */ (game));
}

/** @param {GameRecord} record */
export function eventsIn({ opening, turns, leavers = [], result }) {
  const ofTheTable = (/** @type {string} */ type, seat = /** @type {number | null} */ (null)) => ({
    type,
    seat,
    data: {},
  });
  const first = { by: "server", content: null, events: [ofTheTable("game_started"), ...opening] };
  const events = [first, ...turns].flatMap(({ by, content, events }, index) => {
    const version = index + 1;
    const takeBack = { type: "turns_taken_back", seat: events.at(-1)?.seat, data: content };
    const left = leavers.filter((leaver) => leaver.version === version);
    return [
      ...(content?.to_version ? [takeBack] : []),
      ...events,
      ...left.map(({ how, seat }) => ofTheTable(how, seat)),
    ].map((event) => ({ ...event, version, by }));
  });
  const ending = ofTheTable(result.reason === "cancelled" ? "game_cancelled" : "game_finished");
  events.push({ ...ending, version: turns.length + 1, by: "server" });
  return /** @type {GameEvent[]} */ (events.map((event, index) => ({ ...event, seq: index + 1 })));
}

/** The first is version 1. @param {GameRecord} record @returns {ReplayedPosition[]} */
export function positionsIn(record) {
  const { beforeTheDeal, follow, halt } = FOLLOWING[record.title];
  /** @param {{state: any, secrets: any}} before @param {RecordedEvent[]} events */
  function after(before, events) {
    const position = structuredClone(before);
    for (const event of events) follow(position, event);
    return position;
  }

  const positions = [after(beforeTheDeal(record), record.opening)];
  for (const [index, { seat, content, events }] of record.turns.entries()) {
    const [before, earlier] = [positions[index], positions[content.to_version - 1]];
    if (seat === null && !earlier) before.state.phase = "scoring";
    positions.push(earlier ? after(earlier, []) : after(before, events));
  }
  halt(positions[record.turns.length].state);
  return positions.map((position, index) => {
    const mover = record.turns[index]?.seat ?? null;
    return { ...position, version: index + 1, waiting_on: mover === null ? [] : [mover] };
  });
}
