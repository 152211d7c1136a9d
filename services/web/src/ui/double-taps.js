// The second tap of a double tap lands on whatever the first has put in its place. So for a moment
// after a tap, an unseen cover lies where the finger was.

export const COVERED_FOR = 450;
// Not for people.
const ENTER = "Enter";

const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
let timer = 0;
/** @type {Element | null} */
let lastTapped = null;
/** Until when a key presses no second button, unless another key has moved the focus. */
let keyRestsUntil = 0;

export function guardAgainstDoubleTaps() {
  addEventListener("input", () => (keyRestsUntil = 0));
  addEventListener("click", coverTheTap, { capture: true });
  // Outside an open dialog the cover would be inert, and inside a closed one it would be gone.
  addEventListener("focusin", () => timer && lay());
  addEventListener("close", () => timer && lay(), { capture: true });
  // A key that is held down presses a button once.
  addEventListener("keydown", (event) => {
    if (event.key !== ENTER && event.key !== " ") keyRestsUntil = 0;
    if (event.repeat && event.key === ENTER && isGuarded(event.target)) event.preventDefault();
  });
}

/** A slow answer changes the screen long after the tap, under a finger that may be impatient. @param {Element} control */
export function coverAgain(control) {
  if (control === lastTapped) coverForAMoment();
  else if (keyRestsUntil) keyRestsUntil = performance.now() + COVERED_FOR;
}

/** @param {EventTarget | null} target */
const isGuarded = (target) =>
  target instanceof Element && target.closest("a, button:not(.repeats)") !== null;

/** @param {MouseEvent} event */
function coverTheTap(event) {
  const { target, detail, clientX, clientY, isTrusted } = event;
  if (target === cover) return;
  const isByKey = isTrusted && !detail && isGuarded(target);
  if (isByKey && performance.now() < keyRestsUntil) {
    event.preventDefault();
    return event.stopPropagation();
  }
  keyRestsUntil = isByKey ? performance.now() + COVERED_FOR : 0;
  // A keyboard's click has no place.
  lastTapped =
    detail && isGuarded(target) ? /** @type {Element} */ (target).closest("a, button") : null;
  if (!lastTapped) return;
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  coverForAMoment();
}

function coverForAMoment() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    cover.remove();
  }, COVERED_FOR);
  lay();
}

const lay = () => (document.querySelector("dialog[open]") ?? document.body).append(cover);
