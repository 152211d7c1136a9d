// Drawing the names that were placed. A wanted city that is off the screen is pointed to from the edge.

import { svg } from "../ui/view.js";
import {
  along,
  boxAt,
  clamp,
  contains,
  degrees,
  distance,
  hits,
  pathOf,
  within,
  written,
} from "./geometry.js";
import { radiusInPixels } from "./names.js";

/** @typedef {import("./names.js").Label & {city: Spot}} Shown In the screen's pixels. */

const ARROW = 12;

/**
 * @param {import("./names.js").Label[]} labels @param {import("./camera.js").Camera} camera
 * @param {number} cityRadius @param {Box} buttons
 */
export function drawLabels(labels, camera, cityRadius, buttons) {
  const { width, height } = camera;
  const origin = camera.toScreen({ x: 0, y: 0 });
  const screen = { x: 0, y: 0, width, height };
  const all = labels.map(({ name, box, size }) => {
    const shown = { ...box, x: box.x + origin.x, y: box.y + origin.y };
    return { name, size, box: shown, city: camera.toScreen(name.at) };
  });
  const wanted = all.filter(({ name }) => name.wanted);
  const here = wanted.filter(({ city }) => contains(screen, boxAt(city, 0, 0)));
  const away = wanted.filter((label) => !here.includes(label));
  const taken = [buttons];
  for (const label of here) taken.push((label.box = within(screen, label.box, 2)));
  for (const label of away) {
    const box = (label.box = within(screen, label.box, ARROW));
    const inwards = Math.sign(height / 2 - box.y) || 1;
    while (hits(box, taken)) box.y += inwards * (box.height + 2);
    taken.push(box);
  }
  const covers = wanted.map(({ box }) => box);
  const plain = all.filter(({ name, box }) => !name.wanted && !hits(box, covers));
  return [
    plain.map((label) => svg`<g class="name">${text(label)}</g>`),
    here.map(
      (label) =>
        svg`<g class="name wanted ${label.name.kind}">${leader(label, radiusInPixels(label.name, cityRadius, camera.shot.scale))}${plate(label)}</g>`,
    ),
    away.map(
      (label) =>
        svg`<g class="name wanted away ${label.name.kind}">${arrow(label)}${plate(label)}</g>`,
    ),
  ];
}

/** @param {Shown} label */
const text = ({ name, box, size }) =>
  svg`<text x=${box.x + box.width / 2} y=${box.y + box.height / 2} font-size=${size}>${name.text}</text>`;

/** @param {Shown} label */
function plate(label) {
  const { x, y, width, height } = label.box;
  return svg`<rect x=${x} y=${y} width=${width} height=${height} rx="4" />${text(label)}`;
}

/** @param {Shown} label */
const nearestToCity = ({ box, city }) => ({
  x: clamp(city.x, box.x, box.x + box.width),
  y: clamp(city.y, box.y, box.y + box.height),
});

/** @param {Shown} label @param {number} radius */
function leader(label, radius) {
  const line = { from: label.city, to: nearestToCity(label) };
  const from = along(line, Math.min(1, radius / distance(line.from, line.to)));
  return svg`<path class="leader" d=${pathOf([{ ...line, from }])} />`;
}

/** @param {Shown} label */
function arrow(label) {
  const base = nearestToCity(label);
  const placing = `translate(${written(base)}) rotate(${degrees(base, label.city)})`;
  return svg`<path d="M-3 -6L10 0L-3 6Z" transform=${placing} />`;
}
