// What can be chosen on the board, described well enough to play without seeing it.

import { costsFrom } from "../../board/costs.js";
import { t } from "../../ui/messages.js";
import { listed } from "../../ui/words.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** For each of my cities, what it costs to get there from each point. @param {Draft} draft */
export function distancesIn({ lattice, state, stepsAt }) {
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
    const where = lattice.edgeName([near, far]);
    const rail = cost > 1 ? t("Costly rail {where}", { where }) : t("Rail {where}", { where });
    const cities = listed(nearer.map(({ city }) => city.name));
    return cities ? t("{rail}, towards {cities}", { rail, cities }) : rail;
  }

  return [
    ...points.map((id) => ({
      id,
      from: lattice.spots[id],
      to: lattice.spots[id],
      label: t("Marker at {place}", { place: lattice.placeName(id) }),
      chosen: id === draft.marker,
    })),
    ...[...draft.rails, ...draft.openEdges].map((edge) => ({
      ...edge,
      label: describe(edge),
      chosen: draft.rails.includes(edge),
    })),
  ];
}
