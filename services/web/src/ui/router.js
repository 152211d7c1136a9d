// Moving between pages without loading the document again.

import { coalescing } from "trunkline-client";
import { forgetListings } from "../api/listing.js";
import { isPassing, Refusal } from "../api/refusals.js";
import { pause } from "../api/requests.js";
import { server } from "../api/server.js";
import { account, recoverAccount } from "../api/session.js";
import { failurePage, suspendedPage } from "./failure-page.js";
import { absorbStep, closeLayers, isOnExtraEntry } from "./layers.js";
import { t } from "./messages.js";
import { drawNow, focus, redraw } from "./view.js";

/** @typedef {(visit: Visit) => Promise<Page>} Opener */

const RETRY_AFTER = 3000;
const RELOAD_EVERY = 15_000;

/** @type {Record<string, Opener>} */
let routes = {};
let leaving = new AbortController();
/** @type {{page: Page | null, key: string, isLoading: boolean}} A new `key` discards typed text. */
const current = { page: null, key: "", isLoading: false };

export const visiting = () => current;

/** @param {Record<string, Opener>} table */
export function startRouter(table) {
  routes = table;
  addEventListener("popstate", () => absorbStep() || openCurrent());
  addEventListener("click", followLink);
  return openCurrent();
}

/** @param {string} address */
export function navigate(address, { replace = false } = {}) {
  const isHere = new URL(address, location.href).href === location.href;
  if (!isHere)
    history[replace || isOnExtraEntry() ? "replaceState" : "pushState"](null, "", address);
  closeLayers();
  current.isLoading = true;
  redraw();
  return openCurrent();
}

/** Fetch the page's data again. Its scrolling, focus and typed text stay. */
export const reload = coalescing(() => openCurrent({ isReload: true }));

/** For a page of other people's doings, of which no stream tells. @param {AbortSignal} signal */
export function reloadNowAndThen(signal) {
  if (signal.aborted) return;
  const reloadIfSeen = () => document.hidden || reload();
  const timer = setInterval(reloadIfSeen, RELOAD_EVERY);
  document.addEventListener("visibilitychange", reloadIfSeen, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

async function openCurrent({ isReload = false } = {}) {
  isReload &&= keyNow() === current.key;
  if (!isReload) forgetListings();
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const page = await open(signal, isReload).catch(async (error) => {
    // It may be that the server is private.
    if (error?.status === 401) await server().catch(() => {});
    const failure = failed(error, signal);
    // It is tried again shortly, and meanwhile an old page is better than none.
    return isReload && isPassing(error) && keyNow() === current.key ? current.page : failure;
  });
  if (signal.aborted) return;
  const key = keyNow();
  const isNew = Boolean(current.page) && key !== current.key;
  Object.assign(current, { page, key, isLoading: false });
  drawNow();
  if (isNew) {
    scrollTo(0, 0);
    focus("main");
  }
}

const keyNow = () => `${location.pathname} ${account()?.id}`;

/** @param {AbortSignal} signal @param {boolean} isReload */
async function open(signal, isReload) {
  await recoverAccount();
  for (const [pattern, opener] of Object.entries(routes)) {
    const found = location.pathname.match(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    if (!found) continue;
    const parts = Object.entries(found.groups ?? {});
    const params = Object.fromEntries(parts.map(([name, part]) => [name, decoded(part)]));
    return opener({ params, query: new URLSearchParams(location.search), signal, isReload });
  }
  return failurePage(404);
}

/** @param {string} part */
const decoded = (part) => new URLSearchParams(`part=${part}`).get("part") ?? "";

/** @param {unknown} error @param {AbortSignal} signal */
function failed(error, signal) {
  if (!(error instanceof Refusal)) {
    if (!signal.aborted) reportError(error);
    return failurePage(500, t("This page could not be shown. Try loading it again."));
  }
  if (error.isSuspension) return suspendedPage(error.message);
  if (error.isPassing) pause(RETRY_AFTER).then(() => signal.aborted || reload());
  return failurePage(error.status, error.message);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || isModified) return;
  if (link.origin !== location.origin || link.target || link.download) return;
  event.preventDefault();
  navigate(link.href);
}
