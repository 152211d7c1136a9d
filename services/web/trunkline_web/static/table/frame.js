import { mapName, shortName } from "../titles/describing.js";
import { icon } from "../ui/icons.js";
import { html } from "../ui/view.js";

/** @param {string} back @param {string} backLabel @param {Title} title @param {Game} game @param {View} tools */
export const tableBar = (back, backLabel, title, game, tools) => html`
  <header class="table-bar">
    <a class="button quiet square" href=${back} aria-label=${backLabel}>${icon("arrow-left")}</a>
    <h1>${shortName(title)} <small>${mapName(title, game)}</small></h1>
    ${tools}
  </header>
`;
