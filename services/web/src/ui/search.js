// A box that searches a page's list as one types. The address holds the search that is shown.

import { t } from "./messages.js";
import { reload } from "./router.js";
import { html, live, nothing } from "./view.js";

const LONGEST = 100;
const TYPING_PAUSE = 250;

/** It runs ahead of the address. */
let typed = "";
let pausing = 0;

/** @param {Visit} visit */
export function searchOf({ query, isReload }) {
  const search = (query.get("search") ?? "").slice(0, LONGEST);
  if (!isReload) typed = search;
  return search;
}

/** @param {string | false} apology If nothing was found. */
export const searchBox = (apology) => html`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${LONGEST}
      .value=${live(typed)}
      @input=${onTyping}
    />
    <div role="status">${apology ? html`<p class="empty">${apology}</p>` : nothing}</div>
  </div>
`;

/** @param {{target: HTMLInputElement}} event */
function onTyping({ target }) {
  typed = target.value;
  clearTimeout(pausing);
  pausing = setTimeout(() => {
    if (!target.isConnected) return;
    const search = typed.trim();
    const address = search ? `?${new URLSearchParams({ search })}` : location.pathname;
    history.replaceState(history.state, "", address);
    reload();
  }, TYPING_PAUSE);
}
