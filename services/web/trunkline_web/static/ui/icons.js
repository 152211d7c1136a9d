import { html } from "./view.js";

const SHEET = new URL("../vendor/lucide/icons.svg", import.meta.url).href;

/** @param {string} name One that tools/vendor.js lists. */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="${SHEET}#${name}" /></svg>`;
