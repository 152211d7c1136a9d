// The pieces of the First Journey board.

import { along, degrees, distance, pathOf, written } from "../../board/geometry.js";
import { letterOf } from "../../ui/seats.js";
import { svg } from "../../ui/view.js";
import { SHAPES } from "./cards.js";
import { CITY_RADIUS, TRACK_WIDTH } from "./layout.js";

/** @typedef {import("./layout.js").Track} Track */

const GAP = 3;

/** A space for each train. @param {Track} track @param {string} kind @param {View} content */
function spaces(track, kind, content) {
  const pitch = distance(track.from, track.to) / track.length;
  const angle = degrees(track.from, track.to);
  const each = Array.from({ length: track.length }, (_, index) => {
    const at = along(track, (index + 0.5) / track.length);
    return svg`<g transform="translate(${written(at)})">
      <rect
        transform="rotate(${angle})" rx=${kind.includes("claimed") ? TRACK_WIDTH / 2 : 3}
        x=${(GAP - pitch) / 2} y=${-TRACK_WIDTH / 2} width=${Math.max(1, pitch - GAP)} height=${TRACK_WIDTH}
      />
      ${content}
    </g>`;
  });
  return svg`<g class="route ${kind}">${each}</g>`;
}

/** @param {Track} track @param {string} colour */
export const freeRoute = (track, colour) =>
  spaces(track, `hue-${colour}`, svg`<path d=${SHAPES[colour] ?? ""} />`);

/** Its trains are rounded, coupled and lettered. @param {Track} track @param {number} seat */
export const claimedRoute = (track, seat) => svg`
  <path class="coupling" d=${pathOf([track])} />
  ${spaces(track, `claimed seat-${seat}`, svg`<text>${letterOf(seat)}</text>`)}
`;

/** @param {string} kind @param {{from: Spot, to: Spot}[]} lines */
export const glow = (kind, lines) => svg`<path class="glow ${kind}" d=${pathOf(lines)} />`;

/** @param {import("./layout.js").City} city @param {boolean} isWanted @param {boolean} showsCoast */
export const city = ({ at, coast }, isWanted, showsCoast) => svg`
  <g class="station ${isWanted ? "wanted" : ""}" transform="translate(${written(at)})">
    <circle r=${CITY_RADIUS} />
    ${showsCoast && coast ? svg`<text>${coast[0].toUpperCase()}</text>` : null}
  </g>
`;

/** @param {Spot[]} ends */
export function ticketArc([from, to]) {
  const middle = along({ from, to });
  const lift = Math.sign(to.x - from.x || 1) * 0.16;
  const bend = { x: middle.x + lift * (to.y - from.y), y: middle.y - lift * (to.x - from.x) };
  const course = `M${written(from)}Q${written(bend)} ${written(to)}`;
  return svg`<g class="ticket-arc"><path d=${course} /><path d=${course} /></g>`;
}

/** @param {Spot} at @param {string | number} text @param {string} kind */
export const tag = (at, text, kind) => svg`
  <g class="tag ${kind}" transform="translate(${written(at)}) scale(1.9)">
    <circle r="7.5" /><text>${text}</text>
  </g>
`;
