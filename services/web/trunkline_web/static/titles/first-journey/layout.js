// A First Journey map as the client needs it: where each route runs, and what things are called.

import { along, boxAround, degrees, distance } from "../../board/geometry.js";
import { keptLayouts } from "../../board/layouts.js";

export const CITY_RADIUS = 11;
export const TRACK_WIDTH = 15;
const HALF_PITCH = TRACK_WIDTH / 2 + 1.5;
const TYPICAL_LINK = 150;

/** @typedef {Api["City"] & {at: Spot}} City */
/** @typedef {Api["Route"] & {from: Spot, to: Spot}} Track */
/** @typedef {{id: string, name: string, from: Spot, to: Spot, ends: City[], tracks: Track[]}} Link The one or two routes between two cities. */

export class Layout {
  /** @param {Api["FirstJourneyMap"]} map @param {number} stretch */
  constructor(map, stretch) {
    const scale = TYPICAL_LINK / medianLink(map);
    const unit = { x: scale, y: scale * stretch };
    this.map = map;
    /** @type {City[]} */
    this.cities = map.cities.map((city) => ({
      ...city,
      at: { x: city.x * unit.x, y: city.y * unit.y },
    }));
    this.cityById = byId(this.cities);
    this.ticketById = byId(map.tickets);
    const firsts = map.routes.filter(({ id, twin }) => !twin || id < twin);
    const routes = byId(map.routes);
    /** @type {Link[]} */
    this.links = firsts.map((first) => {
      const ends = first.between.map((id) => this.cityById[id]);
      const line = { from: ends[0].at, to: ends[1].at };
      const [start, end] = ends.map((city) => this.#clearance(first, city, firsts));
      const shortened = { from: along(line, start), to: along(line, 1 - end) };
      const tracks = first.twin
        ? [
            { ...first, ...aside(shortened, -1) },
            { ...routes[first.twin], ...aside(shortened, 1) },
          ]
        : [{ ...first, ...shortened }];
      return { id: first.id, name: this.nameOf(first), ...line, ends, tracks };
    });
    this.trackById = byId(this.links.flatMap(({ tracks }) => tracks));
    /** @type {Ground} */
    this.ground = {
      bounds: boxAround(
        this.cities.map(({ at }) => at),
        50,
      ),
      clutter: Object.values(this.trackById).flatMap((track) =>
        [0, 0.12, 0.25, 0.37, 0.5, 0.63, 0.75, 0.88, 1].map((share) => along(track, share)),
      ),
      clutterWidth: 0.7 * TRACK_WIDTH,
      unit,
      links: this.links,
      fingerScale: 0.4,
    };
  }

  /** Of a route or a ticket. @param {{between: string[]}} pair */
  nameOf({ between }) {
    return between.map((id) => this.cityById[id].name).join(" – ");
  }

  /** @param {string} ticket */
  endsOf = (ticket) => this.ticketById[ticket].between.map((id) => this.cityById[id]);

  /** @param {string} route */
  linkOf = (route) =>
    /** @type {Link} */ (this.links.find(({ tracks }) => tracks.some(({ id }) => id === route)));

  /**
   * The share of a route to leave clear at a city, so as not to touch one at a narrow angle to it.
   * @param {Api["Route"]} route @param {City} city @param {Api["Route"][]} others
   */
  #clearance(route, city, others) {
    const farEnd = (/** @type {Api["Route"]} */ { between }) =>
      this.cityById[between[0] === city.id ? between[1] : between[0]].at;
    const needs = others
      .filter((other) => other !== route && other.between.includes(city.id))
      .map((other) => {
        const turn = degrees(city.at, farEnd(other)) - degrees(city.at, farEnd(route));
        const angle = Math.acos(Math.cos((turn * Math.PI) / 180));
        const width = HALF_PITCH * (2 + Number(!!route.twin) + Number(!!other.twin));
        return width / 2 / Math.tan(Math.max(angle, 0.1) / 2);
      });
    return Math.min(0.28, Math.max(1.5 * CITY_RADIUS, ...needs) / distance(city.at, farEnd(route)));
  }
}

export const layoutOf = keptLayouts(
  1.5,
  (/** @type {Api["FirstJourneyMap"]} */ map, stretch) => new Layout(map, stretch),
);

/** @template {{id: string}} Item @param {Item[]} items @returns {Record<string, Item>} */
const byId = (items) => Object.fromEntries(items.map((item) => [item.id, item]));

/** A map's own coordinates can be of any size. @param {Api["FirstJourneyMap"]} map */
function medianLink({ cities, routes }) {
  const places = byId(cities);
  const lengths = routes.map(({ between }) => distance(places[between[0]], places[between[1]]));
  return lengths.sort((a, b) => a - b)[lengths.length >> 1];
}

/** @param {{from: Spot, to: Spot}} line @param {number} side */
function aside({ from, to }, side) {
  const step = (side * HALF_PITCH) / distance(from, to);
  const [dx, dy] = [step * (from.y - to.y), step * (to.x - from.x)];
  return { from: { x: from.x + dx, y: from.y + dy }, to: { x: to.x + dx, y: to.y + dy } };
}
