// One sign-in, and its rotating tokens.
//
// The server takes a second use of a refresh token for theft, unless it has the same key. So that key
// is stored with the token, where every tab, and the next run after a crash, finds the same one.

import type { TokenSource } from "../connection.js";
import { TrunklineError } from "../errors.js";
import type { Store } from "../storage.js";
import { type Endpoints, repeated, type Tokens } from "./endpoints.js";

const RENEWED_EARLY_BY = 60_000;

interface Held {
  /** Tells this sign-in from a later one, which may be another person's. */
  id: string;
  accessToken: string;
  refreshToken: string;
  refreshKey: string;
  renewAt: number;
}

export class Session implements TokenSource {
  readonly #id: string;
  readonly #endpoints: Endpoints;
  readonly #store: Store;
  #renewal: Promise<Held> | null = null;

  private constructor(id: string, endpoints: Endpoints, store: Store) {
    this.#id = id;
    this.#endpoints = endpoints;
    this.#store = store;
  }

  /** @internal */
  static async stored(endpoints: Endpoints, store: Store) {
    const held: Held | null = await store.read(nameFor(endpoints));
    return held?.id ? new Session(held.id, endpoints, store) : null;
  }

  /** @internal */
  static async begin(id: string, tokens: Tokens, endpoints: Endpoints, store: Store) {
    const session = new Session(id, endpoints, store);
    if (!(await session.#read())) await session.#hold(tokens);
    return session;
  }

  /** An access token that has not expired. It throws a 401 once the sign-in has ended. */
  async current() {
    const held = await this.#held();
    return (Date.now() < held.renewAt ? held : await this.#renew(held.accessToken)).accessToken;
  }

  async refused(token: string) {
    await this.#renew(token);
    return true;
  }

  /** Ends the sign-in on the server, and then forgets it. If the first fails, it stays signed in. */
  async signOut() {
    const held = await this.#read();
    if (!held) return;
    await this.#endpoints.revoke(held.refreshToken).catch((error) => {
      if (!hasEnded(error)) throw error;
    });
    await this.#forget();
  }

  #renew(spentToken: string) {
    return (this.#renewal ??= repeated(() => this.#refresh(spentToken)).finally(
      () => (this.#renewal = null),
    ));
  }

  async #refresh(spentToken: string) {
    const before = await this.#held();
    if (before.accessToken !== spentToken) return before;
    const grant = { grant_type: "refresh_token", refresh_token: before.refreshToken };
    const tokens = await this.#endpoints.token(grant, before.refreshKey).catch((error) => {
      if (!hasEnded(error)) throw error;
    });
    // Another tab or process may have been quicker, and its tokens may be newer still.
    const now = await this.#held();
    if (now.refreshToken !== before.refreshToken) return now;
    if (tokens) return this.#hold(tokens);
    await this.#forget();
    throw signedOut();
  }

  async #hold(tokens: Tokens) {
    const held: Held = {
      id: this.#id,
      accessToken: tokens.access_token,
      refreshToken: tokens.refresh_token,
      refreshKey: this.#endpoints.connection.newKey(),
      renewAt: Date.now() + tokens.expires_in * 1000 - RENEWED_EARLY_BY,
    };
    await this.#store.write(nameFor(this.#endpoints), held);
    return held;
  }

  async #read(): Promise<Held | null> {
    const held: Held | null = await this.#store.read(nameFor(this.#endpoints));
    return held?.id === this.#id ? held : null;
  }

  async #held() {
    return (await this.#read()) ?? Promise.reject(signedOut());
  }

  async #forget() {
    if (await this.#read()) await this.#store.write(nameFor(this.#endpoints), null);
  }
}

const nameFor = ({ clientId }: Endpoints) => `tokens.${clientId}`;

const hasEnded = (error: unknown) =>
  error instanceof TrunklineError && ["invalid_grant", "invalid_client"].includes(error.code);

const signedOut = () =>
  new TrunklineError({
    status: 401,
    code: "unauthenticated",
    detail: "This sign-in has ended. Sign in again.",
  });
