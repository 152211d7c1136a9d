// Reading lists and feeds past their first page.

import { itemsOf } from "trunkline-client";
import { api } from "./requests.js";

/** @template Item @typedef {{items: Item[], next: string | null}} Part */

/** @type {Map<string, Listing<any>>} Those of the page that is open, by their request. */
const shown = new Map();

/**
 * A list, of which the player can ask for more. It keeps its length when it is read again.
 * @template Item
 */
export class Listing {
  /** @type {Item[]} */
  items = [];
  /** @type {string | null} */
  next = null;
  #parts = 1;
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();

  /** @param {(after: string | null) => Promise<Part<Item>>} read */
  constructor(read) {
    this.read = read;
  }

  extend() {
    return this.#inTurn(async () => {
      if (!this.next) return;
      Object.assign(this, await this.#after(this));
      this.#parts++;
    });
  }

  refresh() {
    return this.#inTurn(async () => {
      let fresh = await this.read(null);
      for (let part = 1; part < this.#parts && fresh.next; part++) fresh = await this.#after(fresh);
      [this.items, this.next] = [fresh.items, fresh.next];
    });
  }

  /** @param {Part<Item>} soFar */
  async #after(soFar) {
    const { items, next } = await this.read(soFar.next);
    return { items: [...soFar.items, ...items], next };
  }

  /** Or news that came during a tap on "Show more" would undo it. @param {() => Promise<void>} work */
  #inTurn(work) {
    return (this.#reading = this.#reading.then(work, work));
  }
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @returns {Promise<Listing<ItemOf<R>>>}
 */
export async function listing(route, parameters) {
  const request = JSON.stringify([route, parameters]);
  const list = shown.get(request) ?? new Listing(reader(route, parameters));
  shown.set(request, list);
  await list.refresh();
  return list;
}

/** On going to another page. */
export const forgetListings = () => shown.clear();

/**
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @returns {Promise<ItemOf<R>[]>}
 */
export async function everyItem(route, parameters, limit = 200) {
  const all = [];
  for await (const item of itemsOf(reader(route, { ...parameters, limit }), limit)) all.push(item);
  return all;
}

/**
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @returns {(after: string | null) => Promise<any>}
 */
const reader = (route, parameters) => (after) =>
  api(route, after ? { ...parameters, after } : parameters);
