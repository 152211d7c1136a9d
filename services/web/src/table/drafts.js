// What a player has begun in a game and not sent. It outlasts a reload, and the browser's closing.

import { account } from "../api/session.js";
import { namesAfter, recall, remember } from "../api/storage.js";
import { DAY } from "../ui/words.js";

const PREFIX = "drafts.";
const KEPT_FOR = 60 * DAY * 1000;

export class Drafts {
  #name;
  /** @type {Record<string, any>} */
  #values;

  /** @param {string} gameId */
  constructor(gameId) {
    this.#name = `${PREFIX}${account()?.id}.${gameId}`;
    for (const name of namesAfter(PREFIX).map((rest) => PREFIX + rest)) {
      if (Date.now() - recall(name)?.at > KEPT_FOR) remember(name, null);
    }
    this.#values = recall(this.#name)?.values ?? {};
  }

  /** @param {string} key */
  get(key) {
    return this.#values[key];
  }

  /** @param {string} key @param {unknown} value Undefined forgets it. */
  set(key, value) {
    this.#values[key] = value;
    // Another tab's drafts of other kinds stay.
    const values = { ...recall(this.#name)?.values, [key]: value };
    const isEmpty = Object.values(values).every((one) => one === undefined);
    remember(this.#name, isEmpty ? null : { at: Date.now(), values });
  }
}
