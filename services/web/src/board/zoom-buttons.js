// The buttons for zooming. They take a corner in which the whole board has nothing to hide.

import { iconButton } from "../ui/buttons.js";
import { t } from "../ui/messages.js";
import { html, nothing } from "../ui/view.js";
import { crossings } from "./geometry.js";

/** With its margin, in pixels. */
const BUTTON_SIZE = 40;
export const ZOOM_STEP = 1.6;
const CORNERS = [
  { isRight: true, isLow: true },
  { isRight: false, isLow: true },
  { isRight: true, isLow: false },
  { isRight: false, isLow: false },
];

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {(typeof CORNERS)[number]} Corner */

/**
 * Where no corner is empty, the camera is told to leave as little room at the foot as empties one.
 * @param {Camera} camera @param {Ground} ground
 */
export function findCorner(camera, { links, reach }) {
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    camera.footroom = share * BUTTON_SIZE;
    const { whole } = camera;
    const lines = links.map(({ from, to }) => ({
      from: camera.toScreen(from, whole),
      to: camera.toScreen(to, whole),
      width: 2 * reach * whole.scale,
    }));
    const empty = CORNERS.find((corner) => !crossings(boxIn(corner, camera, 1), lines));
    if (empty) return empty;
  }
  return CORNERS[0];
}

/** What they hide of the screen. @param {Corner} corner @param {Camera} camera @returns {Box} */
export function boxIn({ isRight, isLow }, camera, buttons = camera.isZoomed ? 3 : 1) {
  const [width, height] = [buttons * BUTTON_SIZE, BUTTON_SIZE];
  return {
    x: isRight ? camera.width - width : 0,
    y: isLow ? camera.height - height : 0,
    width,
    height,
  };
}

/** @param {Corner} corner @param {boolean} isZoomed @param {(factor: number) => void} zoom */
export const zoomButtons = ({ isRight, isLow }, isZoomed, zoom) => html`
  <div class="zoom ${isRight ? "right" : "left"} ${isLow ? "low" : "high"}">
    ${iconButton("plus", t("Zoom in"), () => zoom(ZOOM_STEP), { repeats: true })}
    ${
      isZoomed
        ? [
            iconButton("minus", t("Zoom out"), () => zoom(1 / ZOOM_STEP), { repeats: true }),
            iconButton("maximize", t("Show the whole board"), () => zoom(0)),
          ]
        : nothing
    }
  </div>
`;
