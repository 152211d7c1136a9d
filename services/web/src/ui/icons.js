import { html } from "./view.js";

/** The page holds them all. @param {string} name One that tools/build.js lists. */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}" /></svg>`;
