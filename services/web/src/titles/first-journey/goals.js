// A player's tickets, and the line from coast to coast, each with the shortest way to finish it.

import { cheapestWay } from "../../board/costs.js";
import { t } from "../../ui/messages.js";
import { colourOf } from "./cards.js";
import { heldFor, isOpenTo, ownerOf } from "./routes.js";

// Not for people. No ticket's id has a space.
export const COAST_TO_COAST = "coast to coast";
// So that the cards in hand only decide between ways of the same length.
const COST_OF_A_TRAIN = 20;

/** @typedef {import("./layout.js").Track} Track */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {Api["FirstJourneyView"]} State */

/**
 * @typedef {object} Goal
 * @property {string} id
 * @property {string} name
 * @property {import("./layout.js").City[]} ends
 * @property {Track[]} way With the routes that the player has already. It is empty if there is none.
 * @property {Track[]} needed
 * @property {number} trains That it still takes: Infinity if it is cut off.
 */

/** @typedef {{seat: number | null, hand: import("./cards.js").Cards}} Holder */

/** @param {Game} game */
export const hasCoasts = ({ options }) =>
  options.title === "first-journey" && options.coast_to_coast !== "off";

/** Whether I could still earn the bonus. A host's own map may have no coasts. @param {Layout} layout @param {Game} game @param {State} state */
export function canJoinCoasts({ cities }, game, { coast_bonus }) {
  const { you, options } = game;
  const hasBoth = ["west", "east"].every((side) => cities.some(({ coast }) => coast === side));
  if (you === null || !hasCoasts(game) || !hasBoth) return false;
  const isForOne = options.title === "first-journey" && options.coast_to_coast === "first";
  return !(isForOne ? coast_bonus.includes(true) : coast_bonus[you]);
}

/** @param {Layout} layout @param {Game} game @param {State} state @param {Holder} holder @param {string[]} ids @returns {Goal[]} */
export function goalsOf(layout, game, state, { seat, hand }, ids) {
  const isOwned = (/** @type {Track} */ { id }) => ownerOf(state, id) === seat;
  /** @type {{between: string[], cost: number, track?: Track}[]} */
  const steps = layout.tracks.flatMap((track) => {
    const { between, length } = track;
    if (isOwned(track)) return { between, cost: 0, track };
    const colour = colourOf(game, track);
    const trouble = 2 * Math.max(0, length - heldFor(hand, colour)) + (colour === "grey" ? 1 : 2);
    return isOpenTo(state, seat, track)
      ? { between, cost: COST_OF_A_TRAIN * length + trouble, track }
      : [];
  });
  // A coast is a place that each of its cities touches. No city's id has a space.
  /** @type {typeof steps} */
  const shores = layout.cities.flatMap(({ id, coast }) =>
    coast ? { between: [id, ` ${coast}`], cost: 0 } : [],
  );

  return ids.map((id) => {
    const isCoast = id === COAST_TO_COAST;
    const all = isCoast ? [...steps, ...shores] : steps;
    const [start, end] = isCoast ? [" west", " east"] : layout.ticketById[id].between;
    const found = cheapestWay(start, end, (city) =>
      all.filter(({ between }) => between.includes(city)),
    );
    const way = (found ?? []).flatMap((step) => step.track ?? []);
    const needed = way.filter((track) => !isOwned(track));
    const trains = needed.reduce((sum, { length }) => sum + length, 0);
    const ends = isCoast
      ? [found?.at(0), found?.at(-1)].flatMap((step) => step?.between[0] ?? [])
      : [start, end];
    return {
      id,
      name: isCoast ? t("Coast to coast") : layout.ticketName(id),
      ends: ends.map((city) => layout.cityById[city]),
      way,
      needed,
      trains: found && trains <= state.trains_left[seat ?? 0] ? trains : Infinity,
    };
  });
}

/** The same order for as long as the board stays the same. @param {Goal[]} goals */
export const nearestFirst = (goals) =>
  goals.toSorted((one, other) => one.trains - other.trains || 0);
