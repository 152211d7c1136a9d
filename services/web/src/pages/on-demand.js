// Pages that a first game does not need are fetched when first opened, so a first visit is quicker.

import { once } from "../api/catalogue.js";
import { noAnswer } from "../api/refusals.js";
import { addressOfAsset } from "../ui/assets.js";

export const later = () => once("later-pages", load);

/** @param {keyof typeof import("./later-pages.js") & `open${string}`} name */
export const openLater = (name) => async (/** @type {Visit} */ visit) =>
  (await later())[name](visit);

async function load() {
  // A browser never tries a failed import again. So the file is fetched first, into its cache.
  const reply = await fetch(addressOfAsset("built/later-pages.js")).catch(() => null);
  if (!reply?.ok || !(await reply.blob().catch(() => null))) throw noAnswer();
  const isOfANewerEdition = reply.headers.get("Cache-Control") === "no-store";
  const isJustLoaded = performance.getEntriesByType("navigation")[0]?.name === location.href;
  // It would not fit the code that is running.
  if (isOfANewerEdition && !isJustLoaded) await new Promise(() => location.reload());
  return import("./later-pages.js");
}
