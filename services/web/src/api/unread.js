// The inbox has one row for each game or competition, so its badge counts those, not their entries.

import { pageOf } from "./addresses.js";
import { api } from "./requests.js";

export const ENTRIES_READ = 500;

/** One account's. */
export class UnreadRows {
  /** @type {Map<string, number>} Each page's latest entry. */
  #latest = new Map();
  #knownThrough = 0;

  /** It fetches only the entries that it has not seen. @param {Api["Overview"]} overview */
  async count({ last_notification_id, unread_notifications: unread }) {
    if (unread < 2) return unread;
    const last = Number(last_notification_id);
    const readThrough = last - Math.min(unread, ENTRIES_READ);
    if (this.#knownThrough < last) {
      const after = String(Math.max(readThrough, this.#knownThrough));
      const { items } = await api("GET /v1/me/notifications", { after, limit: ENTRIES_READ });
      for (const entry of items) this.#latest.set(pageOf(entry), Number(entry.id));
      this.#knownThrough = last;
    }
    return [...this.#latest.values()].filter((id) => id > readThrough).length;
  }
}
