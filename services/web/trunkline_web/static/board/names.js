// Cities' names, at one readable size whatever the zoom. One that has no room waits for a closer
// look, unless it is wanted. A wanted city that is off the screen is pointed to from the edge.

import { svg } from "../ui/view.js";
import { cheapest, clamp, degrees, written } from "./geometry.js";

const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [0.75, -0.75],
  [-0.75, -0.75],
  [0.75, 0.75],
  [-0.75, 0.75],
];
const COLLISION = 1000;
// Below it the names would cover the board.
const LEAST_SCALE = 0.33;
const ARROW = 12;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @typedef {{name: PlaceName, box: Box, size: number}} Label Its box is in pixels from the board's origin. */

/** @param {Scene} scene @param {number} scale @returns {Label[]} */
export function placeNames({ names, ground, cityRadius }, scale) {
  const scaled = (/** @type {Spot} */ { x, y }) => ({ x: x * scale, y: y * scale });
  const radius = cityRadius * scale;
  const cities = names.map(({ at }) => boxAt(scaled(at), 1.6 * radius, 1.6 * radius));
  const clutter = ground.clutter.map((spot) => boxAt(scaled(spot), radius / 2, radius / 2));
  const { x, y, width, height } = ground.bounds;
  const board = { ...scaled({ x, y }), width: width * scale, height: height * scale };
  /** @type {Label[]} */
  const placed = [];
  for (const name of names.toSorted((one, other) => +other.wanted - +one.wanted)) {
    const size = clamp(14 * scale, 10.5, 15) + (name.wanted ? 1 : 0);
    ruler.font = `700 ${size}px Figtree, sans-serif`;
    const padding = name.wanted ? 5 : 1;
    const [across, down] = [ruler.measureText(name.text).width + 2 * padding, size + padding];
    const gap = radius + (name.wanted ? 4 : 1);
    const city = scaled(name.at);
    const boxes = DIRECTIONS.map(([right, below]) => {
      const x = city.x + right * gap + (Math.sign(right) * across) / 2;
      return boxAt({ x, y: city.y + below * gap + (Math.sign(below) * down) / 2 }, across, down);
    });
    const costOf = (/** @type {Box} */ box) =>
      COLLISION *
        (2 *
          hits(
            box,
            placed.map((label) => label.box),
          ) +
          hits(box, cities)) +
      (contains(board, box) ? 0 : 3 * COLLISION) +
      hits(box, clutter);
    const box = /** @type {Box} */ (cheapest(boxes, costOf));
    if (name.wanted || (costOf(box) < COLLISION && scale > LEAST_SCALE))
      placed.push({ name, box, size });
  }
  return placed;
}

/** @param {Label[]} labels @param {import("./camera.js").Camera} camera */
export function drawNames(labels, camera) {
  const origin = camera.toScreen({ x: 0, y: 0 });
  const screen = { x: 0, y: 0, width: camera.width, height: camera.height };
  /** @type {Box[]} */
  const pointers = [];
  return labels.toReversed().map(({ name, box, size }) => {
    const city = camera.toScreen(name.at);
    const shown = { ...box, x: box.x + origin.x, y: box.y + origin.y };
    if (!name.wanted) return svg`<g class="name">${text(name, shown, size)}</g>`;
    const isAway = !contains(screen, boxAt(city, 0, 0));
    const inset = isAway ? ARROW : 2;
    shown.x = clamp(shown.x, inset, camera.width - box.width - inset);
    shown.y = clamp(shown.y, inset, camera.height - box.height - inset);
    if (isAway) {
      const inwards = Math.sign(camera.height / 2 - shown.y) || 1;
      while (hits(shown, pointers)) shown.y += inwards * (box.height + 2);
      pointers.push(shown);
    }
    return svg`<g class="name wanted ${isAway ? "away" : ""}">
      ${isAway ? arrow(shown, city) : null}
      <rect x=${shown.x} y=${shown.y} width=${box.width} height=${box.height} rx="6" />
      ${text(name, shown, size)}
    </g>`;
  });
}

/** @param {PlaceName} name @param {Box} box @param {number} size */
const text = (name, box, size) =>
  svg`<text x=${box.x + box.width / 2} y=${box.y + box.height / 2} font-size=${size}>${name.text}</text>`;

/** @param {Box} box @param {Spot} city */
function arrow(box, city) {
  const base = {
    x: clamp(city.x, box.x, box.x + box.width),
    y: clamp(city.y, box.y, box.y + box.height),
  };
  const placing = `translate(${written(base)}) rotate(${degrees(base, city)})`;
  return svg`<path d="M-3 -6L10 0L-3 6Z" transform=${placing} />`;
}

/** @param {Spot} centre @param {number} width @param {number} height @returns {Box} */
const boxAt = ({ x, y }, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @param {Box} box @param {Box[]} others */
const hits = (box, others) =>
  others.filter(
    ({ x, y, width, height }) =>
      box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height,
  ).length;

/** @param {Box} outer @param {Box} inner */
const contains = (outer, { x, y, width, height }) =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width &&
  y + height <= outer.y + outer.height;
