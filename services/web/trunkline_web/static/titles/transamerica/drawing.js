// The pieces of the TransAmerica board.

import { along, degrees, pathOf, written } from "../../board/geometry.js";
import { letterOf } from "../../ui/seats.js";
import { guard, html, svg } from "../../ui/view.js";

/** @typedef {import("./lattice.js").Edge} Edge */
/** @typedef {import("./lattice.js").Lattice} Lattice */

export const CITY_RADIUS = 9;

/** @type {Record<string, string>} Each colour of city has a shape too. */
const SHAPES = {
  blue: "M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",
  green: "M0-10L10 7.5H-10Z",
  orange: "M-7.5-7.5H7.5V7.5H-7.5Z",
  red: "M0-10.5L10.5 0L0 10.5L-10.5 0Z",
  yellow: "M0-10L9.5-3L6 8H-6L-9.5-3Z",
};

/** @param {Lattice} lattice */
export const grid = (lattice) =>
  guard([lattice], () => {
    const costly = lattice.edges.filter(({ cost }) => cost > 1);
    const dots = Object.values(lattice.spots).map((spot) => ({ from: spot, to: spot }));
    return svg`
      <path class="plain-lines" d=${pathOf(lattice.edges.filter(({ cost }) => cost === 1))} />
      <path class="costly-lines" d=${pathOf(costly.flatMap(doubled))} />
      <path class="points" d=${pathOf(dots)} />
    `;
  });

/** A costly line is a double one, for those who cannot see that it is red. @param {Edge} edge */
function doubled(edge) {
  const angle = (degrees(edge.from, edge.to) * Math.PI) / 180;
  return [-1.9, 1.9].map((side) => {
    const [from, to] = [0.12, 0.88].map((share) => {
      const { x, y } = along(edge, share);
      return { x: x - side * Math.sin(angle), y: y + side * Math.cos(angle) };
    });
    return { from, to };
  });
}

/** @param {string} kind @param {Edge[]} edges */
export const lines = (kind, edges) => svg`<path class=${kind} d=${pathOf(edges)} />`;

/** @param {Edge[]} edges */
export const openings = (edges) =>
  edges.map((edge) => {
    const middle = { from: along(edge, 0.27), to: along(edge, 0.73) };
    return edge.cost > 1
      ? svg`<path class="opening costly" d=${pathOf([middle])} />${tag(along(edge), "2", "price")}`
      : svg`<path class="opening" d=${pathOf([middle])} />`;
  });

/** @param {number} seat @param {Edge[]} edges */
export const rails = (seat, edges, kind = "") => svg`
  <g class="rails seat-${seat} ${kind}">${lines("bed", edges)}${lines("sleepers", edges)}</g>
`;

/** @param {Spot} at @param {string | number} text @param {string} kind */
export const tag = (at, text, kind) => svg`
  <g class="tag ${kind}" transform="translate(${written(at)})"><circle r="7.5" /><text>${text}</text></g>
`;

/** @param {import("./lattice.js").City} city @param {{isWanted: boolean, isDealt: boolean, seat?: number}} how */
export const city = ({ at, colour }, { isWanted, isDealt, seat }) => svg`
  <g class="city hue-${colour} ${isDealt ? "" : "left-out"}" transform="translate(${written(at)})">
    ${isWanted ? svg`<circle class="ring ${seat === undefined ? "" : `seat-${seat}`}" r="16" />` : null}
    <path d=${SHAPES[colour]} />
  </g>
`;

/** @param {Spot} at @param {number} seat */
export const marker = (at, seat, kind = "") => svg`
  <g class="marker seat-${seat} ${kind}" transform="translate(${written(at)})">
    <circle r="12" /><text>${letterOf(seat)}</text>
  </g>
`;

/** The same shape beside a name. @param {string} colour */
export const citySign = (colour) =>
  html`<svg class="sign hue-${colour}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${SHAPES[colour]} />
  </svg>`;
