// Following a feed through sleep and lost connections, with nothing missed or repeated.
//
// A stream is read with fetch, because EventSource can send no token, and hides both the server's
// heartbeats and the reason for a refusal.

import { within } from "./aborting.js";
import type { Connection } from "./connection.js";
import { isPassing } from "./errors.js";
import { isHidden, whenPageChanges } from "./platform.js";
import { backOff, pause, sleep } from "./retrying.js";
import type { GameEvent, Notification } from "./types.js";

// The server sends a heartbeat every 15 seconds.
const DEAD_AFTER = 35_000;
const LONG_POLL_SECONDS = 25;

export interface FollowOptions {
  signal?: AbortSignal;
  /** Called with false when the server cannot be reached, and with true when it can. */
  onConnection?: (isConnected: boolean) => void;
  /** Called after each gap. Some things change with no item, so fetch them again. */
  onResume?: () => void;
}

interface Feed<Item> {
  stream(after: string, signal: AbortSignal): Promise<Response>;
  poll(after: string, wait: number, signal: AbortSignal): Promise<{ items: Item[] }>;
  idOf(item: Item): string;
}

/** A game's events past the `seq` given as `after`. It throws once the game may not be seen. */
export const followGame = (
  connection: Connection,
  game_id: string,
  after: string,
  options: FollowOptions = {},
) =>
  follow<GameEvent>(connection, after, options, {
    stream: (after, signal) =>
      connection.send("GET /v1/games/{game_id}/stream", { game_id, after }, null, { signal }),
    poll: (after, wait, signal) =>
      connection.request("GET /v1/games/{game_id}/events", { game_id, after, wait }, undefined, {
        signal,
        patience: DEAD_AFTER,
      }),
    idOf: ({ seq }) => String(seq),
  });

/** The inbox's entries past the `id` given as `after`. It throws once the token is refused. */
export const followInbox = (connection: Connection, after: string, options: FollowOptions = {}) =>
  follow<Notification>(connection, after, options, {
    stream: (after, signal) => connection.send("GET /v1/me/stream", { after }, null, { signal }),
    poll: (after, wait, signal) =>
      connection.request("GET /v1/me/notifications", { after, wait }, undefined, {
        signal,
        patience: DEAD_AFTER,
      }),
    idOf: ({ id }) => id,
  });

async function* follow<Item>(
  connection: Connection,
  after: string,
  { signal, onConnection, onResume }: FollowOptions,
  feed: Feed<Item>,
): AsyncGenerator<Item, void> {
  for (let failures = 0, isFirst = true; ; isFirst = false) {
    // A browser allows six connections to a server, which a few idle tabs would use up.
    while (isHidden() && !signal?.aborted) await pause(DEAD_AFTER, signal);
    if (signal?.aborted) return;
    const line = watchedLine(signal);
    let [secondsAsked, hasDelivered] = [0, false];
    try {
      // The first poll does not wait, so that it shows at once that the server is there.
      const items = connection.streams
        ? itemsIn<Item>(await feed.stream(after, line.signal), line.heard)
        : polled(feed, after, await feed.poll(after, 0, line.signal), line);
      onConnection?.(true);
      if (!isFirst) onResume?.();
      for await (const item of items) {
        if (signal?.aborted) return;
        [after, hasDelivered] = [feed.idOf(item), true];
        yield item;
      }
    } catch (error) {
      if (isPassing(error)) secondsAsked = error.retryAfterSeconds;
      else if (!line.signal.aborted) throw error;
      if (!signal?.aborted && !isHidden()) onConnection?.(false);
    } finally {
      line.close();
    }
    failures = hasDelivered || line.hasLasted() ? 0 : failures + 1;
    if (secondsAsked) await sleep(secondsAsked * 1000, signal);
    await pause(backOff(failures), signal);
  }
}

/** A connection that is given up once it is silent, hidden, or on a network that has gone. */
function watchedLine(wanted?: AbortSignal) {
  const controller = within(wanted);
  const openedAt = Date.now();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const stopListening = whenPageChanges("offline", close);
  function close() {
    clearTimeout(watchdog);
    stopListening();
    controller.abort();
  }
  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(close, DEAD_AFTER);
  }
  heard();
  const hasLasted = () => Date.now() - openedAt > DEAD_AFTER;
  return { signal: controller.signal, close, heard, hasLasted };
}

/** It ends when the connection does, for whatever reason. */
async function* itemsIn<Item>(reply: Response, heard: () => void): AsyncGenerator<Item> {
  const [reader, decoder] = [reply.body?.getReader(), new TextDecoder()];
  for (let unfinished = ""; ;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return;
    heard();
    const frames = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = frames.pop() ?? "";
    for (const line of frames.flatMap((frame) => frame.split("\n")))
      if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
  }
}

async function* polled<Item>(
  feed: Feed<Item>,
  after: string,
  page: { items: Item[] },
  line: { signal: AbortSignal; heard(): void },
): AsyncGenerator<Item> {
  for (; ; page = await feed.poll(after, LONG_POLL_SECONDS, line.signal)) {
    for (const item of page.items) {
      after = feed.idOf(item);
      yield item;
    }
    line.heard();
  }
}
