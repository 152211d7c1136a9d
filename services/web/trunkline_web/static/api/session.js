// Getting in and out.

import { t } from "../ui/messages.js";
import { coalescing } from "./coalescing.js";
import { credentials, hold } from "./credentials.js";
import { api } from "./requests.js";

export const account = () => credentials()?.account ?? null;

/** A newcomer becomes a guest at the first thing that needs an account, and only once. */
export const ensureAccount = coalescing(async () => {
  if (!account()) hold(await api("POST /v1/guests", {}, { device: deviceName() }));
});

/** @param {string} username @param {string} password */
export async function signIn(username, password) {
  await switchTo(await api("POST /v1/tokens", {}, { username, password, device: deviceName() }));
}

/** A guest keeps their games. @param {Api["Upgrade"]} details */
export async function signUp(details) {
  if (account()?.guest) keepAccount(await api("POST /v1/me/upgrade", {}, details));
  else await switchTo(await api("POST /v1/accounts", {}, { ...details, device: deviceName() }));
}

export async function signOut() {
  await api("DELETE /v1/tokens/current", {});
  hold(null);
}

/** @param {string | null} password */
export async function deleteAccount(password) {
  await api("POST /v1/me/delete", {}, { password });
  hold(null);
}

export async function refreshAccount() {
  const fresh = await api("GET /v1/me", {});
  keepAccount(fresh);
  return fresh;
}

/** The last account is signed out, or its push messages would keep coming here. @param {Api["Credentials"]} given */
async function switchTo(given) {
  if (account()) await api("DELETE /v1/tokens/current", {}).catch(() => {});
  hold(given);
}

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
