// Panels and dialogs, which Back closes instead of leaving the page.
//
// Opening one adds an entry to the history, for Back to use up. Closing one by its own button leaves
// the entry, as removing it is asynchronous and would race with the player's next tap. So a spare
// entry is used again, replaced by the next page, or stepped over.

/** @type {Set<() => void>} */
const closers = new Set();

export const isOnExtraEntry = () => history.state === "extra";
const extraAddress = () => (isOnExtraEntry() ? location.href : null);
let extraAt = extraAddress();

/** @param {() => void} close It must call `forgetLayer`. */
export function openLayer(close) {
  closers.add(close);
  if (!isOnExtraEntry()) history.pushState("extra", "");
  extraAt = location.href;
}

/** @param {() => void} close */
export const forgetLayer = (close) => closers.delete(close);

/** Whenever the history's current entry changes. */
export function closeLayers() {
  extraAt = extraAddress();
  for (const close of closers) close();
}

/** After Back or Forward: whether it only left an extra entry, so that the page stays. */
export function absorbStep() {
  const [hasStayed, wasSpare] = [extraAt === location.href, !closers.size];
  closeLayers();
  if (hasStayed && wasSpare) history.back();
  return hasStayed;
}
