// Compiled, never run. Each `@ts-expect-error` fails the build if its line is accepted.

import type { components, operations, paths } from "./trunkline.js";

type Schemas = components["schemas"];
type Game = operations["get_game"]["responses"][200]["content"]["application/json"];
type NewGame = paths["/v1/games"]["post"]["requestBody"]["content"]["application/json"];

export function secrets({ state }: Game): string[] {
  switch (state?.title) {
    case "transamerica":
      // @ts-expect-error: only First Journey has cards.
      state.my_hand;
      return state.my_cities;
    case "first-journey":
      return state.my_tickets;
    default:
      return [];
  }
}

export function places(action: Schemas["Action"]): string[] {
  switch (action.type) {
    case "place_rail":
      return action.edge;
    case "claim_route":
      // @ts-expect-error: a claim has no edge.
      action.edge;
      return [action.route];
    default:
      return [];
  }
}

export function numbers(event: Schemas["GameEvent"]): number[] {
  switch (event.type) {
    case "rail_placed":
      return [event.seq, event.data.budget];
    case "route_claimed":
      return Object.values(event.data.cards);
    case "game_finished":
      // @ts-expect-error: each event has its own data.
      event.data.budget;
      return event.data.result.scores;
    default:
      return [];
  }
}

export function firstOffer(game: Game): Schemas["Turn"] {
  return { version: game.version, actions: game.legal_actions.slice(0, 1) };
}

export const turns: Schemas["Turn"][] = [
  { version: 1, actions: [{ type: "place_marker", point: "3,4" }, { type: "end_turn" }] },
  // @ts-expect-error: a marker needs a point.
  { version: 1, actions: [{ type: "place_marker" }] },
];

const seats: Schemas["NewSeat"][] = [{ kind: "me" }, { kind: "bot" }];

export const games: NewGame[] = [
  { title: "transamerica", seats, options: { max_rounds: 3, track_supply: null } },
  { title: "first-journey", seats, preset: "published", options: { locomotives: 6 } },
  // @ts-expect-error: an option of the other title.
  { title: "transamerica", seats, options: { locomotives: 6 } },
  // @ts-expect-error: not one of the choices.
  { title: "first-journey", seats, options: { locomotives: 7 } },
];
