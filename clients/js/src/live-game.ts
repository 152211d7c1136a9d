// A copy of a game, kept in step with the server.

import { throwIfAborted, within } from "./aborting.js";
import { coalescing } from "./coalescing.js";
import type { Connection } from "./connection.js";
import { TrunklineError } from "./errors.js";
import { followGame } from "./feeds.js";
import type { Outbox } from "./outbox.js";
import { report } from "./platform.js";
import { persistently } from "./retrying.js";
import type { Action, Awaitable, Game, GameEvent } from "./types.js";

/** They change the game's clocks, seats, result or position, though no turn is played. */
const CHANGE_THE_GAME = ["game_restored", "game_unsealed", "organiser_ruled", "seat_moved"];

export interface LiveGameOptions {
  /** It closes the game. */
  signal?: AbortSignal;
  /** Called once for each event, in order. The copy may not have caught up with it yet. */
  onEvent?: (event: GameEvent) => void;
  /** Called after each gap in the connection. */
  onResume?: () => void;
  /** Fetches whatever else the app shows of the game, each time that the game is fetched. */
  alsoFetch?: () => Promise<unknown>;
}

export class LiveGame {
  game: Game;
  /** Whether a turn awaits its answer. */
  isSending = false;
  isConnected = true;
  /** Why it has stopped following, such as a 404 once the game may not be seen. */
  error: unknown = null;
  readonly #listeners = new Set<() => void>();
  #open = new AbortController();
  readonly #connection: Connection;
  readonly #outbox: () => Awaitable<Outbox>;
  readonly #options: LiveGameOptions;

  constructor(
    connection: Connection,
    game: Game,
    outbox: () => Awaitable<Outbox>,
    options: LiveGameOptions = {},
  ) {
    this.game = game;
    this.#connection = connection;
    this.#outbox = outbox;
    this.#options = options;
  }

  /** Begins to follow the game, and to deliver any turn that an earlier run left unanswered. */
  async start(clientIsOpen?: AbortSignal) {
    const outbox = this.game.you === null ? null : await this.#outbox();
    const unanswered = await outbox?.unansweredIn(this.game.id);
    this.#open = within(this.#options.signal, clientIsOpen);
    // The outbox tells of a refusal.
    if (outbox && unanswered)
      this.#await(() => outbox.deliver(this.game.id, unanswered)).catch(() => {});
    this.#follow();
  }

  close() {
    this.#open.abort();
  }

  get isMyTurn() {
    return this.game.legal_actions.length > 0 && !this.isSending;
  }

  get isOver() {
    return this.game.status === "finished" || this.game.status === "cancelled";
  }

  /** The listener is called at each change to any field. The result unsubscribes it. */
  subscribe(listener: () => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** The game, as soon as the condition holds. It throws if the game is closed first. */
  async until(condition: (game: Game) => unknown) {
    while (!condition(this.game)) {
      if (this.error) throw this.error;
      throwIfAborted(this.#open.signal);
      await new Promise<void>((resolve) => {
        const unsubscribe = this.subscribe(() => resolve(unsubscribe()));
      });
    }
    return this.game;
  }

  /** Sends a turn through the outbox. Give the `version` that it was chosen from, if time has passed. */
  async play(actions: Action[], version = this.game.version) {
    if (this.isSending) throw new Error("The last turn has not been answered yet.");
    await this.#await(async () => (await this.#outbox()).post(this.game.id, { version, actions }));
    return this.game;
  }

  /** Takes in a reply's copy. Replies can arrive out of order, so an older one is dropped. */
  accept(game: Game) {
    if (game.id !== this.game.id || game.last_event_seq < this.game.last_event_seq) return;
    this.#change({ game });
  }

  /** Fetches the game again. It tries until the server answers. */
  refresh = coalescing(async () => {
    const { signal } = this.#open;
    const fetchIt = async () => {
      const where = { game_id: this.game.id };
      this.accept(
        await this.#connection.request("GET /v1/games/{game_id}", where, undefined, { signal }),
      );
      await this.#options.alsoFetch?.();
    };
    await persistently(fetchIt, signal).catch((error) => {
      // A refusal means that the game has gone, which its feed shows.
      if (!(error instanceof TrunklineError || signal.aborted)) this.#fail(error);
    });
  });

  async #await(deliver: () => Promise<Game>) {
    this.#change({ isSending: true });
    try {
      this.accept(await deliver());
    } catch (error) {
      if (error instanceof TrunklineError) await this.refresh();
      throw error;
    } finally {
      this.#change({ isSending: false });
    }
  }

  async #follow() {
    const events = followGame(this.#connection, this.game.id, String(this.game.last_event_seq), {
      signal: this.#open.signal,
      onConnection: (isConnected) => this.#change({ isConnected }),
      onResume: () => {
        this.refresh();
        shielded(() => this.#options.onResume?.());
      },
    });
    try {
      for await (const event of events) {
        shielded(() => this.#options.onEvent?.(event));
        const isNews =
          event.seq > this.game.last_event_seq || event.afterwards?.status !== "running";
        if ((event.afterwards && isNews) || CHANGE_THE_GAME.includes(event.type)) this.refresh();
      }
      this.#change({ isConnected: false });
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown) {
    this.close();
    this.#change({ error, isConnected: false });
  }

  #change(fields: Partial<Pick<LiveGame, "game" | "isSending" | "isConnected" | "error">>) {
    Object.assign(this, fields);
    for (const listener of [...this.#listeners]) shielded(listener);
  }
}

/** A mistake in a listener must not pass for a lost connection, or a lost turn. */
function shielded(listener: () => void) {
  try {
    listener();
  } catch (error) {
    report(error);
  }
}
