// How a route stands for the player.

import { t, tn } from "../../ui/messages.js";
import { nameOf } from "../../ui/seats.js";
import { cardsInWords, colourOf } from "./cards.js";

/** @typedef {import("./layout.js").Track} Track */
/** @typedef {Api["FirstJourneyView"]} State */

/** Every way that I can pay now, with the fewest locomotives first. @param {Game} game @param {(string | null)[]} [routes] */
export const claimsIn = (game, routes) =>
  game.legal_actions
    .filter((action) => action.type === "claim_route")
    .filter(({ route }) => routes?.includes(route) ?? true)
    .sort((one, other) => (one.cards.locomotive ?? 0) - (other.cards.locomotive ?? 0));

/** @param {State} state @param {string | null} id */
export const ownerOf = ({ claims }, id) => claims.find(({ route }) => route === id)?.seat;

/** Whether it could yet be the seat's. @param {State} state @param {number | null} seat @param {Track} track */
export const isOpenTo = (state, seat, { id, twin, length }) =>
  ownerOf(state, id) === undefined &&
  ownerOf(state, twin) !== (seat ?? -1) &&
  length <= (state.trains_left[seat ?? -1] ?? Infinity);

/** How many of a hand's cards would go towards a route. @param {import("./cards.js").Cards} hand @param {string} colour */
export function heldFor({ locomotive = 0, ...colours }, colour) {
  return (
    locomotive +
    (colour === "grey" ? Math.max(0, ...Object.values(colours)) : (colours[colour] ?? 0))
  );
}

/** @param {Game} game @param {State} state @param {Track} track */
export function standingOf(game, state, track) {
  const [owner, { you }] = [ownerOf(state, track.id), game];
  if (owner === you) return t("It is yours.");
  if (owner !== undefined) return t("Claimed by {name}.", { name: nameOf(game, owner) });
  if (ownerOf(state, track.twin) === you)
    return t("You have the route beside it, and may not have both.");
  if (you !== null && !isOpenTo(state, you, track))
    return tn(
      "You have only {count} train left.",
      "You have only {count} trains left.",
      state.trains_left[you],
    );
  const colour = colourOf(game, track);
  const cards = cardsInWords({ [colour]: track.length });
  if (claimsIn(game, [track.id]).length) return t("It takes {cards}. You can claim it.", { cards });
  const lacking = track.length - heldFor(state.my_hand, colour);
  return you !== null && lacking > 0
    ? tn(
        "It takes {cards}. You need {count} more.",
        "It takes {cards}. You need {count} more.",
        lacking,
        { cards },
      )
    : t("It takes {cards}.", { cards });
}
