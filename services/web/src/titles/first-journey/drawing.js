// The pieces of the First Journey board.

import { along, degrees, distance, pathThrough, written } from "../../board/geometry.js";
import { tc } from "../../ui/messages.js";
import { letterOf } from "../../ui/seats.js";
import { svg } from "../../ui/view.js";
import { SHAPES } from "./cards.js";
import { CITY_RADIUS, TRACK_WIDTH } from "./layout.js";

/** @typedef {import("./layout.js").Track} Track */

const GAP = 3;
/** @type {Record<string, string>} */
const COASTS = { west: tc("west, in one letter", "W"), east: tc("east, in one letter", "E") };

/** One for each train. @param {Track} track @param {(length: number, angle: number) => View} space */
function spaces(track, space) {
  const length = Math.max(1, distance(track.from, track.to) / track.length - GAP);
  return Array.from({ length: track.length }, (_, index) => {
    const at = along(track, (index + 0.5) / track.length);
    return svg`<g transform="translate(${written(at)})">${space(length, degrees(track.from, track.to))}</g>`;
  });
}

/** From city to city. @param {string} kind @param {Track[]} tracks */
export const courses = (kind, tracks) =>
  svg`<path class=${kind} d=${tracks.map(({ course }) => pathThrough(course)).join("")} />`;

/** One that is not `isWanted` is slim and pale, so that the eye passes over it. @param {Track} track @param {string} colour @param {boolean} isWanted */
export function freeRoute(track, colour, isWanted) {
  const width = isWanted ? TRACK_WIDTH + 1 : TRACK_WIDTH - 4;
  const space = (/** @type {number} */ length, /** @type {number} */ angle) => svg`
    <rect transform="rotate(${angle})" rx="3" x=${-length / 2} y=${-width / 2} width=${length} height=${width} />
    <path d=${SHAPES[colour] ?? ""} transform="scale(${width / 14})" />
  `;
  return svg`<g class="route hue-${colour} ${isWanted ? "wanted" : ""}">${spaces(track, space)}</g>`;
}

/** Its trains are rounded and lettered, on a line of their owner's colour. @param {Track} track @param {number} seat @param {boolean} isMine */
export function claimedRoute(track, seat, isMine) {
  const width = isMine ? TRACK_WIDTH + 3 : TRACK_WIDTH - 1;
  const train = (/** @type {number} */ length, /** @type {number} */ angle) => svg`
    <rect transform="rotate(${angle})" rx="7" x=${-length / 2} y=${-width / 2} width=${length} height=${width} />
    <text>${letterOf(seat)}</text>
  `;
  return svg`<g class="trains seat-${seat} ${isMine ? "mine" : ""}">${courses("line", [track])}${spaces(track, train)}</g>`;
}

/** @param {import("./layout.js").City} city @param {{isWanted: boolean, numbers: string, showsCoast: boolean}} how */
export const city = ({ at, coast }, { isWanted, numbers, showsCoast }) => svg`
  <g class="station ${isWanted ? "wanted" : ""} ${showsCoast && coast ? "coast" : ""}" transform="translate(${written(at)})">
    <g>
      <circle r=${isWanted ? CITY_RADIUS + 4 : CITY_RADIUS - (showsCoast && coast ? 0 : 3)} />
      <text class=${numbers.length > 1 ? "crowded" : ""}>${numbers || (showsCoast && coast ? COASTS[coast] : "")}</text>
    </g>
  </g>
`;

/** Light that runs along a line just completed. @param {Track[]} way @param {string} start A city's id. */
export function triumph(way, start) {
  let here = start;
  const spots = way.flatMap(({ between, course }) => {
    const isForwards = between[0] === here;
    here = between[isForwards ? 1 : 0];
    return isForwards ? course : course.toReversed();
  });
  const line = pathThrough(spots);
  return svg`<g class="triumph"><path d=${line} pathLength="1" /><path d=${line} pathLength="1" /></g>`;
}
