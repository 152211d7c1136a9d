// A turn or a plan that is being put together, and can still be taken back.

import { cheapestWay } from "../../board/costs.js";
import { edgeId } from "./lattice.js";
import { reachedFrom, trackOf } from "./network.js";

const MOST_STEPS = 199;

/** @typedef {import("./lattice.js").Edge} Edge */
/** @typedef {{marker: string | null, rails: string[]}} Choices A point's id, and edges' ids. */

/** @param {(Action | Api["PlanStep"])[]} steps @returns {Choices} */
export const choicesIn = (steps) => ({
  marker: steps.find((step) => step.type === "place_marker")?.point ?? null,
  rails: steps.flatMap((step) => (step.type === "place_rail" ? edgeId(step.edge) : [])),
});

/** Choices, less any that do not fit the board as it now is. */
export class Draft {
  /** @type {Edge[]} */
  rails = [];

  /**
   * @param {import("./lattice.js").Lattice} lattice
   * @param {Api["TransAmericaView"]} state
   * @param {number} seat
   * @param {Choices} choices
   * @param {boolean} isPlan
   */
  constructor(lattice, state, seat, { marker, rails }, isPlan) {
    /** @type {import("./lattice.js").Lattice} */
    this.lattice = lattice;
    this.state = state;
    this.seat = seat;
    this.isPlan = isPlan;
    const placed = state.markers[seat];
    this.needsMarker = placed === null;
    this.marker = this.needsMarker && !state.markers.includes(marker) ? marker : null;
    this.start = placed ?? this.marker;
    /** @type {Set<string>} */
    this.track = trackOf(state, seat);
    this.network = reachedFrom(lattice, this.track, this.start);
    const edges = rails.map((id) => lattice.edgeById[id]);
    // A rail that comes too early in the list may fit once a later one is down.
    for (let edge; (edge = edges.find((one) => this.#allows(one)));) {
      this.rails.push(edge);
      this.track.add(edge.id);
      this.network = reachedFrom(lattice, this.track, this.start);
    }
  }

  get isEmpty() {
    return !this.marker && !this.rails.length;
  }

  get spent() {
    return this.rails.reduce((sum, { cost }) => sum + cost, 0);
  }

  get hasJoinedAll() {
    const cities = this.lattice.citiesOf(this.state.my_cities);
    return cities.every(({ point }) => this.network.has(point));
  }

  /** @returns {number} */
  get budget() {
    if (this.rails.length >= MOST_STEPS) return 0;
    if (this.isPlan) return Infinity;
    if (this.state.phase === "completing") return this.hasJoinedAll ? 0 : Infinity;
    return this.state.budget - this.spent;
  }

  /** In a plan, taps after the marker's are for rails. */
  get openPoints() {
    if (!this.needsMarker || (this.isPlan && this.marker)) return [];
    return Object.keys(this.lattice.spots).filter((point) => !this.state.markers.includes(point));
  }

  get openEdges() {
    const touching = [...this.network].flatMap((point) => this.lattice.edgesAt[point]);
    return [...new Set(touching)].filter((edge) => this.#allows(edge));
  }

  /** @returns {(Api["PlaceMarker"] | Api["PlaceRail"])[]} */
  get steps() {
    /** @type {Api["PlaceRail"][]} */
    const rails = this.rails.map(({ between }) => ({ type: "place_rail", edge: between }));
    return this.marker ? [{ type: "place_marker", point: this.marker }, ...rails] : rails;
  }

  /** With a point or an edge added, or taken back if it was there. @param {string} id @returns {Choices} */
  toggled(id) {
    const rails = this.rails.map((edge) => edge.id);
    if (id in this.lattice.spots) return { marker: id === this.marker ? null : id, rails };
    const isThere = rails.includes(id);
    return {
      marker: this.marker,
      rails: isThere ? rails.filter((other) => other !== id) : [...rails, id],
    };
  }

  /** With as much of a cheapest way to a point as fits, or with the marker on it. @param {string} point @returns {Choices} */
  towards(point) {
    if (this.start === null || this.openPoints.length) return this.toggled(point);
    const way = (cheapestWay(this.start, point, this.stepsAt) ?? []).filter(({ cost }) => cost);
    const rails = this.rails.map(({ id }) => id);
    let { budget } = this;
    for (const { id, cost } of way) if ((budget -= cost) >= 0) rails.push(id);
    return { marker: this.marker, rails };
  }

  /** The lines from a point, of which those with track are free. @param {string} point */
  stepsAt = (point) =>
    this.lattice.edgesAt[point].map(({ id, between, cost }) => ({
      id,
      between,
      cost: this.track.has(id) ? 0 : cost,
    }));

  /** The board as it is, with nothing chosen. @returns {Draft} */
  get emptied() {
    return new Draft(this.lattice, this.state, this.seat, choicesIn([]), this.isPlan);
  }

  get undone() {
    return choicesIn(this.steps.slice(0, -1));
  }

  /** @param {Edge} edge */
  #allows({ id, between, cost }) {
    const touches = between.some((end) => this.network.has(end));
    return touches && !this.track.has(id) && cost <= this.budget;
  }
}
