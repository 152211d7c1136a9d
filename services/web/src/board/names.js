// Where cities' names go, at one readable size whatever the zoom. No name covers a rail. One that has
// no room waits for a closer look, unless it is wanted: that one moves further out, on a thin line.

import { boxAt, cheapest, clamp, contains, crossings, hits, within } from "./geometry.js";

const DIRECTIONS = Array.from({ length: 16 }, (_, index) => {
  const angle = (index * Math.PI) / 8;
  // Straight above, below or beside a city reads best.
  return { right: Math.sin(angle), below: -Math.cos(angle), cost: index % 4 ? 1.5 : 0 };
});
/** In pixels, beyond a city's edge. */
const STEPS_OUT = { plain: [0, 3], wanted: [0, 6, 14, 24, 36, 50, 66, 84, 104, 128] };
// It grows faster than the distance, because a far name is read as another city's.
const costOfStepping = (/** @type {number} */ out) => 0.3 * out + 0.04 * out ** 2;
const COLLISION = 1000;
// Below it the names would cover the board.
const LEAST_SCALE = 0.3;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @typedef {{name: PlaceName, box: Box, size: number}} Label Its box is in pixels from the board's origin. */

/**
 * @param {Scene} scene
 * @param {import("./camera.js").Camera} camera
 * @param {Box} buttons What they hide of the screen.
 * @returns {Label[]}
 */
export function placeNames(scene, camera, buttons) {
  const { names, ground, cityRadius, keepClear, betterClear, openings = [] } = scene;
  const { scale } = camera.shot;
  const radiusOf = (/** @type {PlaceName} */ name) => radiusInPixels(name, cityRadius, scale);
  const scaled = (/** @type {Spot} */ { x, y }) => ({ x: x * scale, y: y * scale });
  const [rails, clutter, offers] = [keepClear, betterClear, openings].map((lines) =>
    lines.map(({ from, to, width }) => ({
      from: scaled(from),
      to: scaled(to),
      width: width * scale,
    })),
  );
  const cities = names.map((name) =>
    boxAt(scaled(name.at), 1.5 * radiusOf(name), 1.5 * radiusOf(name)),
  );
  const { width, height } = ground.bounds;
  const room = boxAt(
    scaled(camera.whole),
    Math.max(width * scale, camera.width),
    Math.max(height * scale, camera.height),
  );
  const origin = camera.toScreen({ x: 0, y: 0 });
  const screen = { x: -origin.x, y: -origin.y, width: camera.width, height: camera.height };
  /** @type {Label[]} */
  const placed = [];
  const taken = [{ ...buttons, x: buttons.x - origin.x, y: buttons.y - origin.y }];
  const collisions = (/** @type {Box} */ box) =>
    2 * hits(box, taken) + hits(box, cities) + crossings(box, rails);
  for (const name of names.toSorted((one, other) => +other.wanted - +one.wanted)) {
    if (!name.wanted && scale < LEAST_SCALE) continue;
    const size = clamp(14 * scale, name.wanted ? 11 : ground.leastNameSize, 15);
    const isHeldInView = name.wanted && contains(screen, boxAt(scaled(name.at), 0, 0));
    const places = placesFor(name, scaled(name.at), radiusOf(name), size).map((place) => ({
      ...place,
      box: within(isHeldInView ? screen : room, place.box, 2),
    }));
    const best = cheapest(
      places,
      ({ box, cost }) =>
        cost +
        COLLISION * collisions(box) +
        (name.wanted ? 12 : 4) * crossings(box, clutter) +
        (name.wanted ? 12 : COLLISION) * crossings(box, offers),
    );
    if (!best || (!name.wanted && collisions(best.box) + crossings(best.box, offers))) continue;
    placed.push({ name, box: best.box, size });
    taken.push(best.box);
  }
  return placed;
}

/** A wanted city is drawn larger, and never tiny. @param {PlaceName} name @param {number} radius @param {number} scale */
export const radiusInPixels = ({ wanted }, radius, scale) =>
  wanted ? Math.max(1.4 * radius * scale, 8) : radius * scale;

/** @param {PlaceName} name @param {Spot} city @param {number} radius @param {number} size */
function placesFor({ text, wanted }, city, radius, size) {
  // Not for people.
  ruler.font = `700 ${size}px Figtree, sans-serif`;
  const padding = wanted ? 3.5 : 1;
  const [across, down] = [ruler.measureText(text).width + 2 * padding, size + padding];
  return STEPS_OUT[wanted ? "wanted" : "plain"].flatMap((out) =>
    DIRECTIONS.map(({ right, below, cost }) => {
      const gap = radius + 1.5 + out;
      const x = city.x + right * gap + (clamp(1.5 * right, -1, 1) * across) / 2;
      const y = city.y + below * gap + (clamp(3 * below, -1, 1) * down) / 2;
      return { box: boxAt({ x, y }, across, down), cost: cost + costOfStepping(out) };
    }),
  );
}
