/** @param {Spot} one @param {Spot} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {{from: Spot, to: Spot}} line @returns {Spot} */
export const along = ({ from, to }, share = 0.5) => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** To the line's middle part, since lines that meet share their ends. @param {Spot} spot @param {{from: Spot, to: Spot}} line */
export function distanceToLine(spot, line) {
  const { from, to } = line;
  const reach = (spot.x - from.x) * (to.x - from.x) + (spot.y - from.y) * (to.y - from.y);
  return distance(spot, along(line, clamp(reach / (distance(from, to) ** 2 || 1), 0.2, 0.8)));
}

/** The first of those with the least cost. @template T @param {Iterable<T>} items @param {(item: T) => number} costOf */
export function cheapest(items, costOf) {
  let [best, least] = [/** @type {T | undefined} */ (undefined), Infinity];
  for (const item of items) {
    const cost = costOf(item);
    if (cost < least) [best, least] = [item, cost];
  }
  return best;
}

/** @param {Spot[]} spots @param {number} margin @returns {Box} */
export function boxAround(spots, margin) {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** @param {{from: Spot, to: Spot}[]} lines */
export const pathOf = (lines) =>
  lines.map(({ from, to }) => `M${written(from)}L${written(to)}`).join("");

/** One line through them all. @param {Spot[]} spots */
export const pathThrough = (spots) => `M${spots.map(written).join("L")}`;

/** @param {Spot} spot */
export const written = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @param {Spot} from @param {Spot} to */
export const degrees = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @param {Spot} centre @param {number} width @param {number} height @returns {Box} */
export const boxAt = ({ x, y }, width, height) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** How many of the others it overlaps. @param {Box} box @param {Box[]} others */
export const hits = (box, others) =>
  others.filter(
    ({ x, y, width, height }) =>
      box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height,
  ).length;

/** How many of the lines touch it. @param {Box} box @param {Stroke[]} lines */
export function crossings(box, lines) {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  let count = 0;
  for (const { from, to, width } of lines) {
    const [across, down] = [(box.width + width) / 2, (box.height + width) / 2];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    // They touch unless the box lies beside, above, below or clear to one side of the line.
    if (Math.abs(from.x + dx / 2 - x) > across + Math.abs(dx) / 2) continue;
    if (Math.abs(from.y + dy / 2 - y) > down + Math.abs(dy) / 2) continue;
    const aside = Math.abs((x - from.x) * dy - (y - from.y) * dx);
    if (aside <= across * Math.abs(dy) + down * Math.abs(dx)) count++;
  }
  return count;
}

/** @param {{from: Spot, to: Spot}[]} lines @param {number} width @returns {Stroke[]} */
export const strokes = (lines, width) => lines.map(({ from, to }) => ({ from, to, width }));

/** As a line of no length. @param {Spot} spot */
export const dot = (spot) => ({ from: spot, to: spot });

/** @param {Box} outer @param {Box} inner */
export const contains = (outer, { x, y, width, height }) =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width &&
  y + height <= outer.y + outer.height;

/** Moved as little as puts it inside. @param {Box} outer @param {Box} box @returns {Box} */
export const within = (outer, box, inset = 0) => ({
  ...box,
  x: clamp(box.x, outer.x + inset, outer.x + outer.width - box.width - inset),
  y: clamp(box.y, outer.y + inset, outer.y + outer.height - box.height - inset),
});
