// Where cities' names go, at one readable size whatever the zoom. One that has no room waits for a
// closer look, unless it is wanted: that one moves further out.

import { boxAt, cheapest, clamp, hits, within } from "./geometry.js";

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
/** In pixels, beyond a city's edge. */
const STEPS_OUT = [0, 8, 18, 30, 44, 60, 80];
const COST_OF_A_PIXEL_OUT = 0.12;
const COST_OF_HIDING_A_MOVE = 12;
const COLLISION = 1000;
// Below it the names would cover the board.
const LEAST_SCALE = 0.33;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @typedef {{name: PlaceName, box: Box, size: number}} Label Its box is in pixels from the board's origin. */

/** @param {Scene} scene @param {import("./camera.js").Camera} camera @returns {Label[]} */
export function placeNames({ names, ground, cityRadius, keepClear }, camera) {
  const { scale } = camera.shot;
  const radius = cityRadius * scale;
  const scaled = (/** @type {Spot} */ { x, y }) => ({ x: x * scale, y: y * scale });
  const squares = (/** @type {Spot[]} */ spots, /** @type {number} */ side) =>
    spots.map((spot) => boxAt(scaled(spot), side, side));
  const cities = squares(
    names.map(({ at }) => at),
    1.6 * radius,
  );
  const clutter = squares(ground.clutter, ground.clutterWidth * scale);
  const moves = squares(keepClear, radius);
  const { width, height } = ground.bounds;
  const room = boxAt(
    scaled(camera.whole),
    Math.max(width * scale, camera.width),
    Math.max(height * scale, camera.height),
  );
  /** @type {Label[]} */
  const placed = [];
  for (const name of names.toSorted((one, other) => +other.wanted - +one.wanted)) {
    const size = clamp(14 * scale, 10.5, 15);
    const places = placesFor(name, scaled(name.at), radius, size).map((place) => ({
      ...place,
      box: within(room, place.box, 2),
    }));
    const taken = placed.map(({ box }) => box);
    const collisions = (/** @type {Box} */ box) => 2 * hits(box, taken) + hits(box, cities);
    const best = cheapest(
      places,
      ({ box, out }) =>
        COLLISION * collisions(box) +
        COST_OF_HIDING_A_MOVE * hits(box, moves) +
        COST_OF_A_PIXEL_OUT * out +
        hits(box, clutter),
    );
    if (!best) continue;
    const { box } = best;
    const hasRoom = scale > LEAST_SCALE && !collisions(box) && !hits(box, moves);
    if (name.wanted || hasRoom) placed.push({ name, box, size });
  }
  return placed;
}

/** @param {PlaceName} name @param {Spot} city @param {number} radius @param {number} size */
function placesFor({ text, wanted }, city, radius, size) {
  ruler.font = `700 ${size}px Figtree, sans-serif`;
  const padding = wanted ? 3.5 : 1;
  const [across, down] = [ruler.measureText(text).width + 2 * padding, size + padding];
  return (wanted ? STEPS_OUT : [0]).flatMap((out) =>
    DIRECTIONS.map(([right, below]) => {
      const gap = radius + padding + out;
      const x = city.x + right * gap + (Math.sign(right) * across) / 2;
      const y = city.y + below * gap + (Math.sign(below) * down) / 2;
      return { box: boxAt({ x, y }, across, down), out };
    }),
  );
}
