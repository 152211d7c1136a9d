// What the TransAmerica board shows at a moment of a game.

import { along } from "../../board/geometry.js";
import { letterOf } from "../../ui/seats.js";
import { svg } from "../../ui/view.js";
import { choicesIn } from "./draft.js";
import * as draw from "./drawing.js";
import { latticeOf } from "./lattice.js";
import { reachedFrom, trackOf } from "./network.js";

/** @typedef {import("./lattice.js").Lattice} Lattice */
/** @typedef {Api["TransAmericaView"]} State */

/** Whether the board still has the rails of the round that was last scored. @param {State} state */
export const isScored = ({ last_round, round }) => last_round?.round === round;

/**
 * @param {Api["TransAmericaMap"]} map
 * @param {Moment<State>} moment
 * @param {{draft?: import("./draft.js").Draft, isOpen?: boolean}} staging `isOpen` while it takes taps.
 * @returns {Scene}
 */
export function scene(map, { game, state, news, secrets, advice = [] }, { draft, isOpen } = {}) {
  const lattice = latticeOf(map);
  if (isScored(state) && state.last_round) return scoredScene(map, game, state.last_round);
  const revealed = state.cities ?? (secrets?.title === "transamerica" ? secrets.cities : null);
  const { you } = game;
  const track = trackOf(state, you);
  const network = reachedFrom(lattice, track, you === null ? null : state.markers[you]);
  const mine = lattice.edges.filter(({ id, between }) => track.has(id) && network.has(between[0]));
  const fresh = news.flatMap((event) =>
    (event.type === "rail_placed" || event.type === "completion_rail_placed") && event.seat !== null
      ? { edge: lattice.edge(event.data.edge), seat: event.seat }
      : [],
  );
  const laid = trackOf({ ...state, rails: [...state.rails, ...state.completion_rails] }, null);
  const better = choicesIn(advice);
  const drawing = svg`
    ${draw.grid(lattice)} ${draw.lines("network", mine)}
    ${isOpen && draft ? draw.openings(draft.openEdges) : null}
    ${bySeat(lattice, game, state.rails)} ${bySeat(lattice, game, state.completion_rails, "missing")}
    ${draft && you !== null ? draw.rails(you, draft.rails, draft.isPlan ? "planned" : "staged") : null}
    ${draw.lines(
      "advised",
      better.rails.map((id) => lattice.edgeById[id]),
    )}
    ${cities(lattice, game, state.my_cities, revealed)} ${markers(lattice, state.markers)}
    ${fresh
      .filter(({ edge }) => laid.has(edge.id))
      .map(({ edge, seat }) => draw.tag(along(edge), letterOf(seat), `fresh seat-${seat}`))}
    ${draft?.rails.map((edge, index) => draw.tag(along(edge), index + 1, "step"))}
    ${draft?.marker && you !== null ? draw.marker(lattice.spots[draft.marker], you, "staged") : null}
    ${better.marker ? draw.tag(lattice.spots[better.marker], "!", "step") : null}
  `;
  const offered = isOpen && draft ? [...draft.rails, ...draft.openEdges] : [];
  const keepClear = offered.map((edge) => along(edge));
  const description = `The board in round ${state.round}, with ${state.rails.length} rails.`;
  return {
    ...framed(lattice, drawing, state.my_cities, description),
    keepClear,
    chapter: "building",
  };
}

/**
 * The end of a round: everyone's cities, and the rails that they lacked.
 * @param {Api["TransAmericaMap"]} map @param {Game} game @param {Api["ScoredRound"]} round
 * @param {number | null} only A seat to single out.
 */
export function scoredScene(map, game, round, only = null) {
  const lattice = latticeOf(map);
  const isShown = (/** @type {number} */ seat) => only === null || seat === only;
  const hands = round.cities.map((hand, seat) => (isShown(seat) ? hand : []));
  const missing = round.completions.flatMap((edges, seat) =>
    isShown(seat) ? edges.map((edge) => ({ edge, seat })) : [],
  );
  const built = round.rails.map(({ edge }) => lattice.edge(edge));
  const drawing = svg`
    ${draw.grid(lattice)} ${draw.lines("finished-rails", built)}
    ${bySeat(lattice, game, missing, "missing")}
    ${cities(lattice, game, [], hands)} ${markers(lattice, round.markers)}
  `;
  const description = `The board after round ${round.round}, with the missing rails dashed.`;
  return framed(lattice, drawing, hands[only ?? game.you ?? -1] ?? [], description);
}

/** @param {Lattice} lattice @param {View} drawing @param {string[]} wanted @param {string} description @returns {Scene} */
const framed = ({ map, ground, cities }, drawing, wanted, description) => ({
  map,
  ground,
  description,
  drawing,
  cityRadius: draw.CITY_RADIUS,
  names: cities.map(({ id, at, name }) => ({ at, text: name, wanted: wanted.includes(id) })),
  keepClear: [],
  targets: [],
  chapter: "scored",
});

/** @param {Lattice} lattice @param {Game} game @param {Api["Rail"][]} rails @param {string} [kind] */
const bySeat = (lattice, game, rails, kind) =>
  game.seats.map(({ seat }) => {
    const own = rails.filter((rail) => rail.seat === seat);
    return draw.rails(
      seat,
      own.map(({ edge }) => lattice.edge(edge)),
      kind,
    );
  });

/** @param {Lattice} lattice @param {Game} game @param {string[]} mine @param {string[][] | null} hands */
const cities = (lattice, game, mine, hands) =>
  lattice.cities.map((city) => {
    const holder = hands?.findIndex((hand) => hand.includes(city.id)) ?? -1;
    const isDealt = city.min_players <= game.seats.length;
    if (holder < 0) return draw.city(city, { isDealt, isWanted: mine.includes(city.id) });
    const corner = { x: city.at.x + 14, y: city.at.y + 12 };
    return [
      draw.city(city, { isDealt, isWanted: true, seat: holder }),
      draw.tag(corner, letterOf(holder), `seat-${holder}`),
    ];
  });

/** @param {Lattice} lattice @param {(string | null)[]} points */
const markers = (lattice, points) =>
  points.map((point, seat) => (point ? draw.marker(lattice.spots[point], seat) : null));
