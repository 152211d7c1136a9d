// Calling the API as whoever is signed in. A tap gets one try, so that a failure shows at once.

import { Connection, isPassing } from "trunkline-client";
import { language } from "../ui/messages.js";
import { credentials, hold } from "./credentials.js";
import { Refusal } from "./refusals.js";

export { pause, persistently } from "trunkline-client";

const REPEAT_WITHIN = 120_000;
/** Not for people. A 401 from these says nothing of the token. */
const BY_PASSWORD = ["POST /v1/tokens", "POST /v1/exports"];

/** @type {Map<string, {key: string, at: number}>} So that a second tap is not a second request. */
const unanswered = new Map();

export const connection = new Connection(location.origin, {
  token: {
    current: () => credentials()?.token,
    refused(token, route) {
      if (!BY_PASSWORD.includes(route) && token === credentials()?.token) hold(null, false);
      return false;
    },
  },
  language,
  errorOf: (failure) => new Refusal(failure),
});

export const serverTime = () => connection.serverTime();

/**
 * @template {Route} R
 * @param {R} route
 * @param {ParametersOf<R>} parameters
 * @param {BodyOf<R>} [body]
 * @returns {Promise<ReplyOf<R>>}
 */
export async function api(route, parameters, body) {
  const request = JSON.stringify([route, parameters, body]);
  const key = route.startsWith("POST") ? keyFor(request) : undefined;
  try {
    const reply = await connection.request(route, parameters, body, { key });
    unanswered.delete(request);
    return reply;
  } catch (error) {
    if (!isPassing(error)) unanswered.delete(request);
    throw error;
  }
}

/** The reply as it arrives, for a file. @type {Connection["send"]} */
export const send = (...request) => connection.send(...request);

/** @param {string} request */
function keyFor(request) {
  const earlier = unanswered.get(request);
  const isRepeat = earlier && Date.now() - earlier.at < REPEAT_WITHIN;
  const key = isRepeat ? earlier.key : connection.newKey();
  unanswered.set(request, { key, at: Date.now() });
  return key;
}
