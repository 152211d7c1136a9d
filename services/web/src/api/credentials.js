// The token of whoever is signed in, shared by all of the browser's tabs.

import { recall, remember, whenAnotherTabChanges } from "./storage.js";

/** @typedef {(change: {here: boolean}) => void} Listener `here` if this tab asked for it. */

/** @type {Api["Credentials"] | null} */
let held = recall("credentials");
/** @type {Listener[]} */
const listeners = [];
let isSignedOutUnasked = false;

whenAnotherTabChanges("credentials", () => adopt(recall("credentials"), false));

export const credentials = () => held;

/** By another tab or another device, while this page was open. */
export const wasSignedOut = () => isSignedOutUnasked;

/** @param {Api["Credentials"] | null} given @param {boolean} here */
export function hold(given, here = true) {
  remember("credentials", given);
  adopt(given, here);
}

/** @param {Listener} listener */
export function whenAccountChanges(listener) {
  listeners.push(listener);
}

/** @param {Api["Credentials"] | null} given @param {boolean} here */
function adopt(given, here) {
  const isAnother = given?.token !== held?.token;
  if (isAnother) isSignedOutUnasked = !given && !here;
  held = given;
  if (isAnother) for (const listener of listeners) listener({ here });
}
