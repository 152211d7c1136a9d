// Calling the API.

import { credentials, hold } from "./credentials.js";
import { isPassing, noAnswer, refusalIn } from "./refusals.js";

const PATIENCE = 20_000;
const REPEAT_WITHIN = 120_000;
const LONGEST_PAUSE = 10_000;
/** Not for people. A 401 from these says nothing of the token. */
const BY_PASSWORD = ["POST /v1/tokens", "POST /v1/exports"];

/** @type {Map<string, {key: string, at: number}>} So that a second tap is not a second request. */
const unanswered = new Map();
let serverAheadBy = 0;

/** A phone's own clock can be minutes out, and deadlines are by the server's. */
export const serverTime = () => Date.now() + serverAheadBy;

/**
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @param {BodyOf<R>} [body]
 * @param {string} [key] An Idempotency-Key, if the caller keeps it longer than the page lasts.
 * @returns {Promise<ReplyOf<R>>}
 */
export async function api(route, parameters, body, key) {
  const request = JSON.stringify([route, parameters, body]);
  if (route.startsWith("POST")) key ??= keyFor(request);
  try {
    const reply = await send(route, parameters, AbortSignal.timeout(PATIENCE), body, key);
    const text = await reply.text().catch(() => Promise.reject(noAnswer()));
    unanswered.delete(request);
    return text && JSON.parse(text);
  } catch (error) {
    if (!isPassing(error)) unanswered.delete(request);
    throw error;
  }
}

/**
 * The reply as it arrives, for a stream or a file.
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @param {AbortSignal} [signal]
 * @param {unknown} [body]
 * @param {string} [key]
 */
export async function send(route, parameters, signal, body, key) {
  const [method, template] = route.split(" ");
  const token = credentials()?.token;
  const headers = new Headers();
  // Not for people.
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  // Only maps are kept, which holds secret cards off the disk.
  /** @type {RequestCache} */
  const cache = template.includes("/maps/") ? "default" : "no-store";
  const request = { method, headers, cache, signal, body: body ? JSON.stringify(body) : null };
  const reply = await fetch(addressOf(template, parameters), request).catch(() => null);
  if (!reply) throw noAnswer();
  if (cache === "no-store") readClock(reply);
  if (reply.ok) return reply;
  const isSignedOut = reply.status === 401 && !BY_PASSWORD.includes(route);
  if (isSignedOut && token === credentials()?.token) hold(null, false);
  throw await refusalIn(reply);
}

/**
 * Try until there is an answer.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function persistently(attempt, signal, isWorthRepeating = isPassing) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isWorthRepeating(error)) throw error;
      await pause(Math.max(backOff(failures), error.retryAfterSeconds * 1000));
      signal.throwIfAborted();
    }
  }
}

/** With jitter, so that a restarted server's players do not all return at once. @param {number} failures */
export const backOff = (failures) =>
  Math.min(LONGEST_PAUSE, 500 * 2 ** failures) * (0.5 + Math.random() / 2);

/** It is cut short when the network or the player comes back. @param {number} milliseconds */
export async function pause(milliseconds) {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { signal: over.signal });
    document.addEventListener("visibilitychange", resolve, { signal: over.signal });
  });
  over.abort();
}

/** Not `randomUUID`, which a page on plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string} request */
function keyFor(request) {
  const earlier = unanswered.get(request);
  const key = earlier && Date.now() - earlier.at < REPEAT_WITHIN ? earlier.key : newKey();
  unanswered.set(request, { key, at: Date.now() });
  return key;
}

/** @param {string} template @param {object} parameters */
function addressOf(template, parameters) {
  const given = new Map(Object.entries(parameters).filter(([, value]) => value != null));
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = given.get(name);
    given.delete(name);
    return encodeURIComponent(value);
  });
  return given.size ? `${path}?${new URLSearchParams([...given])}` : path;
}

/** @param {Response} reply */
function readClock(reply) {
  // Not for people.
  const ahead = Date.parse(reply.headers.get("Date") ?? "") - Date.now();
  // The header is good only to a second or two.
  if (ahead) serverAheadBy = Math.abs(ahead) > 3000 ? ahead : 0;
}
