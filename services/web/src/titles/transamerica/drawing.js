// The pieces of the TransAmerica board.

import { along, dot, pathOf, written } from "../../board/geometry.js";
import { arriving, tag } from "../../board/marks.js";
import { letterOf } from "../../ui/seats.js";
import { guard, html, svg } from "../../ui/view.js";
import { terrainOf } from "./terrain.js";

/** @typedef {import("./lattice.js").Edge} Edge */
/** @typedef {import("./lattice.js").Lattice} Lattice */

export const CITY_RADIUS = 10;
export const RAIL_WIDTH = 8;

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
    const { under, over } = terrainOf(lattice);
    return svg`
      ${under} ${lines("plain-lines", lattice.edges)}
      <path class="points" d=${pathOf(Object.values(lattice.spots).map(dot))} />
      ${over}
    `;
  });

/** @param {string} kind @param {{from: Spot, to: Spot}[]} edges */
export const lines = (kind, edges) => svg`<path class=${kind} d=${pathOf(edges)} />`;

/** Where a rail may go. A costly line keeps its peak or bridge in view. @param {Edge[]} edges */
export function openings(edges) {
  const part = (/** @type {Edge} */ edge, start = 0.25, end = 0.75) => ({
    from: along(edge, start),
    to: along(edge, end),
  });
  const stubs = edges.flatMap((edge) =>
    edge.cost > 1 ? [part(edge, 0.12, 0.24), part(edge, 0.76, 0.88)] : part(edge),
  );
  return lines("openings", stubs);
}

/** @param {number} seat @param {Edge[]} edges */
export const rails = (seat, edges, kind = "") => svg`
  <g class="rails seat-${seat} ${kind}">${lines("sleepers", edges)}${lines("bed", edges)}${lines("shine", edges)}</g>
`;

/** One that has been laid since my last turn. @param {number} seat @param {Edge} edge @param {number} delay */
export const freshRail = (seat, edge, delay) =>
  arriving(delay, along(edge), svg`${lines("fresh-rail", [edge])}${rails(seat, [edge])}`);

/** What a rail costs. A costly one differs in size, shape and colour too. @param {Edge} edge */
export const price = (edge) =>
  tag(along(edge), edge.cost, edge.cost > 1 ? "price costly" : "price");

/** @param {import("./lattice.js").City} city @param {{isWanted: boolean, isDealt: boolean, seat?: number}} how */
export const city = ({ at, colour }, { isWanted, isDealt, seat }) => svg`
  <g class="city hue-${colour} ${isDealt ? "" : "left-out"} ${isWanted ? "wanted" : ""}" transform="translate(${written(at)})">
    ${isWanted ? svg`<circle class="ring ${seat === undefined ? "" : `seat-${seat}`}" r="15.5" />` : null}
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
