// Signing a person in, by authorisation code with PKCE or by the device flow.

import { throwIfAborted } from "../aborting.js";
import { type ConnectionOptions, queryOf } from "../connection.js";
import { isPassing, TrunklineError } from "../errors.js";
import type { Cryptography } from "../platform.js";
import { sleep } from "../retrying.js";
import { memoryStorage, type Store, storeIn, type TextStorage } from "../storage.js";
import { type DevicePrompt, Endpoints, repeated } from "./endpoints.js";
import { Session } from "./session.js";

const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";

export type Scope = "public" | "notify" | "read" | "play" | "organise";

export interface OAuthOptions extends Pick<ConnectionOptions, "fetch" | "crypto" | "language"> {
  clientId: string;
  /** The default is `read`. */
  scopes?: Scope[];
  /** Where the tokens are kept. Without it, they last only as long as the program. */
  storage?: TextStorage;
  /** The server's public URL, if you reach its API by another. */
  issuer?: string;
}

/** Kept while the person is at the consent page. */
interface Pending {
  state: string;
  verifier: string;
  redirectUri: string;
  key: string;
}

export class OAuth {
  readonly #endpoints: Endpoints;
  readonly #store: Store;
  readonly #scope: string;
  readonly #issuer: string;
  readonly #crypto?: Cryptography;
  readonly #pendingName: string;

  constructor(url: string, options: OAuthOptions) {
    const clientId = options.clientId?.trim();
    if (!clientId) throw new TypeError("Give the `clientId` of your app, from Settings › Apps.");
    this.#endpoints = new Endpoints(url, clientId, options);
    this.#store = storeIn(options.storage ?? memoryStorage());
    this.#scope = options.scopes?.join(" ") || "read";
    // Never from the server's metadata, or one server could pass another's consent page off as its own.
    this.#issuer = options.issuer?.trim().replace(/\/+$/, "") ?? this.#endpoints.connection.url;
    this.#crypto = options.crypto;
    this.#pendingName = `signing-in.${clientId}`;
  }

  /** The sign-in that is stored, if there is one. */
  restore() {
    return Session.stored(this.#endpoints, this.#store);
  }

  /** The consent page, to open in the person's own browser. */
  async authorizationUrl(redirectUri: string) {
    const [state, verifier, key] = [0, 1, 2].map(() => this.#endpoints.connection.newKey());
    const query = queryOf({
      response_type: "code",
      client_id: this.#endpoints.clientId,
      redirect_uri: redirectUri,
      scope: this.#scope,
      state,
      code_challenge: await challengeOf(verifier, this.#crypto),
      code_challenge_method: "S256",
    });
    await this.#store.write(this.#pendingName, { state, verifier, redirectUri, key });
    return `${this.#issuer}/oauth/authorize?${query}`;
  }

  /** Give it the whole address to which the browser came back. A refusal throws `access_denied`. */
  async finishSignIn(redirectedTo: string) {
    const answer = fieldsIn(redirectedTo);
    const pending: Pending | null = await this.#store.read(this.#pendingName);
    if (!pending || answer.get("state") !== pending.state)
      throw refusal("wrong_state", "This is not the answer to a sign-in that was begun here.");
    const issuer = answer.get("iss");
    if (issuer?.toLowerCase() !== this.#issuer.toLowerCase())
      throw refusal(
        "wrong_issuer",
        `The answer is from ${issuer ?? "nobody"}, and not from ${this.#issuer}. ` +
          "If that is your server's public URL, give it as the `issuer` option.",
      );
    const error = answer.get("error");
    if (error) throw refusal(error, answer.get("error_description") ?? "It was not allowed.");
    const grant = {
      grant_type: "authorization_code",
      code: answer.get("code"),
      code_verifier: pending.verifier,
      redirect_uri: pending.redirectUri,
    };
    const tokens = await repeated(() => this.#endpoints.token(grant, pending.key));
    const session = await Session.begin(pending.state, tokens, this.#endpoints, this.#store);
    await this.#store.write(this.#pendingName, null);
    return session;
  }

  /** Waits while the person allows it on another device. It throws `access_denied` or `expired_token`. */
  async signInByDevice(
    show: (prompt: DevicePrompt) => unknown,
    { signal }: { signal?: AbortSignal } = {},
  ) {
    const asked = await this.#endpoints.authorizeDevice(this.#scope, signal);
    const { device_code, interval = 5, ...prompt } = asked;
    const [id, key] = [0, 1].map(() => this.#endpoints.connection.newKey());
    const expiresAt = Date.now() + prompt.expires_in * 1000;
    await show(prompt);
    for (let seconds = interval; ;) {
      await sleep(seconds * 1000, signal);
      throwIfAborted(signal);
      try {
        const grant = { grant_type: DEVICE_GRANT, device_code };
        const tokens = await this.#endpoints.token(grant, key, signal);
        return await Session.begin(id, tokens, this.#endpoints, this.#store);
      } catch (error) {
        const code = error instanceof TrunklineError && error.code;
        if (code === "slow_down") seconds += 5;
        else if (isPassing(error) && Date.now() < expiresAt)
          await sleep(error.retryAfterSeconds * 1000, signal);
        else if (code !== "authorization_pending") throw error;
      }
    }
  }
}

const refusal = (code: string, detail: string) => new TrunklineError({ status: 400, code, detail });

async function challengeOf(verifier: string, given?: Cryptography) {
  const bytes = Uint8Array.from(verifier, (character) => character.charCodeAt(0));
  const digest = await (given?.sha256?.(bytes) ??
    globalThis.crypto?.subtle?.digest("SHA-256", bytes));
  if (!digest)
    throw new TypeError("There is no crypto.subtle here. Use https, or give `crypto.sha256`.");
  const base64 = btoa(String.fromCharCode(...new Uint8Array(digest)));
  return base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** React Native's `URL` cannot read a query. */
function fieldsIn(address: string) {
  const fields = new Map<string, string>();
  for (const field of /\?([^#]*)/.exec(address)?.[1].split("&") ?? []) {
    const [name, ...value] = field.split("=");
    try {
      fields.set(name, decodeURIComponent(value.join("=").replace(/\+/g, " ")));
    } catch {
      // A field that cannot be read counts as missing.
    }
  }
  return fields;
}
