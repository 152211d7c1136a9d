import { html } from "../ui/view.js";

/** A title's picture. @param {string} title @param {"thumbnail" | "banner"} kind */
export const cover = (title, kind) =>
  html`<img
    class=${kind}
    alt=""
    src=${new URL(`../titles/${title}/cover.svg`, import.meta.url).href}
  />`;
