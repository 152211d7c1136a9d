// What the First Journey board shows at a moment of a game.

import { along } from "../../board/geometry.js";
import { svg } from "../../ui/view.js";
import { colourOf } from "./cards.js";
import * as draw from "./drawing.js";
import { CITY_RADIUS, layoutOf } from "./layout.js";
import { ticketsByNearness } from "./routes.js";

// A player can hold twenty, which would hide the board.
const MOST_TICKETS_DRAWN = 3;

/**
 * @typedef {object} Marks Routes and tickets, by their ids.
 * @property {string[]} [affordable]
 * @property {string[]} [chosen]
 * @property {string[]} [planned]
 * @property {string[]} [tickets] In place of my nearest open ones.
 */

/** @param {Api["FirstJourneyMap"]} map @param {Moment<Api["FirstJourneyView"]>} moment @param {Marks} marks @returns {Scene} */
export function scene(map, { game, state, news, advice = [] }, marks = {}) {
  const layout = layoutOf(map);
  const nearest = ticketsByNearness(layout, game, state).slice(0, MOST_TICKETS_DRAWN);
  const { affordable = [], chosen = [], planned = [] } = marks;
  const tickets = new Set(marks.tickets ?? nearest.map(({ ticket }) => ticket));
  const tracksOf = (/** @type {string[]} */ ids) => ids.map((id) => layout.trackById[id]);
  const owners = new Map(state.claims.map(({ route, seat }) => [route, seat]));
  const fresh = news.flatMap((event) => (event.type === "route_claimed" ? event.data.route : []));
  const advised = advice.flatMap((action) => (action.type === "claim_route" ? action.route : []));
  const wanted = new Set([...tickets].flatMap(layout.endsOf));
  const showsCoasts =
    game.options.title === "first-journey" && game.options.coast_to_coast !== "off";

  const routes = Object.values(layout.trackById).map((track) => {
    const owner = owners.get(track.id);
    return owner === undefined
      ? draw.freeRoute(track, colourOf(game, track))
      : draw.claimedRoute(track, owner);
  });
  const drawing = svg`
    ${draw.glow("affordable", tracksOf(affordable))}
    ${draw.glow("fresh", tracksOf(fresh.filter((id) => owners.has(id))))}
    ${draw.glow("chosen", tracksOf([...chosen, ...planned, ...advised]))}
    ${routes}
    ${[...tickets].map((ticket) => draw.ticketArc(layout.endsOf(ticket).map(({ at }) => at)))}
    ${layout.cities.map((city) => draw.city(city, wanted.has(city), showsCoasts))}
    ${tracksOf(planned).map((track, index) => draw.tag(along(track), index + 1, "step"))}
  `;
  return {
    map,
    ground: layout.ground,
    description: `The board, with ${owners.size} of ${map.routes.length} routes claimed.`,
    drawing,
    cityRadius: CITY_RADIUS,
    names: layout.cities.map((city) => ({
      at: city.at,
      text: city.name,
      wanted: wanted.has(city),
    })),
    keepClear: [],
    targets: [],
    chapter: game.status,
  };
}
