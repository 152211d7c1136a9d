// What the TransAmerica board shows at a moment of a game.

import { along, dot, strokes } from "../../board/geometry.js";
import { arriving, tag, verdictMarks, verdictNames } from "../../board/marks.js";
import { t, tn } from "../../ui/messages.js";
import { nameOf } from "../../ui/seats.js";
import { repeat, svg } from "../../ui/view.js";
import { choicesIn } from "./draft.js";
import * as draw from "./drawing.js";
import { edgeId, latticeOf } from "./lattice.js";
import { reachedFrom, trackOf } from "./network.js";

/** @typedef {import("./lattice.js").Lattice} Lattice */
/** @typedef {import("./lattice.js").Edge} Edge */
/** @typedef {Api["TransAmericaView"]} State */

/** Whether the board still has the rails of the round that was last scored. @param {State} state */
export const isScored = ({ last_round, round }) => last_round?.round === round;

/** Whose missing rails to show first: mine, or else the greatest loser's. @param {Game} game @param {Api["ScoredRound"]} round */
export const firstShown = ({ you }, { points_lost }) =>
  you !== null && points_lost[you] ? you : points_lost.indexOf(Math.max(...points_lost));

/**
 * @param {Api["TransAmericaMap"]} map
 * @param {Moment<State>} moment
 * @param {{draft?: import("./draft.js").Draft, isOpen?: boolean}} staging `isOpen` while it takes taps.
 * @returns {Scene}
 */
export function scene(map, moment, { draft, isOpen } = {}) {
  const { game, state, secrets, verdict } = moment;
  const lattice = latticeOf(map);
  if (isScored(state) && state.last_round)
    return scoredScene(map, game, state.last_round, firstShown(game, state.last_round));
  const hands = state.cities ?? (secrets?.title === "transamerica" ? secrets.cities : null);
  // A review looks over the shoulder of whoever moved.
  const viewer = verdict?.seat ?? game.you;
  const wanted = hands?.[viewer ?? -1] ?? state.my_cities;
  const track = trackOf(state, viewer);
  const network = reachedFrom(lattice, track, state.markers[viewer ?? -1] ?? null);
  const joined = lattice.edges.filter(
    ({ id, between }) => track.has(id) && network.has(between[0]),
  );
  const own = state.completion_rails.filter(({ seat }) => seat === viewer || viewer === null);
  const [played, better] = [verdict?.played, verdict?.better].map((actions) =>
    linesOf(lattice, actions ?? []),
  );
  const staged = draft?.rails ?? [];
  const offered = isOpen && draft ? draft.openEdges : [];
  const drawing = svg`
    ${draw.grid(lattice)} ${draw.lines("network", joined)} ${draw.openings(offered)}
    ${laidRails(lattice, moment)} ${bySeat(lattice, game, own, "missing")}
    ${draw.rails(viewer ?? 0, staged, draft?.isPlan ? "planned" : "staged")}
    ${cities(lattice, game, wanted, verdict ? null : hands)} ${markers(lattice, moment)}
    ${staged.map((edge, index) => (draft?.isPlan ? tag(along(edge), index + 1, "step") : edge.cost > 1 || state.phase === "completing" ? draw.price(edge) : null))}
    ${draft?.marker ? draw.marker(lattice.spots[draft.marker], viewer ?? 0, "staged") : null}
    ${verdictMarks(played, better)}
  `;
  const laid = [...state.rails, ...own].map(({ edge }) => lattice.edge(edge));
  const description = tn(
    "The board in round {round}, with {count} rail.",
    "The board in round {round}, with {count} rails.",
    state.rails.length,
    { round: state.round },
  );
  const shown = framed(
    lattice,
    drawing,
    wanted,
    [...laid, ...staged, ...played, ...better],
    [...state.markers, draft?.marker],
  );
  return {
    ...shown,
    names: [...verdictNames(played, better), ...shown.names],
    openings: strokes(offered, draw.RAIL_WIDTH),
    description,
    chapter: `building-${state.round}-${verdict?.version}`,
    focus: [...played, ...better].flatMap(({ from, to }) => [from, to]),
  };
}

/**
 * The end of a round, for one seat at a time, so that its missing rails add up to its loss.
 * @param {Api["TransAmericaMap"]} map @param {Game} game @param {Api["ScoredRound"]} round @param {number} seat
 * @returns {Scene}
 */
export function scoredScene(map, game, round, seat) {
  const lattice = latticeOf(map);
  const missing = round.completions[seat].map(lattice.edge);
  const built = round.rails.map(({ edge }) => lattice.edge(edge));
  const hands = round.cities.map((hand, holder) => (holder === seat ? hand : []));
  const drawing = svg`
    ${draw.grid(lattice)} ${draw.lines("finished-rails", built)} ${draw.rails(seat, missing, "missing")}
    ${cities(lattice, game, [], hands)} ${draw.marker(lattice.spots[round.markers[seat]], seat)}
    ${missing.map(draw.price)}
  `;
  const shown = framed(
    lattice,
    drawing,
    hands[seat],
    [...built, ...missing],
    [round.markers[seat]],
  );
  return {
    ...shown,
    keepClear: [
      ...shown.keepClear,
      ...strokes(
        missing.map((edge) => dot(along(edge))),
        32,
      ),
    ],
    description: t("The board after round {round}, with missing rails. Player: {name}.", {
      round: round.round,
      name: nameOf(game, seat),
    }),
    names: shown.names.filter(({ wanted }) => wanted),
    chapter: `scored-${seat}`,
    focus: missing.flatMap(({ from, to }) => [from, to]),
  };
}

/** @param {Lattice} lattice @param {View} drawing @param {string[]} wanted @param {{from: Spot, to: Spot}[]} rails @param {(string | null | undefined)[]} markers */
const framed = ({ map, ground, cities, spots }, drawing, wanted, rails, markers) => ({
  map,
  ground,
  drawing,
  cityRadius: draw.CITY_RADIUS,
  names: cities.map(({ id, at, name }) => ({ at, text: name, wanted: wanted.includes(id) })),
  keepClear: [
    ...strokes(rails, draw.RAIL_WIDTH),
    ...strokes(
      markers.flatMap((point) => (point ? dot(spots[point]) : [])),
      18,
    ),
  ],
  betterClear: strokes(
    ground.links.filter(isCostly).map((edge) => dot(along(edge))),
    12,
  ),
  targets: [],
});

/** @param {object} edge */
const isCostly = (edge) => /** @type {Edge} */ (edge).cost > 1;

/** @param {Lattice} lattice @param {Action[]} actions */
function linesOf({ spots, edgeById }, actions) {
  const { marker, rails } = choicesIn(actions);
  return marker ? [dot(spots[marker])] : rails.map((id) => edgeById[id]);
}

/** @param {Lattice} lattice @param {Moment<State>} moment */
function laidRails(lattice, { game, state, news }) {
  const sinceTheDeal = news.slice(
    news.findLastIndex(({ event }) => event.type === "round_started") + 1,
  );
  const delays = new Map(
    sinceTheDeal.flatMap(({ event, delay }) =>
      event.type === "rail_placed" ? [[edgeId(event.data.edge), delay]] : [],
    ),
  );
  const isFresh = (/** @type {Api["Rail"]} */ { edge }) => delays.has(edgeId(edge));
  return [
    bySeat(
      lattice,
      game,
      state.rails.filter((rail) => !isFresh(rail)),
    ),
    repeat(
      state.rails.filter(isFresh),
      ({ edge }) => edgeId(edge),
      ({ edge, seat }) => draw.freshRail(seat, lattice.edge(edge), delays.get(edgeId(edge)) ?? 0),
    ),
  ];
}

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
    return holder < 0
      ? draw.city(city, { isDealt, isWanted: mine.includes(city.id) })
      : draw.city(city, { isDealt, isWanted: true, seat: holder });
  });

/** @param {Lattice} lattice @param {Moment<State>} moment */
const markers = ({ spots }, { state, news }) =>
  state.markers.map((point, seat) => {
    if (!point) return null;
    const fresh = news.findLast(
      ({ event }) => event.type === "marker_placed" && event.seat === seat,
    );
    const piece = draw.marker(spots[point], seat);
    return fresh ? arriving(fresh.delay, spots[point], piece) : piece;
  });
