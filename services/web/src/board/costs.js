/** @typedef {{between: string[], cost: number}} Step Its cost is a small whole number. */

/**
 * What it costs to reach each place from one.
 * @param {string} start
 * @param {(place: string) => Step[]} stepsAt
 */
export function costsFrom(start, stepsAt) {
  const ways = waysFrom(start, stepsAt);
  return (/** @type {string} */ place) => ways.get(place)?.cost ?? Infinity;
}

/**
 * The steps of a cheapest way, in order, or null if there is none.
 * @template {Step} S
 * @param {string} start @param {string} end @param {(place: string) => S[]} stepsAt
 */
export function cheapestWay(start, end, stepsAt) {
  const ways = waysFrom(end, stepsAt);
  if (!ways.has(start)) return null;
  /** @type {S[]} */
  const steps = [];
  for (let way = ways.get(start); way?.step; way = ways.get(way.from)) steps.push(way.step);
  return steps;
}

/** @template {Step} S @param {string} start @param {(place: string) => S[]} stepsAt */
function waysFrom(start, stepsAt) {
  /** @type {Map<string, {cost: number, from: string, step?: S}>} */
  const ways = new Map();
  /** @type {{place: string, from: string, step?: S}[][]} A list for each cost does as a priority queue. */
  const waiting = [[{ place: start, from: start }]];
  for (const [cost, arrivals = []] of waiting.entries()) {
    for (const { place, from, step } of arrivals) {
      if (ways.has(place)) continue;
      ways.set(place, { cost, from, step });
      for (const next of stepsAt(place)) {
        const far = next.between[next.between[0] === place ? 1 : 0];
        (waiting[cost + next.cost] ??= []).push({ place: far, from: place, step: next });
      }
    }
  }
  return ways;
}
