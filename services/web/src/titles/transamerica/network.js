// What a seat's rails join. The server has the last word, but it lists only a turn's first rail.

import { edgeId } from "./lattice.js";

/** @typedef {import("./lattice.js").Lattice} Lattice */

/** The ids of the edges that a seat may run on. @param {Api["TransAmericaView"]} state @param {number | null} seat */
export function trackOf({ rails, completion_rails }, seat) {
  const own = completion_rails.filter((rail) => rail.seat === seat);
  return new Set([...rails, ...own].map(({ edge }) => edgeId(edge)));
}

/** The points that the track joins to this one. @param {Lattice} lattice @param {Set<string>} track @param {string | null} start */
export function reachedFrom(lattice, track, start) {
  const reached = new Set(start ? [start] : []);
  for (const point of reached) {
    for (const { id, between } of lattice.edgesAt[point]) {
      if (track.has(id)) for (const end of between) reached.add(end);
    }
  }
  return reached;
}
