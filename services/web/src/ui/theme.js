import { recall, remember } from "../api/storage.js";

/** @returns {string} `light`, `dark`, or `auto` to follow the device. */
export const theme = () => recall("theme") ?? "auto";

/** @param {string} chosen */
export function chooseTheme(chosen) {
  remember("theme", chosen);
  applyTheme();
}

export function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

// Not for people.
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
