// Rivers and mountains. A map says only which lines are costly, so each of those is drawn with the
// peak or the water that it crosses.

import { along, degrees, distance, written } from "../../board/geometry.js";
import { svg } from "../../ui/view.js";

/** @typedef {import("./lattice.js").Edge} Edge */
/** @typedef {import("./lattice.js").Lattice} Lattice */

/**
 * On the built-in maps, a costly line between two points of one range crosses a mountain, and any
 * other crosses water. A host's own map has only mountains.
 * @type {Record<string, string[]>}
 */
const RANGES = {
  usa: [
    "0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7",
    "-4,8 -3,8",
    "-4,9 -3,9",
    "2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3",
    "1,4 0,5",
    "0,6 1,5 2,5 1,6 2,6 1,7 0,7",
    "-2,8 -1,8 -2,9 -1,9 -2,10 -1,10",
    "13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9",
  ],
  europe: [
    "-4,8 -5,9 -4,9 -5,10 -4,10 -3,9",
    "-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8",
    "7,6 6,7 7,7 6,8 7,8 6,9 5,9",
  ],
};

/** @param {Lattice} lattice */
export function terrainOf(lattice) {
  const ranges = RANGES[lattice.map.key]?.map((range) => range.split(" "));
  const isMountain = (/** @type {Edge} */ { between }) =>
    ranges?.some((range) => between.every((point) => range.includes(point))) ?? true;
  const costly = lattice.edges.filter(({ cost }) => cost > 1);
  const [mountains, crossings] = [
    costly.filter(isMountain),
    costly.filter((edge) => !isMountain(edge)),
  ];
  const water = riversThrough(lattice, crossings);
  const range = mountains.map((edge) => `M${written(along(edge))}h0`).join("");
  return {
    under: svg`
      <path class="foothills" d=${range} />
      <path class="river-bank" d=${water} /><path class="river" d=${water} />
    `,
    over: [
      crossings.map(bridge),
      mountains.toSorted((one, other) => along(one).y - along(other).y).map(peak),
    ],
  };
}

/** Water runs from the middle of one line to the next, through the triangle between them. @param {Lattice} lattice @param {Edge[]} crossings */
function riversThrough(lattice, crossings) {
  /** @type {Map<string, {centre: Spot, fords: Spot[]}>} */
  const triangles = new Map();
  for (const edge of crossings) {
    const [near, far] = edge.between.map((end) =>
      lattice.edgesAt[end].flatMap(({ between }) => between),
    );
    const corners = near.filter((point) => far.includes(point) && !edge.between.includes(point));
    for (const corner of corners) {
      const key = [...edge.between, corner].sort().join();
      const centre = along({ from: along(edge), to: lattice.spots[corner] }, 1 / 3);
      triangles.set(key, { centre, fords: [...(triangles.get(key)?.fords ?? []), along(edge)] });
    }
  }
  const courses = [...triangles.values()].flatMap(({ centre, fords: [first, ...others] }) =>
    (others.length ? others : [centre]).map(
      (end) => `M${written(first)}Q${written(centre)} ${written(end)}`,
    ),
  );
  return courses.join("");
}

/** @param {Edge} edge */
const bridge = (edge) => svg`
  <g class="bridge" transform="translate(${written(along(edge))}) rotate(${degrees(edge.from, edge.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;

/** No two neighbours are quite alike. @param {Edge} edge */
function peak(edge) {
  const at = along(edge);
  const size = 0.95 + 0.12 * Math.sin(distance(at, { x: 0, y: 0 }));
  return svg`<g class="peak" transform="translate(${written(at)}) scale(${size.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`;
}
