// What can be chosen on the board, described well enough to play without seeing it.

import { costsFrom } from "../../board/costs.js";
import { listed } from "../../ui/words.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** For each of my cities, what it costs to get there from each point. @param {Draft} draft */
export function distancesIn({ lattice, state, track }) {
  const stepsAt = (/** @type {string} */ point) =>
    lattice.edgesAt[point].map(({ id, between, cost }) => ({
      between,
      cost: track.has(id) ? 0 : cost,
    }));
  return lattice
    .citiesOf(state.my_cities)
    .map((city) => ({ city, costTo: costsFrom(city.point, stepsAt) }));
}

/** @param {Draft} draft @returns {Target[]} */
export function targetsOf(draft) {
  const { lattice, network, start } = draft;
  const distances = distancesIn(draft);
  const points = [...draft.openPoints, ...(draft.isPlan && draft.marker ? [draft.marker] : [])];

  /** @param {import("./lattice.js").Edge} edge */
  function describe({ between, cost }) {
    const [near, far] = network.has(between[0]) ? between : between.toReversed();
    const nearer = distances.filter(({ costTo }) => start && costTo(far) + cost <= costTo(start));
    const gain = nearer.length ? `, towards ${listed(nearer.map(({ city }) => city.name))}` : "";
    return `${cost > 1 ? "Costly rail" : "Rail"} ${lattice.edgeName([near, far])}${gain}`;
  }

  return [
    ...points.map((id) => ({
      id,
      from: lattice.spots[id],
      to: lattice.spots[id],
      label: `Marker at ${lattice.placeName(id)}`,
      chosen: id === draft.marker,
    })),
    ...[...draft.rails, ...draft.openEdges].map((edge) => ({
      ...edge,
      label: describe(edge),
      chosen: draft.rails.includes(edge),
    })),
  ];
}
