// One try at one request.

import { throwIfAborted, within } from "./aborting.js";
import { type Failure, failureIn, NO_ANSWER, TrunklineError } from "./errors.js";
import { type Cryptography, type Fetch, isReactNative, newKey } from "./platform.js";
import type { Awaitable, BodyOf, ParametersOf, ReplyOf, Route } from "./types.js";

const PATIENCE = 20_000;
/** A refresh whose reply was lost long ago gives a token that has itself expired. */
const MOST_RENEWALS = 2;

/** For a token that can change, such as an OAuth session's. */
export interface TokenSource {
  current(): Awaitable<string | undefined>;
  /** Called at a 401. It returns whether there is now another token to try. */
  refused(token: string, route: Route): Awaitable<boolean>;
}

export interface ConnectionOptions {
  token?: string | TokenSource;
  /** Sent as `Accept-Language`. A browser sends its own if this is not given. */
  language?: string;
  fetch?: Fetch;
  crypto?: Cryptography;
  /** Whether `fetch` gives a reply as it arrives. If not, as in React Native, feeds use long polls. */
  streams?: boolean;
  /** Makes the errors, for an app that has a subclass of its own. */
  errorOf?: (failure: Failure) => TrunklineError;
}

export interface RequestOptions {
  signal?: AbortSignal;
  /** The `Idempotency-Key`. */
  key?: string;
  /** How many milliseconds a reply may take. */
  patience?: number;
}

export class Connection {
  readonly url: string;
  readonly streams: boolean;
  readonly errorOf: (failure: Failure) => TrunklineError;
  readonly #options: ConnectionOptions;
  #serverAheadBy = 0;

  constructor(url: string, options: ConnectionOptions = {}) {
    if (!/^https?:\/\/[^/?#]/i.test(url?.trim()))
      throw new TypeError(
        `The server's address must begin with http:// or https://, unlike ${url}`,
      );
    this.url = url.trim().replace(/\/+$/, "");
    this.streams = options.streams ?? !isReactNative();
    this.errorOf = options.errorOf ?? ((failure) => new TrunklineError(failure));
    this.#options = options;
  }

  /** A phone's own clock can be minutes out, and deadlines are by the server's. */
  serverTime() {
    return Date.now() + this.#serverAheadBy;
  }

  newKey() {
    return newKey(this.#options.crypto);
  }

  /** Tries once, and gives the reply's JSON. */
  async request<R extends Route>(
    route: R,
    parameters: ParametersOf<R>,
    body?: BodyOf<R>,
    { signal, key, patience = PATIENCE }: RequestOptions = {},
  ): Promise<ReplyOf<R>> {
    const attempt = within(signal);
    const timer = setTimeout(() => attempt.abort(), patience);
    try {
      const reply = await this.send(route, parameters, body, { signal: attempt.signal, key });
      if (/^image|csv|calendar|ndjson|event-stream/.test(reply.headers.get("Content-Type") ?? ""))
        throw new TypeError(`${route} does not give JSON, so read it with \`send\`.`);
      // What is not JSON was cut short, or is from something in the way, such as a hotel's page.
      return await reply
        .text()
        .then((text) => JSON.parse(text || "null"))
        .catch((cause) => Promise.reject(this.errorOf({ status: NO_ANSWER, cause })));
    } catch (error) {
      throwIfAborted(signal);
      throw attempt.signal.aborted ? this.errorOf({ status: NO_ANSWER, cause: error }) : error;
    } finally {
      clearTimeout(timer);
      attempt.abort();
    }
  }

  /** Tries once, and gives the reply as it arrives. It is for a picture or a file. */
  async send<R extends Route>(
    route: R,
    parameters: ParametersOf<R>,
    body?: unknown,
    { signal, key }: Omit<RequestOptions, "patience"> = {},
  ): Promise<Response> {
    const { token: source, language, fetch = globalThis.fetch } = this.#options;
    const [method, template] = route.split(" ");
    const address = this.#addressOf(template, parameters);
    const isForm = typeof body === "string";
    const headers: Record<string, string> = {};
    if (key) headers["Idempotency-Key"] = key;
    if (language) headers["Accept-Language"] = language;
    if (body) headers["Content-Type"] = `application/${isForm ? "x-www-form-urlencoded" : "json"}`;
    const request: RequestInit = { method, headers, signal };
    if (body) request.body = isForm ? body : JSON.stringify(body);
    // Only maps are kept, which holds secret cards off the disk. React Native would obey by adding
    // to the query, which the server refuses.
    const isKept = template.includes("/maps/");
    if (!isKept && !isReactNative()) request.cache = "no-store";
    for (let renewals = 0; ; renewals++) {
      const token = typeof source === "object" ? await source?.current() : source?.trim();
      if (token) headers.Authorization = `Bearer ${token}`;
      const reply = await fetch(address, request).catch((cause) => {
        throwIfAborted(signal);
        throw this.errorOf({ status: NO_ANSWER, cause });
      });
      if (!isKept) this.#readClock(reply);
      if (reply.ok) return reply;
      const failure = await failureIn(reply);
      const isRenewable = reply.status === 401 && typeof source === "object" && token;
      if (!isRenewable || renewals === MOST_RENEWALS || !(await source.refused(token, route)))
        throw this.errorOf(failure);
    }
  }

  #addressOf(template: string, parameters: object) {
    const given: Record<string, unknown> = { ...parameters };
    const path = template.replace(/\{(\w+)\}/g, (_, name) => {
      const value = encoded(given[name] ?? "");
      delete given[name];
      // Each of these would lead to another route.
      if (!/^\.{0,2}$/.test(value)) return value;
      throw this.errorOf({ status: 404, code: "not_found", detail: `\`${name}\` names nothing.` });
    });
    const query = queryOf(given);
    return this.url + path + (query && `?${query}`);
  }

  #readClock(reply: Response) {
    const ahead = Date.parse(reply.headers.get("Date") ?? "") - Date.now();
    // The header is good only to a second or two.
    if (ahead) this.#serverAheadBy = Math.abs(ahead) > 3000 ? ahead : 0;
  }
}

/** React Native has only part of `URLSearchParams`. */
export const queryOf = (fields: Record<string, unknown>) =>
  Object.entries(fields)
    .flatMap(([name, value]) => (value == null ? [] : `${name}=${encoded(value)}`))
    .join("&");

/** Half of a surrogate pair, as left by cutting text short, cannot be encoded. */
const encoded = (value: unknown) =>
  encodeURIComponent(String(value).replace(/[\uD800-\uDFFF]/gu, "\uFFFD"));
