// What the host has decided for the whole server.

import { redraw } from "../ui/view.js";
import { api } from "./requests.js";
import { recall, remember } from "./storage.js";

const FRESH_FOR = 60_000;

/** @type {Api["Server"] | null} From the last visit, so that the first page need not wait. */
let known = recall("server");
/** @type {{answer: Promise<Api["Server"]>, at: number} | null} */
let asked = null;

export const knownServer = () => known;

export const server = () =>
  asked && Date.now() - asked.at < FRESH_FOR ? asked.answer : refreshServer();

export function refreshServer() {
  const answer = api("GET /v1/server", {}).then(keep);
  asked = { answer, at: Date.now() };
  answer.catch(() => (asked = null));
  return answer;
}

/** @param {Api["Server"]} fresh */
function keep(fresh) {
  known = fresh;
  // A private server's must not outlast a sign-in.
  remember("server", fresh.private ? { ...fresh, announcements: [] } : fresh);
  redraw();
  return fresh;
}
