// Messages that show for a few seconds.

import { html, redraw, repeat } from "./view.js";

const SHOWN_FOR = 6000;
const MOST_AT_ONCE = 2;

/** @type {{message: View}[]} */
let shown = [];

/** @param {View} message */
export function toast(message) {
  const entry = { message };
  shown = [...shown.filter((other) => other.message !== message), entry].slice(-MOST_AT_ONCE);
  redraw();
  setTimeout(() => {
    shown = shown.filter((other) => other !== entry);
    redraw();
  }, SHOWN_FOR);
}

export const toasts = () =>
  repeat(
    shown,
    (entry) => entry,
    ({ message }) => html`<p class="toast">${message}</p>`,
  );
