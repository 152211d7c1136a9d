/**
 * Lay each map out once. An upright phone has height to spare, so there the board is made taller.
 * @template {object} GameMap, Layout
 * @param {number} stretch
 * @param {(map: GameMap, stretch: number) => Layout} layOut
 */
export function keptLayouts(stretch, layOut) {
  /** @type {WeakMap<GameMap, Layout>[]} */
  const [wide, upright] = [new WeakMap(), new WeakMap()];
  return (/** @type {GameMap} */ map) => {
    const kept = innerHeight > 1.3 * innerWidth ? upright : wide;
    const layout = kept.get(map) ?? layOut(map, kept === upright ? stretch : 1);
    kept.set(map, layout);
    return layout;
  };
}
