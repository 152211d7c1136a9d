/**
 * What it costs to reach each place from one, where every step costs a small whole number.
 * @param {string} start
 * @param {(place: string) => {between: string[], cost: number}[]} stepsAt
 */
export function costsFrom(start, stepsAt) {
  /** @type {Map<string, number>} */
  const costs = new Map();
  // A list for each cost does as a priority queue.
  const waiting = [[start]];
  for (const [cost, places = []] of waiting.entries()) {
    for (const place of places) {
      if (costs.has(place)) continue;
      costs.set(place, cost);
      for (const step of stepsAt(place)) (waiting[cost + step.cost] ??= []).push(...step.between);
    }
  }
  return (/** @type {string} */ place) => costs.get(place) ?? Infinity;
}
