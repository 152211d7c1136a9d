import { boxAround, clamp } from "./geometry.js";

/** Of an upright screen's height, for the bar, the players and the controls. */
const PIXELS_AROUND_THE_BOARD = 330;
const BOARDS_SHARE_OF_A_WIDE_SCREEN = 0.66;

/**
 * Lay each map out once for each shape of screen. Where there is height to spare, as on an upright
 * phone, the board is made taller.
 * @template {object} GameMap, Layout
 * @param {{upright: number, wide: number}} mostStretch
 * @param {(map: GameMap) => Spot[]} spotsOf
 * @param {(map: GameMap, stretch: number) => Layout} layOut
 */
export function keptLayouts(mostStretch, spotsOf, layOut) {
  /** @type {WeakMap<GameMap, {box: Box, layouts: Map<number, Layout>}>} */
  const kept = new WeakMap();
  return (/** @type {GameMap} */ map) => {
    const { box, layouts } = kept.get(map) ?? {
      box: boxAround(spotsOf(map), 0),
      layouts: new Map(),
    };
    kept.set(map, { box, layouts });
    const [room, most] =
      innerHeight > innerWidth
        ? [(innerHeight - PIXELS_AROUND_THE_BOARD) / innerWidth, mostStretch.upright]
        : [innerHeight / (BOARDS_SHARE_OF_A_WIDE_SCREEN * innerWidth), mostStretch.wide];
    const stretch = Math.round(10 * clamp((room * box.width) / box.height || 1, 1, most)) / 10;
    if (!layouts.has(stretch)) layouts.set(stretch, layOut(map, stretch));
    return /** @type {Layout} */ (layouts.get(stretch));
  };
}
