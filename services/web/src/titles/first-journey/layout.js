// A First Journey map as the client needs it: where each route runs, and what things are called.

import { along, boxAround, degrees, distance } from "../../board/geometry.js";
import { keptLayouts } from "../../board/layouts.js";
import { t } from "../../ui/messages.js";

export const CITY_RADIUS = 13;
export const TRACK_WIDTH = 14;
const HALF_PITCH = TRACK_WIDTH / 2 + 0.75;
const TYPICAL_LINK = 150;
// So that a route of one space is not drawn as long as one of three.
const LONGEST_SPACE = 52;

/** @typedef {Api["City"] & {at: Spot}} City */
/** @typedef {Api["Route"] & {name: string, from: Spot, to: Spot, course: Spot[]}} Track Its spaces run `from` and `to`, and its `course` from city to city. */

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
    /** @type {Track[]} */
    this.tracks = firsts.flatMap((first) => {
      const ends = first.between.map((id) => this.cityById[id]);
      const line = { from: ends[0].at, to: ends[1].at };
      const [start, end] = ends.map((city) => this.#clearance(first, city, firsts));
      const spare = Math.max(
        0,
        1 - start - end - (LONGEST_SPACE * first.length) / distance(line.from, line.to),
      );
      const middle = { from: along(line, start + spare / 2), to: along(line, 1 - end - spare / 2) };
      return (first.twin ? [first, routes[first.twin]] : [first]).map((route, index) => {
        const { from, to } = aside(middle, first.twin ? 2 * index - 1 : 0);
        return {
          ...route,
          name: this.nameOf(route),
          from,
          to,
          course: [line.from, from, to, line.to],
        };
      });
    });
    this.trackById = byId(this.tracks);
    /** @type {Ground} */
    this.ground = {
      bounds: boxAround(
        this.cities.map(({ at }) => at),
        36,
      ),
      reach: 20,
      leastNameSize: 9.5,
      unit,
      links: this.tracks.map(({ course }) => ({ from: course[0], to: course[3] })),
      fingerScale: 0.4,
    };
  }

  /** Of a route or a ticket. @param {{between: string[]}} pair */
  nameOf({ between }) {
    const [one, other] = between.map((id) => this.cityById[id].name);
    return t("{one} – {other}", { one, other });
  }

  /** @param {string} ticket */
  ticketName = (ticket) => this.nameOf(this.ticketById[ticket]);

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
    return Math.min(0.3, Math.max(1.3 * CITY_RADIUS, ...needs) / distance(city.at, farEnd(route)));
  }
}

export const layoutOf = keptLayouts(
  { upright: 1.7, wide: 1.3 },
  (/** @type {Api["FirstJourneyMap"]} */ map) => map.cities,
  (map, stretch) => new Layout(map, stretch),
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
