// Getting in and out.

import { coalescing } from "trunkline-client";
import { t } from "../ui/messages.js";
import { credentials, hold } from "./credentials.js";
import { Refusal } from "./refusals.js";
import { api } from "./requests.js";
import { forgetAllOf, handOver } from "./storage.js";

/** A cookie, which says that the server's own holds a copy of this browser's token. */
const HINT = "trunkline-remembered=";

export const account = () => credentials()?.account ?? null;

export const isChild = () => account()?.kid === true;

/** Safari erases stored values after a week, and keeps them from a Home Screen app. */
export const recoverAccount = coalescing(async () => {
  if (account() || !document.cookie.includes(HINT)) return;
  const remembered = await api("GET /v1/tokens/remembered", {});
  if (remembered.credentials && !account()) hold(remembered.credentials);
});

/** A newcomer becomes a guest at the first thing that needs an account, and only once. */
export const ensureAccount = coalescing(async () => {
  if (!account()) hold(await api("POST /v1/guests", {}, thisDevice()));
});

/**
 * @param {string} username @param {string} password
 * @param {{bringsGames: boolean, code?: string}} more `bringsGames` is for a guest who has played here.
 */
export async function signIn(username, password, { bringsGames, code }) {
  const before = credentials();
  const guest = before?.account.guest && bringsGames ? before : null;
  const request = { username, password, code, ...thisDevice(), guest_token: guest?.token };
  const given = await api("POST /v1/tokens", {}, request);
  if (guest) handOver(guest.account.id, given.account.id);
  // Or a guest's rivals would wait for ever, and an account's push messages would keep coming here.
  else if (before?.account.guest) await api("POST /v1/me/delete", {}, {}).catch(() => {});
  else if (before) await api("DELETE /v1/tokens/current", {}).catch(() => {});
  hold(given);
  if (before && before.account.id !== given.account.id) forgetAllOf(before.account.id);
}

/** A guest keeps their games, and one who has an account gets no second. @param {Api["Upgrade"]} details */
export async function signUp(details) {
  if (!account()) return hold(await api("POST /v1/accounts", {}, { ...details, ...thisDevice() }));
  await api("POST /v1/me/upgrade", {}, details).then(keepAccount, async (error) => {
    // The guest has signed up already: in another window, or by a request whose answer was lost.
    if (error instanceof Refusal && error.code === "not_a_guest") await refreshAccount();
    if (account()?.username !== details.username || account()?.guest) throw error;
  });
}

/** @param {Api["FirstAdmin"]} details */
export const signUpAsFirstAdmin = async (details) =>
  hold(await api("POST /v1/setup/account", {}, { ...details, ...thisDevice() }));

export async function signOut() {
  await api("DELETE /v1/tokens/current", {});
  leave();
}

/** For a token that cannot be revoked. */
export async function forgetAccount() {
  await api("DELETE /v1/tokens/remembered", {});
  leave();
}

/** @param {string | null} password */
export async function deleteAccount(password) {
  await api("POST /v1/me/delete", {}, { password });
  leave();
}

/** @param {Api["AccountChanges"]} changes */
export const changeAccount = (changes) => api("PATCH /v1/me", {}, changes).then(keepAccount);

/** It also renews the cookie. */
export async function refreshAccount() {
  const fresh = await api("PUT /v1/tokens/remembered", {});
  keepAccount(fresh);
  return fresh;
}

function leave() {
  const leaver = account();
  hold(null);
  if (leaver) forgetAllOf(leaver.id);
}

const thisDevice = () => ({ device: deviceName(), remember: true });

/** @param {Api["Account"]} fresh */
function keepAccount(fresh) {
  const held = credentials();
  if (held?.account.id === fresh.id) hold({ ...held, account: fresh });
}

/** For the list of devices, where a whole User-Agent would be unreadable. */
function deviceName() {
  /** Each list has first the names whose User-Agent holds a later one too. */
  const found = (/** @type {string[]} */ names) =>
    names.find((name) => navigator.userAgent.includes(name));
  // Not for people to translate: these are brands.
  const browser = found(["Edg", "Firefox", "Chrome", "Safari"])?.replace("Edg", "Edge");
  // Not for people to translate either.
  const system = found(["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"]);
  if (!system) return browser ?? t("A browser");
  return browser
    ? t("{browser} on {system}", { browser, system })
    : t("A browser on {system}", { system });
}
