// The land under a board. A built-in map has real coasts, and a host's own map is an island.

import { jsonAsset } from "../ui/assets.js";
import { svg } from "../ui/view.js";
import { distance, pathOf } from "./geometry.js";

/** @type {Record<string, string[]>} A host can neither replace these maps nor reuse their keys. */
const DRAWN = { transamerica: ["usa", "europe"], "first-journey": ["usa", "europe"] };

/** @type {Map<string, {land: string, borders: string}>} */
const loaded = new Map();

/** If it fails, the board is still playable on an island. @param {Scene["map"]} map */
export async function loadScenery({ title, key }) {
  const name = `${title}-${key}`;
  if (!DRAWN[title]?.includes(key) || loaded.has(name)) return;
  const scenery = await jsonAsset(`scenery/${name}.json`);
  if (scenery) loaded.set(name, scenery);
}

/** @param {Scene} scene */
export function backdrop({ map, ground }) {
  const scenery = loaded.get(`${map.title}-${map.key}`);
  if (!scenery) return island(ground.links);
  return svg`<g transform="scale(${ground.unit.x} ${ground.unit.y})">
    <path class="shallows" d=${scenery.land} />
    <path class="land" d=${scenery.land} />
    <path class="borders" d=${scenery.borders} />
  </g>`;
}

/** @param {Ground["links"]} links */
function island(links) {
  const lengths = links.map(({ from, to }) => distance(from, to)).sort((a, b) => a - b);
  const width = Math.max(0.9 * lengths[lengths.length >> 1], 60);
  return svg`
    <path class="island-shallows" d=${pathOf(links)} stroke-width=${width + 16} />
    <path class="island" d=${pathOf(links)} stroke-width=${width} />
  `;
}
