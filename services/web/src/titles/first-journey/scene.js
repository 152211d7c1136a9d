// What the First Journey board shows at a moment of a game.

import { along, strokes } from "../../board/geometry.js";
import { arriving, tag, verdictMarks, verdictNames } from "../../board/marks.js";
import { t } from "../../ui/messages.js";
import { repeat, svg } from "../../ui/view.js";
import { colourOf } from "./cards.js";
import * as draw from "./drawing.js";
import { goalsOf, hasCoasts, nearestFirst } from "./goals.js";
import { CITY_RADIUS, layoutOf, TRACK_WIDTH } from "./layout.js";
import { ownerOf } from "./routes.js";

// A player can hold twenty, which would hide the board.
export const MOST_GOALS_DRAWN = 2;

/** @typedef {import("./goals.js").Goal} Goal */
/** @typedef {Api["FirstJourneyView"]} State */

/**
 * @typedef {object} Marks Routes go by their ids.
 * @property {(Goal & {number: string})[]} [goals] In place of the nearest open tickets.
 * @property {string[]} [chosen]
 * @property {string[]} [planned]
 * @property {View} [glow] It goes under the routes and trains.
 */

/** @param {Api["FirstJourneyMap"]} map @param {Moment<State>} moment @param {Marks} marks @returns {Scene} */
export function scene(map, moment, marks = {}) {
  const { game, state, news, verdict } = moment;
  const layout = layoutOf(map);
  const { goals = nearestGoals(layout, moment), chosen = [], planned = [] } = marks;
  const tracksOf = (/** @type {string[]} */ ids) => ids.map((id) => layout.trackById[id]);
  const [played, better] = [verdict?.played, verdict?.better].map((actions = []) =>
    tracksOf(actions.flatMap((action) => (action.type === "claim_route" ? action.route : []))),
  );
  const way = verdict ? [] : goals.flatMap((goal) => (goal.trains < Infinity ? goal.way : []));
  const wanted = new Set([...way, ...tracksOf([...chosen, ...planned]), ...played, ...better]);
  const delays = new Map(
    news.flatMap(({ event, delay }) =>
      event.type === "route_claimed" ? [[event.data.route, delay]] : [],
    ),
  );
  const free = layout.tracks.filter(({ id }) => ownerOf(state, id) === undefined || delays.has(id));
  const goalsAt = (/** @type {import("./layout.js").City} */ city) =>
    goals.filter(({ ends }) => ends.includes(city));

  const claimed = (/** @type {Api["Claim"]} */ { route, seat }) => {
    const [track, delay] = [layout.trackById[route], delays.get(route)];
    const trains = draw.claimedRoute(track, seat, seat === (verdict?.seat ?? game.you ?? seat));
    if (delay === undefined) return trains;
    return arriving(delay, along(track), [draw.courses("fresh-route", [track]), trains]);
  };
  const drawing = svg`
    ${draw.courses("way", way)} ${draw.courses("chosen-route", tracksOf([...chosen, ...planned]))}
    <g class="wide-marks">${verdictMarks(played, better)}</g> ${marks.glow}
    ${draw.courses("roadbed", free)} ${draw.courses(
      "roadbed wanted",
      free.filter((track) => wanted.has(track)),
    )}
    ${free.map((track) => draw.freeRoute(track, colourOf(game, track), wanted.has(track)))}
    ${repeat(state.claims, ({ route }) => route, claimed)}
    ${layout.cities.map((city) =>
      draw.city(city, {
        isWanted: goalsAt(city).length > 0,
        numbers: goalsAt(city)
          .map(({ number }) => number)
          .filter(Boolean)
          .join("·"),
        showsCoast: hasCoasts(game),
      }),
    )}
    ${tracksOf(planned).map((track, index) => tag(along(track), index + 1, "step large"))}
  `;
  const taken = tracksOf(state.claims.map(({ route }) => route));
  return {
    map,
    ground: layout.ground,
    description: t("The board. Routes claimed: {claimed} of {all}.", {
      claimed: taken.length,
      all: map.routes.length,
    }),
    drawing,
    cityRadius: CITY_RADIUS,
    names: [
      ...verdictNames(played, better),
      ...layout.cities.map((city) => ({
        at: city.at,
        text: city.name,
        wanted: goalsAt(city).length > 0,
      })),
    ],
    keepClear: strokes([...wanted], TRACK_WIDTH - 4),
    betterClear: strokes([...layout.tracks, ...taken], TRACK_WIDTH - 4),
    targets: [],
    chapter: `${game.status} ${verdict?.version}`,
  };
}

/** A review looks over the shoulder of whoever moved. @param {import("./layout.js").Layout} layout @param {Moment<State>} moment */
function nearestGoals(layout, { game, state, secrets, verdict }) {
  const known = secrets?.title === "first-journey" ? secrets : null;
  const seat = verdict?.seat ?? game.you;
  const holder = { seat, hand: known?.hands[seat ?? -1] ?? state.my_hand };
  const goals = goalsOf(
    layout,
    game,
    state,
    holder,
    known?.tickets[seat ?? -1] ?? state.my_tickets,
  );
  return nearestFirst(goals)
    .slice(0, MOST_GOALS_DRAWN)
    .map((goal, index) => ({ ...goal, number: String(index + 1) }));
}
