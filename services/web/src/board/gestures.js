// Drags, pinches, the wheel and taps, in pixels from an element's corner.

import { along, distance } from "./geometry.js";

// A tapping finger moves a little.
const DRAG_AFTER = 8;

/**
 * @param {HTMLElement} element
 * @param {{move(from: Spot, to: Spot, zoom: number): void, tap(at: Spot, isFinger: boolean): void}} on
 */
export function watchGestures(element, on) {
  /** @type {Map<number, Spot>} */
  const pointers = new Map();
  let isDragging = false;

  /** @param {MouseEvent} event */
  function spotOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button || /** @type {Element} */ (event.target).closest("button")) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    isDragging = pointers.size > 1;
  });

  element.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), spotOf(event)];
    if (!from || !(isDragging ||= distance(from, to) > DRAG_AFTER)) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    if (!other) return on.move(from, to, 1);
    const zoom = distance(other, to) / (distance(other, from) || 1);
    on.move(along({ from, to: other }), along({ from: to, to: other }), zoom);
  });

  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !isDragging) {
      on.tap(spotOf(event), event.pointerType === "touch");
    }
  });

  element.addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));

  // Or Chrome starts an unseen fling after a quick drag, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as small steps with Ctrl, and some wheels count in lines.
      const step = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 0.01 : 0.002);
      on.move(spotOf(event), spotOf(event), Math.exp(-Math.max(-0.4, Math.min(0.4, step))));
    },
    { passive: false },
  );
}
