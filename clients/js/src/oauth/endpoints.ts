// The OAuth routes, which take forms. Each is safe to repeat, the token route by its key.

import { Connection, type ConnectionOptions, queryOf } from "../connection.js";
import { isWorthRepeating } from "../errors.js";
import { persistently } from "../retrying.js";

const TRIED_FOR = 15_000;

export interface Tokens {
  access_token: string;
  refresh_token: string;
  expires_in: number;
  scope: string;
}

/** What to show the person, who opens `verification_uri` and enters `user_code`. */
export interface DevicePrompt {
  user_code: string;
  verification_uri: string;
  /** With the code in it, for a link or a QR code. */
  verification_uri_complete: string;
  expires_in: number;
}

type Fields = Record<string, string | undefined>;

export class Endpoints {
  readonly connection: Connection;

  constructor(
    url: string,
    readonly clientId: string,
    { fetch, crypto, language }: ConnectionOptions,
  ) {
    this.connection = new Connection(url, { fetch, crypto, language });
  }

  /** One try, since a refresh must look at the store again before the next. */
  token(grant: Fields, key: string, signal?: AbortSignal): Promise<Tokens> {
    return this.#post("token", grant, signal, key);
  }

  authorizeDevice(
    scope: string,
    signal?: AbortSignal,
  ): Promise<DevicePrompt & { device_code: string; interval?: number }> {
    return repeated(() => this.#post("device-authorizations", { scope }, signal), signal);
  }

  revoke(token: string): Promise<unknown> {
    return repeated(() => this.#post("revoke", { token }));
  }

  #post(name: string, fields: Fields, signal?: AbortSignal, key?: string): Promise<any> {
    const form = queryOf({ ...fields, client_id: this.clientId });
    // The generated types describe only JSON bodies.
    const route = `POST /v1/oauth/${name}` as never;
    return this.connection.request(route, {} as never, form as never, { key, signal });
  }
}

export const repeated = <T>(attempt: () => Promise<T>, signal?: AbortSignal) =>
  persistently(attempt, signal, isWorthRepeating, Date.now() + TRIED_FOR);
