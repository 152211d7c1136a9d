// A TransAmerica map as the client needs it: where things are, what joins what, and their names.

import { boxAround, cheapest, degrees, distance } from "../../board/geometry.js";
import { keptLayouts } from "../../board/layouts.js";
import { t } from "../../ui/messages.js";

const UNIT = 40;
const COMPASS = [
  t("east"),
  t("south-east"),
  t("south"),
  t("south-west"),
  t("west"),
  t("north-west"),
  t("north"),
  t("north-east"),
];

/** @param {Spot} from @param {Spot} to */
const compass = (from, to) => COMPASS[Math.round(degrees(from, to) / 45 + 8) % 8];

/** @typedef {{id: string, between: string[], cost: number, from: Spot, to: Spot}} Edge */
/** @typedef {Api["MapCity"] & {at: Spot}} City */

/** The same whichever end comes first. @param {string[]} between */
export const edgeId = (between) => between.toSorted().join("_");

export class Lattice {
  /** @param {Api["TransAmericaMap"]} map @param {number} stretch */
  constructor(map, stretch) {
    const unit = { x: UNIT, y: UNIT * stretch };
    this.map = map;
    /** @type {Record<string, Spot>} */
    this.spots = Object.fromEntries(
      map.points.map(({ id, x, y }) => [id, { x: x * unit.x, y: y * unit.y }]),
    );
    /** @type {Edge[]} */
    this.edges = map.edges.map(({ between, cost }) => {
      const [from, to] = between.map((point) => this.spots[point]);
      return { id: edgeId(between), between, cost, from, to };
    });
    /** @type {City[]} */
    this.cities = map.cities.map((city) => ({ ...city, at: this.spots[city.point] }));
    this.edgeById = Object.fromEntries(this.edges.map((edge) => [edge.id, edge]));
    this.cityById = new Map(this.cities.map((city) => [city.id, city]));
    /** @type {Record<string, Edge[]>} */
    this.edgesAt = Object.fromEntries(map.points.map(({ id }) => [id, []]));
    for (const edge of this.edges) for (const end of edge.between) this.edgesAt[end].push(edge);
    /** @type {Ground} */
    this.ground = {
      bounds: boxAround(Object.values(this.spots), 0.55 * UNIT),
      reach: 14,
      leastNameSize: 10,
      unit,
      links: this.edges,
      fingerScale: 1.1,
    };
  }

  /** @param {string[]} between */
  edge = (between) => this.edgeById[edgeId(between)];

  /** @param {string[]} ids */
  citiesOf = (ids) => ids.flatMap((id) => this.cityById.get(id) ?? []);

  /** @param {Spot} spot */
  nearestCity = (spot) =>
    /** @type {City} */ (cheapest(this.cities, ({ at }) => distance(at, spot)));

  /** As "2 north-east of Denver". @param {string} point */
  placeName(point) {
    const spot = this.spots[point];
    const city = this.nearestCity(spot);
    if (city.point === point) return city.name;
    const [[q, r], [cityQ, cityR]] = [point, city.point].map((id) => id.split(",").map(Number));
    const steps = Math.max(...[q - cityQ, r - cityR, q + r - cityQ - cityR].map(Math.abs));
    return t("{steps} {way} of {city}", { steps, way: compass(city.at, spot), city: city.name });
  }

  /** @param {string[]} between */
  edgeName([start, end]) {
    const [from, to] = [this.spots[start], this.spots[end]];
    // A stretched board makes the slanting lines look nearly upright.
    const way = compass(from, {
      x: to.x,
      y: from.y + (to.y - from.y) * (UNIT / this.ground.unit.y),
    });
    return t("from {place}, going {way}", { place: this.placeName(start), way });
  }
}

export const latticeOf = keptLayouts(
  { upright: 1.6, wide: 1 },
  (/** @type {Api["TransAmericaMap"]} */ map) => map.points,
  (map, stretch) => new Lattice(map, stretch),
);
