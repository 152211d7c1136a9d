// Following a feed through sleep and lost connections, with nothing missed or repeated.
//
// It uses fetch, because EventSource can send no token, and hides both the server's heartbeats and
// the reason for a refusal.

import { redraw } from "../ui/view.js";
import { Refusal } from "./refusals.js";
import { backOff, pause } from "./requests.js";

// The server sends a heartbeat every 15 seconds.
const DEAD_AFTER = 35_000;

/** @type {Set<object>} */
const interrupted = new Set();

export const isConnectionLost = () => interrupted.size > 0;

/**
 * @typedef {object} Follower
 * @property {(after: string, signal: AbortSignal) => Promise<Response>} connect
 * @property {(item: any) => void} onItem
 * @property {() => void} onResume Some things change with no item, so fetch them again.
 * @property {(refusal: Refusal) => void} [onRefusal] The stream is over for good.
 */

/** @param {Follower} follower @param {string} after @param {AbortSignal} signal */
export async function follow(follower, after, signal) {
  const mark = (/** @type {boolean} */ isLost) => {
    interrupted[isLost ? "add" : "delete"](follower);
    redraw();
  };
  for (let failures = 0, isFirst = true; !signal.aborted; isFirst = false) {
    // A browser allows six connections to a server, which a few idle tabs would use up.
    while (document.hidden && !signal.aborted) await pause(DEAD_AFTER);
    const connection = watchedConnection(signal);
    try {
      const reply = await follower.connect(after, connection.signal);
      mark(false);
      if (!isFirst) follower.onResume();
      for await (const frame of framesOf(reply, connection.heard)) {
        after = frame.id;
        follower.onItem(JSON.parse(frame.data));
      }
    } catch (error) {
      if (error instanceof Refusal && !error.isPassing) {
        follower.onRefusal?.(error);
        break;
      }
      if (!(error instanceof Refusal)) reportError(error);
      else if (!signal.aborted && !document.hidden) mark(true);
    } finally {
      connection.close();
    }
    failures = connection.hasLasted() ? 0 : failures + 1;
    if (!signal.aborted) await pause(backOff(failures));
  }
  mark(false);
}

/** One that is given up once it is silent, hidden, or on a network that has gone. @param {AbortSignal} wanted */
function watchedConnection(wanted) {
  const controller = new AbortController();
  const { signal } = controller;
  const openedAt = Date.now();
  let watchdog = 0;
  const close = () => {
    clearTimeout(watchdog);
    controller.abort();
  };
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(close, DEAD_AFTER);
  };
  heard();
  if (wanted.aborted) close();
  wanted.addEventListener("abort", close, { signal });
  addEventListener("offline", close, { signal });
  document.addEventListener("visibilitychange", close, { signal });
  return { signal, close, heard, hasLasted: () => Date.now() - openedAt > DEAD_AFTER };
}

/** It ends when the connection does, for whatever reason. @param {Response} reply @param {() => void} heard */
async function* framesOf(reply, heard) {
  const reader = reply.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ""; ;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return;
    heard();
    const frames = (unfinished + chunk.value).split("\n\n");
    unfinished = frames.pop() ?? "";
    for (const frame of frames) {
      const lines = frame.split("\n");
      const field = (/** @type {string} */ start) =>
        lines.find((line) => line.startsWith(start))?.slice(start.length);
      const [id, data] = [field("id: "), field("data: ")];
      if (id && data) yield { id, data };
    }
  }
}
