// Which part of the board is on the screen.

import { boxAround, clamp } from "./geometry.js";

const MOST_PIXELS_A_UNIT = 3;

/** @typedef {{x: number, y: number, scale: number}} Shot The board's spot at the screen's centre. */

export class Camera {
  /** @type {Shot | null} Null while it shows the whole board, whatever the screen's size. */
  #shot = null;
  /** @type {Box} */
  bounds = { x: 0, y: 0, width: 1, height: 1 };
  width = 1;
  height = 1;
  /** Pixels that the whole board leaves free below it. */
  footroom = 0;

  /** @returns {Shot} */
  get whole() {
    const { x, y, width, height } = this.bounds;
    const room = Math.max(1, this.height - this.footroom);
    const scale = Math.min(this.width / width, room / height, MOST_PIXELS_A_UNIT / 2);
    return { x: x + width / 2, y: y + (height + this.footroom / scale) / 2, scale };
  }

  get isZoomed() {
    return this.#shot !== null;
  }

  get shot() {
    return this.#shot ? this.#withinBounds(this.#shot) : this.whole;
  }

  set shot(shot) {
    this.#shot = shot.scale > 1.01 * this.whole.scale ? this.#withinBounds(shot) : null;
  }

  /** @param {Spot} spot @returns {Spot} */
  toScreen(spot, { x, y, scale } = this.shot) {
    return { x: (spot.x - x) * scale + this.width / 2, y: (spot.y - y) * scale + this.height / 2 };
  }

  /** @param {Spot} pixel @returns {Spot} */
  toBoard(pixel) {
    const { x, y, scale } = this.shot;
    return {
      x: (pixel.x - this.width / 2) / scale + x,
      y: (pixel.y - this.height / 2) / scale + y,
    };
  }

  /**
   * The shot in which what is now at one pixel is at another, at a new scale.
   * @param {Spot} from @param {Spot} to @param {number} wantedScale
   */
  moved(from, to, wantedScale) {
    const { x, y } = this.toBoard(from);
    const scale = clamp(wantedScale, this.whole.scale, MOST_PIXELS_A_UNIT);
    return {
      x: x - (to.x - this.width / 2) / scale,
      y: y - (to.y - this.height / 2) / scale,
      scale,
    };
  }

  /** The closest shot of them all, up to a scale. @param {Spot[]} spots @param {number} mostScale @returns {Shot} */
  framing(spots, mostScale) {
    const { x, y, width, height } = boxAround(spots, 70);
    const scale = Math.min(mostScale, this.width / width, this.height / height);
    return { x: x + width / 2, y: y + height / 2, scale };
  }

  /** @param {Shot} shot @returns {Shot} */
  #withinBounds({ x, y, scale }) {
    const centre = this.whole;
    // A little past the edge, so that nothing is stuck under the zoom buttons.
    const slack = Math.min(60, 400 * Math.max(0, scale / centre.scale - 1));
    const across = Math.max(0, this.bounds.width / 2 - (this.width / 2 - slack) / scale);
    const down = Math.max(0, this.bounds.height / 2 - (this.height / 2 - slack) / scale);
    return {
      x: clamp(x, centre.x - across, centre.x + across),
      y: clamp(y, centre.y - down, centre.y + down),
      scale,
    };
  }
}
