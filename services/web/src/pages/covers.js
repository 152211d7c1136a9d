import { addressOfAsset } from "../ui/assets.js";
import { html } from "../ui/view.js";

/** A title's picture. @param {string} title @param {"thumbnail" | "banner"} kind */
export const cover = (title, kind) =>
  html`<img class=${kind} alt="" src=${addressOfAsset(`covers/${title}.svg`)} />`;
