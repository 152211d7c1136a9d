// Walking over a board's targets with the keyboard.

import { along, cheapest, distance } from "./geometry.js";

/** @type {Record<string, Spot>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** @type {Record<string, number>} These reach every target, which the arrows may not. */
const STEPS = { PageDown: 1, n: 1, PageUp: -1, p: -1 };

/** @param {Target[]} targets @param {Spot} spot */
export const nearestTarget = (targets, spot) =>
  cheapest(targets, (target) => distance(along(target), spot));

/**
 * Undefined for a key that does not move the cursor.
 * @param {string} key @param {Target} current @param {Target[]} targets
 */
export function targetAfter(key, current, targets) {
  if (key in STEPS) return targets.at((targets.indexOf(current) + STEPS[key]) % targets.length);
  if (!(key in ARROWS)) return undefined;
  const [way, here] = [ARROWS[key], along(current)];
  const next = cheapest(targets, (target) => {
    const { x, y } = along(target);
    const ahead = (x - here.x) * way.x + (y - here.y) * way.y;
    const aside = Math.abs((x - here.x) * way.y - (y - here.y) * way.x);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  });
  return next ?? current;
}
