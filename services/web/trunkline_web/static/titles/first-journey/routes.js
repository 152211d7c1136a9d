// How the routes between two cities stand for the player, in words.

import { costsFrom } from "../../board/costs.js";
import { nameOf } from "../../ui/seats.js";
import { plural } from "../../ui/words.js";
import { colourOf } from "./cards.js";

/** @typedef {import("./layout.js").Link} Link */
/** @typedef {Api["FirstJourneyView"]} State */

/** Every way that I can pay now, with the fewest locomotives first. @param {Game} game @param {Link} [link] */
export const claimsIn = (game, link) =>
  game.legal_actions
    .filter((action) => action.type === "claim_route")
    .filter(({ route }) => link?.tracks.some(({ id }) => id === route) ?? true)
    .sort((one, other) => (one.cards.locomotive ?? 0) - (other.cards.locomotive ?? 0));

/** Those that could yet be mine. @param {Game} game @param {State} state @param {Link} link */
export function tracksOpenToMe(game, state, { tracks }) {
  const owners = tracks.map((track) => ownerOf(state, track));
  return owners.includes(game.you ?? -1)
    ? []
    : tracks.filter((_, index) => owners[index] === undefined);
}

/** As "2 red, or 2 of any one colour". @param {Game} game @param {Api["Route"][]} tracks */
function priceOf(game, tracks) {
  const colours = new Set(tracks.map((track) => colourOf(game, track)));
  const { length } = tracks[0];
  return colours.has("grey")
    ? `${length} of any one colour`
    : [...colours].map((colour) => `${length} ${colour}`).join(" or ");
}

/** @param {Game} game @param {State} state @param {Link} link */
export function standingOf(game, state, link) {
  const open = tracksOpenToMe(game, state, link);
  const owners = link.tracks.flatMap((track) => ownerOf(state, track) ?? []);
  if (owners.includes(game.you ?? -1)) return "It is yours.";
  if (!open.length) return `Claimed by ${owners.map((seat) => nameOf(game, seat)).join(" and ")}.`;
  const trains = game.you === null ? Infinity : state.trains_left[game.you];
  if (trains < open[0].length) return `You have only ${plural(trains, "train")} left.`;
  return `It takes ${priceOf(game, open)}.${claimsIn(game, link).length ? " You can claim it." : ""}`;
}

/** @param {State} state @param {Api["Route"]} route */
const ownerOf = ({ claims }, { id }) => claims.find(({ route }) => route === id)?.seat;

/**
 * My open tickets, the nearest first, each with the trains that it still needs: Infinity if cut off.
 * @param {import("./layout.js").Layout} layout @param {Game} game @param {State} state
 */
export function ticketsByNearness(layout, game, state) {
  const steps = layout.links.flatMap((link) => {
    const [{ between, length }] = link.tracks;
    if (link.tracks.some((track) => ownerOf(state, track) === game.you))
      return { between, cost: 0 };
    return tracksOpenToMe(game, state, link).length ? { between, cost: length } : [];
  });
  const stepsAt = (/** @type {string} */ city) =>
    steps.filter(({ between }) => between.includes(city));
  const needs = state.my_tickets.map((ticket) => {
    const [start, end] = layout.ticketById[ticket].between;
    return { ticket, trains: costsFrom(start, stepsAt)(end) };
  });
  return needs.sort((one, other) => one.trains - other.trains || 0);
}
