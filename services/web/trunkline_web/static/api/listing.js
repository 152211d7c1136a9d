// Reading lists and feeds past their first page.

import { api } from "./requests.js";

/** @template Item @typedef {{items: Item[], next: string | null}} Part */

/**
 * A list, of which the player can ask for more.
 * @template Item
 */
export class Listing {
  isExtended = false;

  /** @param {(after: string | null) => Promise<Part<Item>>} read @param {Part<Item>} first */
  constructor(read, first) {
    this.read = read;
    this.items = first.items;
    this.next = first.next;
  }

  async extend() {
    const { items, next } = await this.read(this.next);
    this.items = [...this.items, ...items];
    this.next = next;
    this.isExtended = true;
  }
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @returns {Promise<Listing<ItemOf<R>>>}
 */
export async function listing(route, parameters) {
  /** @param {string | null} after @returns {Promise<any>} */
  const read = (after) => api(route, after ? { ...parameters, after } : parameters);
  return new Listing(read, await read(null));
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @returns {Promise<ItemOf<R>[]>}
 */
export async function everyItem(route, parameters, limit = 200) {
  const all = await listing(route, { ...parameters, limit });
  // A feed's `next` is never null, so its end is a page that is not full.
  for (let asked = limit; all.next && all.items.length === asked; asked += limit)
    await all.extend();
  return all.items;
}
