// Messages that show for a few seconds.

import { icon } from "./icons.js";
import { t, tc } from "./messages.js";
import { html, nothing, redraw, repeat } from "./view.js";

const SHOWN_FOR = 6000;
const MOST_AT_ONCE = 2;

/** @typedef {{message: View, page?: string}} Toast */

/** @type {Toast[]} */
let shown = [];

/** @param {View} message @param {string} [page] One to link to. The toast goes on arriving there. */
export function toast(message, page) {
  const entry = { message, page };
  const others = shown.filter((other) => other.message !== message || other.page !== page);
  shown = [...others, entry].slice(-MOST_AT_ONCE);
  redraw();
  setTimeout(() => dismiss(entry), SHOWN_FOR);
}

/** @param {Toast} entry */
function dismiss(entry) {
  shown = shown.filter((other) => other !== entry);
  redraw();
}

export function toasts() {
  shown = shown.filter(({ page }) => page !== location.pathname);
  return repeat(
    shown,
    (entry) => entry,
    (entry) =>
      html`<p class="toast">
        <span>${entry.message}</span>
        ${entry.page ? html`<a href=${entry.page}>${tc("to open a page", "Open")}</a>` : nothing}
        <button aria-label=${t("Dismiss the message")} @click=${() => dismiss(entry)}>
          ${icon("x")}
        </button>
      </p>`,
  );
}
