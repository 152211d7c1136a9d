// What waits for whoever is signed in: their turns, and their inbox.

import { coalescing, followInbox } from "trunkline-client";
import { redraw } from "../ui/view.js";
import { pageOf } from "./addresses.js";
import { whenAccountChanges } from "./credentials.js";
import { markInterrupted } from "./interruptions.js";
import { api, connection, persistently } from "./requests.js";
import { account } from "./session.js";
import { UnreadRows } from "./unread.js";

const HIDDEN_TAB_ASKS_EVERY = 60_000;
/** A page that shows games asks often just after a change, and less as things stay quiet. */
const [SOONEST_LOOK, LATEST_LOOK] = [3000, 20_000];
/** @type {Api["Overview"]} */
const NOTHING = { games: [], last_notification_id: "0", unread_notifications: 0 };

let overview = NOTHING;
let unreadRows = new UnreadRows();
let unread = 0;
let [askedAt, changedAt] = [0, Date.now()];
/** @type {Map<() => void, AbortSignal>} */
const watchers = new Map();
/** @type {Promise<unknown>} The first try for this account, whether or not it succeeds. */
let firstRead = Promise.resolve();
const arrivals = new EventTarget();
const fetchOverview = coalescing(adoptOverview);

export const news = {
  /** The games, ladders and tournaments that have news. */
  get unread() {
    return unread;
  },

  /** The nearest deadline first. */
  gamesAwaitingMe: () => overview.games.filter((game) => game.your_turn),

  /** If it fails, the counts are merely old until the next one. */
  refresh: () => fetchOverview().then(redraw, () => {}),

  /** A page that reads its games after this misses no change to them. */
  whenKnown: () => firstRead,

  /** @param {string} through */
  async markRead(through) {
    await api("POST /v1/me/notifications/read", {}, { through }).catch(() => {});
    await news.refresh();
  },

  /** When I am notified of something in one game. @param {string} gameId @param {() => void} listener @param {AbortSignal} signal */
  whenToldOf: (gameId, listener, signal) => arrivals.addEventListener(gameId, listener, { signal }),

  /**
   * When the inbox or any of my games changes, whether or not I am notified of it.
   * @param {() => void} listener @param {AbortSignal} signal
   */
  whenAnyComes(listener, signal) {
    if (!watchers.has(listener) || watchers.get(listener)?.aborted) changedAt = Date.now();
    if (!signal.aborted) watchers.set(listener, signal);
  },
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
  setInterval(() => isTimeToAsk() && news.refresh(), 1000);
}

/** No notification tells of a seat that is taken, or of one rival's turn before another's. */
function isTimeToAsk() {
  const sinceAsking = Date.now() - askedAt;
  if (document.hidden) return sinceAsking >= HIDDEN_TAB_ASKS_EVERY;
  const gap = Math.min(LATEST_LOOK, Math.max(SOONEST_LOOK, (Date.now() - changedAt) / 10));
  return listeners().length > 0 && sinceAsking >= gap;
}

function listeners() {
  for (const [listener, signal] of watchers) if (signal.aborted) watchers.delete(listener);
  return [...watchers.keys()];
}

/** @param {Api["Overview"]} overview */
const markOf = ({ games, last_notification_id }) =>
  [last_notification_id, ...games.map((game) => `${game.id}:${game.last_event_seq}`).sort()].join();

async function adoptOverview() {
  askedAt = Date.now();
  const asker = account()?.id;
  const fresh = asker ? await api("GET /v1/me/overview", {}) : NOTHING;
  if (asker !== account()?.id) return;
  const hasChanged =
    fresh !== NOTHING && (overview === NOTHING || markOf(fresh) !== markOf(overview));
  overview = fresh;
  if (hasChanged) {
    changedAt = Date.now();
    for (const listener of listeners()) listener();
  }
  countUnread();
}

/** No page waits for the badge, and if it fails, the next overview mends it. */
const countUnread = coalescing(async () => {
  const counted = overview;
  const rows = await unreadRows.count(counted).catch(() => unread);
  if (overview === counted) unread = rows;
  redraw();
});

/** @param {(entry: Api["Notification"]) => Promise<void>} announce @param {AbortSignal} signal */
async function listen(announce, signal) {
  await (firstRead = news.refresh());
  if (overview === NOTHING) await persistently(fetchOverview, signal);
  redraw();
  /** @type {Api["Notification"][]} */
  const arrived = [];
  const catchUp = coalescing(async () => {
    const entries = arrived.splice(0);
    await news.refresh();
    for (const entry of entries.filter(stillHolds)) announce(entry).catch(() => {});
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
  const inbox = followInbox(connection, overview.last_notification_id, {
    signal,
    onConnection: (isConnected) => markInterrupted(signal, !isConnected),
    onResume: catchUp,
  });
  try {
    for await (const entry of inbox) {
      arrived.push(entry);
      if (entry.game_id) arrivals.dispatchEvent(new Event(entry.game_id));
      catchUp();
    }
  } finally {
    markInterrupted(signal, false);
  }
}

/** A tab that wakes hears of calls that have since lapsed. @param {Api["Notification"]} entry */
function stillHolds({ type, game_id, text }) {
  const game = overview.games.find(({ id }) => id === game_id);
  if (type === "invited") return game?.your_status === "invited";
  if (type === "deadline_near" || type === "vacation_ended") return game?.your_turn;
  // A ruling may be what ended the game, or took my seat in it.
  return !game_id || game || text;
}

/** @param {Api["Notification"]} entry */
const newerThan = (entry) => Number(overview.last_notification_id) - Number(entry.id);
