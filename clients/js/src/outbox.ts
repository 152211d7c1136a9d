// Turns that the server has not answered. Each is repeated under its key, even after a restart.

import type { Connection } from "./connection.js";
import { isWorthRepeating, TrunklineError } from "./errors.js";
import { persistently } from "./retrying.js";
import type { Store } from "./storage.js";
import type { Game, Turn } from "./types.js";

export interface Unanswered {
  key: string;
  turn: Turn;
  /** When it was made, in milliseconds since 1970. */
  at?: number;
}

export interface OutboxOptions {
  /** It stops the tries, and leaves the turns stored. */
  signal?: AbortSignal;
  onPlayed?: (game: Game) => void;
  onRefused?: (error: TrunklineError, gameId: string, unanswered: Unanswered) => void;
}

/** One account's, so that whoever signs in next does not play them. It holds a turn for each game. */
export class Outbox {
  /** A stored turn's name is this, and then its game's id. */
  readonly prefix: string;
  readonly #underWay = new Map<string, Promise<Game>>();
  readonly #connection: Connection;
  readonly #store: Store;
  readonly #options: OutboxOptions;

  constructor(
    connection: Connection,
    store: Store,
    accountId: string,
    options: OutboxOptions = {},
  ) {
    this.prefix = `turn.${accountId}.`;
    this.#connection = connection;
    this.#store = store;
    this.#options = options;
  }

  async post(gameId: string, turn: Turn) {
    const unanswered = { key: this.#connection.newKey(), turn, at: Date.now() };
    // Stored first, so that it is repeated under the same key even if the program is killed.
    await this.#store.write(this.prefix + gameId, unanswered);
    return this.deliver(gameId, unanswered);
  }

  async unansweredIn(gameId: string): Promise<Unanswered | null> {
    return this.#store.read(this.prefix + gameId);
  }

  /** Delivers the game's stored turn, if it has one. */
  async resume(gameId: string) {
    const unanswered = await this.unansweredIn(gameId);
    return unanswered && this.deliver(gameId, unanswered);
  }

  deliver(gameId: string, unanswered: Unanswered) {
    const { key } = unanswered;
    const delivery =
      this.#underWay.get(key) ??
      this.#deliver(gameId, unanswered).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, delivery);
    return delivery;
  }

  async #deliver(game_id: string, unanswered: Unanswered) {
    const { key, turn } = unanswered;
    const { signal, onPlayed, onRefused } = this.#options;
    const attempt = () =>
      this.#connection.request("POST /v1/games/{game_id}/turns", { game_id }, turn, {
        key,
        signal,
      });
    const forget = async () => {
      // Another tab may have had its answer first, and stored the next turn.
      if ((await this.unansweredIn(game_id))?.key === key)
        await this.#store.write(this.prefix + game_id, null);
    };
    // A turn that meets a bug is given up, or it would bar any other while the clock ran out.
    const game = await persistently(attempt, signal, isWorthRepeating).catch(async (error) => {
      if (error instanceof TrunklineError) {
        await forget();
        onRefused?.(error, game_id, unanswered);
      }
      throw error;
    });
    await forget();
    onPlayed?.(game);
    return game;
  }
}
