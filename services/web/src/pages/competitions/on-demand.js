// The pages of ladders and tournaments are fetched when first needed, so a first visit is quicker.

import { once } from "../../api/catalogue.js";
import { noAnswer } from "../../api/refusals.js";
import { addressOfAsset } from "../../ui/assets.js";

/** @param {keyof typeof import("./competition-pages.js")} name */
export const openLater = (name) => async (/** @type {Visit} */ visit) =>
  (await once("competition-pages", load))[name](visit);

async function load() {
  // A browser never tries a failed import again. So the file is fetched first, into its cache.
  const reply = await fetch(addressOfAsset("built/competition-pages.js")).catch(() => null);
  if (!reply?.ok || !(await reply.blob().catch(() => null))) throw noAnswer();
  const isOfANewerEdition = reply.headers.get("Cache-Control") === "no-store";
  const isJustLoaded = performance.getEntriesByType("navigation")[0]?.name === location.href;
  // It would not fit the code that is running.
  if (isOfANewerEdition && !isJustLoaded) await new Promise(() => location.reload());
  return import("./competition-pages.js");
}
