import { icon } from "../ui/icons.js";
import { html } from "../ui/view.js";

/** @param {string} back @param {string} backLabel @param {string} heading @param {string} aside @param {View} tools */
export const tableBar = (back, backLabel, heading, aside, tools) => html`
  <header class="table-bar">
    <a class="button quiet square" href=${back} aria-label=${backLabel}>${icon("arrow-left")}</a>
    <h1>${heading} <small>${aside}</small></h1>
    ${tools}
  </header>
`;
