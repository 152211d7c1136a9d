// Marks that any board can carry.

import { t, tc } from "../ui/messages.js";
import { svg } from "../ui/view.js";
import { along, pathOf, written } from "./geometry.js";

/** A number or a letter, which stays readable on a small screen. @param {Spot} at @param {string | number} text @param {string} kind */
export const tag = (at, text, kind) => svg`
  <g class="tag ${kind}" transform="translate(${written(at)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${kind.includes("costly") ? 2 : 7.5} /><text>${text}</text></g>
  </g>
`;

/** A piece that drops onto the board after a delay. @param {number} delay @param {Spot} at @param {View} piece */
export function arriving(delay, { x, y }, piece) {
  // Not for people. It is set as a property, since the page's policy forbids the attribute.
  const style = `animation-delay: ${delay}ms; transform-origin: ${x}px ${y}px`;
  return svg`<g class="arriving" .style=${style}>${piece}</g>`;
}

/** @typedef {{from: Spot, to: Spot}[]} Lines */

/** The turn that was played and the coach's. @param {Lines} played @param {Lines} better */
export const verdictMarks = (played, better) => svg`
  <path class="verdict-mark better" d=${pathOf(better)} />
  <path class="verdict-mark played" d=${pathOf(played)} />
`;

/** The same words as the review's. @param {Lines} played @param {Lines} better @returns {PlaceName[]} */
export const verdictNames = (played, better) => [
  ...played.slice(-1).map(
    (line) =>
      /** @type {const} */ ({
        at: along(line),
        text: tc("the move that was made", "Played"),
        wanted: true,
        kind: "played",
      }),
  ),
  ...better
    .slice(-1)
    .map(
      (line) =>
        /** @type {const} */ ({ at: along(line), text: t("Better"), wanted: true, kind: "better" }),
    ),
];

/** A ring that draws the eye. @param {Spot} at */
export const beacon = (at) => svg`
  <g class="beacon" transform="translate(${written(at)})"><g><circle r="13" /><circle r="13" /></g></g>
`;
