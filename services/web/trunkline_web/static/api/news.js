// What waits for whoever is signed in: their turns, and their inbox.

import { redraw } from "../ui/view.js";
import { pageOf } from "./addresses.js";
import { coalescing } from "./coalescing.js";
import { whenAccountChanges } from "./credentials.js";
import { api, persistently, send } from "./requests.js";
import { account } from "./session.js";
import { follow } from "./streams.js";
import { UnreadRows } from "./unread.js";

const HIDDEN_TAB_ASKS_EVERY = 60_000;
/** @type {Api["Overview"]} */
const NOTHING = { games: [], last_notification_id: "0", unread_notifications: 0 };

let overview = NOTHING;
let unreadRows = new UnreadRows();
let unread = 0;
const changes = new EventTarget();

export const news = {
  /** The games and ladders that have news. */
  get unread() {
    return unread;
  },

  /** The nearest deadline first. */
  gamesAwaitingMe: () => overview.games.filter((game) => game.your_turn),

  /** If it fails, the counts are merely old until the next one. */
  refresh: coalescing(() => fetchOverview().then(redraw, () => {})),

  /** Also for my own turns, of which the inbox says nothing. */
  async tellOfChange() {
    changes.dispatchEvent(new Event("news"));
    await news.refresh();
  },

  /** @param {string} through */
  async markRead(through) {
    await api("POST /v1/me/notifications/read", {}, { through }).catch(() => {});
    await news.refresh();
  },

  /** @param {() => void} listener @param {AbortSignal} signal */
  whenAnyComes: (listener, signal) => changes.addEventListener("news", listener, { signal }),
};

/** @param {(entry: Api["Notification"]) => Promise<void>} announce */
export function followNews(announce) {
  let following = new AbortController();
  const restart = () => {
    following.abort();
    following = new AbortController();
    [overview, unreadRows, unread] = [NOTHING, new UnreadRows(), 0];
    // It fails only when the account has gone, which restarts it.
    if (account()) listen(announce, following.signal).catch(() => {});
  };
  restart();
  whenAccountChanges(restart);
  setInterval(() => document.hidden && news.refresh(), HIDDEN_TAB_ASKS_EVERY);
}

async function fetchOverview() {
  const asker = account()?.id;
  const fresh = asker ? await api("GET /v1/me/overview", {}) : NOTHING;
  if (asker !== account()?.id) return;
  overview = fresh;
  const rows = await unreadRows.count(fresh);
  if (overview === fresh) unread = rows;
}

/** @param {(entry: Api["Notification"]) => Promise<void>} announce @param {AbortSignal} signal */
async function listen(announce, signal) {
  await persistently(fetchOverview, signal);
  redraw();
  /** @type {Api["Notification"][]} */
  const arrived = [];
  const catchUp = coalescing(async () => {
    const entries = arrived.splice(0);
    await news.tellOfChange();
    // Marking covers all that came before, so it waits if anything unread was not on the screen.
    const seen = entries.filter((entry) => pageOf(entry) === location.pathname);
    const last = seen.at(-1);
    if (
      last &&
      overview.unread_notifications <= seen.length + newerThan(last) &&
      seen.length === entries.length
    ) {
      await news.markRead(last.id);
    }
  });
  const onItem = (/** @type {Api["Notification"]} */ entry) => {
    arrived.push(entry);
    announce(entry).catch(() => {});
    catchUp();
  };
  await follow(
    {
      connect: (after, signal) => send("GET /v1/me/stream", { after }, signal),
      onItem,
      onResume: catchUp,
    },
    overview.last_notification_id,
    signal,
  );
}

/** @param {Api["Notification"]} entry */
const newerThan = (entry) => Number(overview.last_notification_id) - Number(entry.id);
