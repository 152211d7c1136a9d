// The whole client, for one server and one sign-in.

import { within } from "./aborting.js";
import { Connection, type ConnectionOptions, type RequestOptions } from "./connection.js";
import { isWorthRepeating, TrunklineError } from "./errors.js";
import { followInbox, type FollowOptions } from "./feeds.js";
import { ROUTES_WITH_KEYS } from "./generated/routes.js";
import { LiveGame, type LiveGameOptions } from "./live-game.js";
import { Outbox, type OutboxOptions } from "./outbox.js";
import { itemsOf } from "./paging.js";
import { persistently } from "./retrying.js";
import { type ListableStorage, memoryStorage, namesAfter, storeIn } from "./storage.js";
import type { Action, Awaitable, BodyOf, Game, ItemOf, ParametersOf } from "./types.js";
import type { Notification, ReplyOf, Route } from "./types.js";

export interface TrunklineOptions extends ConnectionOptions {
  /** Where unanswered turns are kept. Without it, they last only as long as the program. */
  storage?: ListableStorage;
  /** For how many milliseconds `call` goes on trying. The default is a minute. */
  retryFor?: number;
  /** Called for each turn that is refused, which includes one left by an earlier run. */
  onTurnRefused?: OutboxOptions["onRefused"];
}

export class Trunkline extends Connection {
  readonly #options: TrunklineOptions;
  readonly #storage: ListableStorage;
  readonly #open = new AbortController();
  #outbox: Promise<Outbox> | null = null;

  constructor(url: string, options: TrunklineOptions = {}) {
    super(url, options);
    this.#options = options;
    this.#storage = options.storage ?? memoryStorage();
  }

  /** Calls a route, and tries again whenever that cannot have a second effect. */
  async call<R extends Route>(
    route: R,
    parameters: ParametersOf<R>,
    body?: BodyOf<R>,
    options: RequestOptions = {},
  ): Promise<ReplyOf<R>> {
    const takesKey = ROUTES_WITH_KEYS.includes(route);
    const key = options.key ?? (takesKey ? this.newKey() : undefined);
    const isSafe = takesKey || route.startsWith("GET");
    const mayRepeat = (error: unknown): error is TrunklineError =>
      isWorthRepeating(error) && (isSafe || error.status === 429);
    const giveUpAt = Date.now() + (this.#options.retryFor ?? 60_000);
    const scope = this.#scope(options.signal);
    const { signal } = scope;
    const attempt = () => this.request(route, parameters, body, { ...options, key, signal });
    return persistently(attempt, signal, mayRepeat, giveUpAt).finally(() => scope.abort());
  }

  /** Every item of a list, or all that a feed has so far. Pages are fetched as they are needed. */
  items<R extends Route>(
    route: R,
    parameters: ParametersOf<R>,
    options: Pick<RequestOptions, "signal"> = {},
  ): AsyncGenerator<ItemOf<R>, void> {
    const read = (after: string | null): Promise<any> =>
      this.call(route, after ? { ...parameters, after } : parameters, undefined, options);
    return itemsOf(read);
  }

  /** The inbox's entries as they come, from now on or else past the id given as `after`. */
  async *inbox(
    options: FollowOptions & { after?: string } = {},
  ): AsyncGenerator<Notification, void> {
    const scope = this.#scope(options.signal);
    const { signal } = scope;
    try {
      const after =
        options.after ??
        (await this.call("GET /v1/me/overview", {}, undefined, { signal })).last_notification_id;
      yield* followInbox(this, after, { ...options, signal });
    } finally {
      scope.abort();
    }
  }

  /** Fetches a game, and keeps it in step until it is closed. */
  async openGame(game_id: string, options: LiveGameOptions = {}) {
    const { signal } = options;
    const game = await this.call("GET /v1/games/{game_id}", { game_id }, undefined, { signal });
    const live = new LiveGame(this, game, () => this.#openOutbox(), options);
    await live.start(this.#open.signal);
    return live;
  }

  /** Plays whatever `choose` returns at each of your turns, and gives the game once it is over. */
  async playGame(
    gameId: string,
    choose: (game: Game) => Awaitable<Action[]>,
    options: LiveGameOptions = {},
  ) {
    const live = await this.openGame(gameId, options);
    try {
      for (let seen = -1; ;) {
        const game = await live.until(
          ({ last_event_seq }) => live.isOver || (live.isMyTurn && last_event_seq > seen),
        );
        if (live.isOver) return live.game;
        seen = game.last_event_seq;
        await live.play(await choose(game), game.version).catch((error) => {
          // The game has moved on meanwhile, as by a take-back or a time-out.
          if (!(error instanceof TrunklineError && error.status === 409)) throw error;
        });
      }
    } finally {
      live.close();
    }
  }

  /** Delivers every turn that an earlier run left unanswered, and gives the games that took one. */
  async flushOutbox() {
    const outbox = await this.#openOutbox();
    const resume = (gameId: string) =>
      outbox.resume(gameId).catch((error) => {
        if (!(error instanceof TrunklineError)) throw error;
      });
    const games = await Promise.all((await namesAfter(this.#storage, outbox.prefix)).map(resume));
    return games.filter((game) => !!game);
  }

  /** Stops every call, game and feed. Unanswered turns stay in the storage. */
  close() {
    this.#open.abort();
  }

  #scope(signal?: AbortSignal) {
    return within(this.#open.signal, signal);
  }

  #openOutbox() {
    const options = { signal: this.#open.signal, onRefused: this.#options.onTurnRefused };
    return (this.#outbox ??= this.call("GET /v1/me", {}).then(
      ({ id }) => new Outbox(this, storeIn(this.#storage), id, options),
      (error) => {
        this.#outbox = null;
        throw error;
      },
    ));
  }
}
