// Drawing. Pages keep their state in plain variables, and call `redraw` when it changes.
//
// lit-html puts every value in as text or as an attribute's value, so no player's text is markup.

import { render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";

export { guard } from "lit-html/directives/guard.js";
export { keyed } from "lit-html/directives/keyed.js";
export { live } from "lit-html/directives/live.js";
export { repeat } from "lit-html/directives/repeat.js";
export { html, nothing, render, svg } from "lit-html";

/** @type {() => View} */
let root = () => null;
let isDue = false;
let changes = 0;

/** @param {() => View} view */
export function showInBody(view) {
  root = view;
  drawNow();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(drawNow);
}

export function drawNow() {
  isDue = false;
  changes++;
  drawClocks();
}

/** A costly view that shows no time. It is kept while only the clocks are drawn again. @param {() => View} view */
export const timeless = (view) => guard([changes], view);

export function drawClocks() {
  const focused = document.activeElement;
  render(root(), document.body);
  // Or a keyboard's place would be lost whenever the button that it pressed goes away.
  if (focused && !focused.isConnected) refocus();
}

export const refocus = () => focus(".board .view", "main");

/** On the first of these that is on the page. @param {string[]} selectors */
export function focus(...selectors) {
  const found = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  /** @type {HTMLElement | undefined} */ (found)?.focus({ preventScroll: true });
}
