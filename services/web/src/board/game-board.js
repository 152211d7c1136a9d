// A board that pans and zooms, and whose targets can be chosen by finger, mouse or keyboard.
// It knows no title: all that it shows is in its `scene`.

import { t } from "../ui/messages.js";
import { prefersStillness } from "../ui/theme.js";
import { guard, html, nothing, redraw, render, repeat, svg } from "../ui/view.js";
import { backdrop } from "./backdrop.js";
import { Camera } from "./camera.js";
import { nearestTarget, targetAfter } from "./cursor.js";
import {
  along,
  boxAt,
  cheapest,
  distance,
  distanceToLine,
  hits,
  pathOf,
  written,
} from "./geometry.js";
import { watchGestures } from "./gestures.js";
import { drawLabels } from "./labels.js";
import { beacon } from "./marks.js";
import { placeNames } from "./names.js";
import { boxIn, findCorner, ZOOM_STEP, zoomButtons } from "./zoom-buttons.js";

const FINGER_PIXELS = 24;
/** In pixels of panning. */
const NAMES_PLACED_EVERY = 16;
const GLIDE_MILLISECONDS = 220;
// Not for people.
const CHOOSING_KEYS = ["Enter", " "];
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };

/** @param {Scene} scene */
export const board = (scene) => html`<game-board class="board" .scene=${scene}></game-board>`;

/** Bring these into view, if the player has zoomed away from them. @param {Spot[]} spots */
export const lookAt = (spots) =>
  /** @type {GameBoard | null} */ (document.querySelector("game-board"))?.lookAt(spots);

class GameBoard extends HTMLElement {
  #camera = new Camera();
  #scene = /** @type {Scene} */ (/** @type {unknown} */ (null));
  /** @type {Spot | null} A place and not a target, since targets come and go. */
  #cursor = null;
  #labels = { key: "", placed: /** @type {ReturnType<typeof placeNames>} */ ([]) };
  #glide = 0;
  /** @type {ReturnType<typeof findCorner> | null} */
  #corner = null;
  /** All of the scene that names depend on. */
  #obstacles = "";
  /** Whether the camera has yet to go where the scene's chapter begins. */
  #isUnframed = true;
  #sizes = new ResizeObserver(([{ contentRect }]) => {
    Object.assign(this.#camera, { width: contentRect.width || 1, height: contentRect.height || 1 });
    this.#corner = null;
    this.#isUnframed ||= Boolean(this.#scene.focus?.length);
    this.#draw();
  });

  constructor() {
    super();
    watchGestures(this, {
      move: (from, to, zoom) => {
        cancelAnimationFrame(this.#glide);
        this.#camera.shot = this.#camera.moved(from, to, this.#camera.shot.scale * zoom);
        this.#draw();
      },
      tap: (at, isFinger) => this.#tap(at, isFinger),
    });
  }

  #measureNames = () => {
    this.#labels.key = "";
    this.#draw();
  };

  connectedCallback() {
    this.#sizes.observe(this);
    document.fonts.addEventListener("loadingdone", this.#measureNames);
  }

  disconnectedCallback() {
    document.fonts.removeEventListener("loadingdone", this.#measureNames);
    this.#sizes.disconnect();
  }

  /** @param {Scene} scene */
  set scene(scene) {
    if (this.#scene?.ground !== scene.ground || this.#scene.chapter !== scene.chapter) {
      cancelAnimationFrame(this.#glide);
      this.#isUnframed = true;
      this.#corner = null;
    }
    this.#camera.bounds = scene.ground.bounds;
    this.#scene = scene;
    const { names, keepClear, betterClear, openings } = scene;
    this.#obstacles = JSON.stringify([names, keepClear, betterClear, openings]);
    this.#draw();
  }

  /** @param {Spot[]} spots */
  lookAt(spots) {
    const camera = this.#camera;
    const isInView = (/** @type {Spot} */ { x, y }) =>
      Math.min(x, y, camera.width - x, camera.height - y) > FINGER_PIXELS;
    if (!camera.isZoomed || spots.every((spot) => isInView(camera.toScreen(spot)))) return;
    this.#glideTo(camera.framing(spots, camera.shot.scale));
  }

  /** Only a small screen needs a closer look than the whole board. */
  #frame() {
    const [{ focus = [], ground }, camera] = [this.#scene, this.#camera];
    const closer = focus.length ? camera.framing(focus, 0.75 * ground.fingerScale) : camera.whole;
    camera.shot = closer.scale > 1.25 * camera.whole.scale ? closer : camera.whole;
    this.#isUnframed = camera.width === 1;
  }

  #draw() {
    const [scene, camera] = [this.#scene, this.#camera];
    const corner = (this.#corner ??= findCorner(camera, scene.ground));
    if (this.#isUnframed) this.#frame();
    const { scale } = camera.shot;
    const [origin, buttons] = [camera.toScreen({ x: 0, y: 0 }), boxIn(corner, camera)];
    const place = [origin.x, origin.y].map((pixels) => Math.round(pixels / NAMES_PLACED_EVERY));
    const key = [scale, place, camera.width, camera.height, this.#obstacles].join();
    if (key !== this.#labels.key)
      this.#labels = { key, placed: placeNames(scene, camera, buttons) };
    const current = this.#currentTarget();
    const placing = `translate(${written(origin)}) scale(${scale})`;
    const help = current ? t("Move with the arrow keys, and choose with Enter.") : "";
    // For marks that must stay readable on a small screen.
    this.style.setProperty("--pixel", (1 / scale).toFixed(1));
    const view = html`
      ${zoomButtons(corner, camera.isZoomed, (factor) => this.#zoom(factor))}
      <svg
        class="view"
        tabindex="0"
        role=${current ? "listbox" : "img"}
        aria-label="${scene.description} ${help}"
        aria-multiselectable=${current ? "true" : nothing}
        aria-activedescendant=${current ? `target-${current.id}` : nothing}
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#press(event)}
      >
        <g transform=${placing} aria-hidden="true">
          ${guard([scene.ground], () => backdrop(scene))} ${guard([scene], () => scene.drawing)}
        </g>
        <g aria-hidden="true">
          ${drawLabels(this.#labels.placed, camera, scene.cityRadius, buttons)}
        </g>
        <g transform=${placing} role="none">
          ${guard([scene], () => this.#options())}
          <g aria-hidden="true">${scene.beacon ? beacon(scene.beacon) : null}</g>
          ${current ? svg`<path class="cursor" aria-hidden="true" d=${pathOf([current])} />` : null}
        </g>
      </svg>
    `;
    render(view, this);
  }

  /** Unseen, as the drawing shows them. A screen reader's click comes with no pointer. */
  #options() {
    return repeat(
      this.#scene.targets,
      ({ id }) => id,
      (target) => svg`<circle
        class="target" role="option" id="target-${target.id}"
        aria-label=${target.label} aria-selected=${target.chosen}
        cx=${along(target).x} cy=${along(target).y} r="9"
        @click=${(/** @type {MouseEvent} */ { detail }) => detail || this.#choose(target)}
      />`,
    );
  }

  #currentTarget() {
    const { targets, names } = this.#scene;
    const start = names.find(({ wanted }) => wanted)?.at ?? this.#camera.shot;
    return nearestTarget(targets, this.#cursor ?? start);
  }

  /** @param {Spot} pixel @param {boolean} isFinger */
  #tap(pixel, isFinger) {
    const [camera, { targets, ground, beacon }] = [this.#camera, this.#scene];
    const [spot, { scale }] = [camera.toBoard(pixel), camera.shot];
    const reach = Math.max(FINGER_PIXELS / scale, 16);
    const target = cheapest(targets, (line) => {
      const gap = distanceToLine(spot, line);
      return gap < reach ? gap : Infinity;
    });
    this.#choose(target, target ? undefined : this.#wantedCityAt(pixel));
    // Close enough to see what was hit, and to put it right.
    if (isFinger && target && !beacon && scale < 0.75 * ground.fingerScale) {
      this.#glideTo(camera.moved(pixel, pixel, ground.fingerScale));
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // It may have been held since it pressed a button that has now gone.
    if (event.repeat && CHOOSING_KEYS.includes(event.key)) return;
    const current = this.#currentTarget();
    const next = current && targetAfter(event.key, current, this.#scene.targets);
    if (next) {
      this.#cursor = along(next);
      this.#draw();
      this.lookAt([this.#cursor]);
    } else if (current && CHOOSING_KEYS.includes(event.key)) this.#choose(current);
    else if (event.key in ZOOM_KEYS) this.#zoom(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
  }

  /** By its sign or by its name. @param {Spot} pixel */
  #wantedCityAt(pixel) {
    const origin = this.#camera.toScreen({ x: 0, y: 0 });
    const finger = boxAt({ x: pixel.x - origin.x, y: pixel.y - origin.y }, 1, 1);
    const isHit = (/** @type {import("./names.js").Label} */ { name, box }) =>
      hits(finger, [box]) || distance(pixel, this.#camera.toScreen(name.at)) < FINGER_PIXELS;
    return this.#labels.placed.find((label) => label.name.wanted && isHit(label))?.name.at;
  }

  /** @param {Target | undefined} target @param {Spot} [city] */
  #choose(target, city) {
    if (target) this.#cursor = along(target);
    this.#scene.choose?.(target?.id ?? null, city);
    redraw();
  }

  /** @param {number} factor */
  #zoom(factor) {
    const camera = this.#camera;
    const centre = { x: camera.width / 2, y: camera.height / 2 };
    const from = this.#cursor && !camera.isZoomed ? camera.toScreen(this.#cursor) : centre;
    this.#glideTo(camera.moved(from, centre, camera.shot.scale * factor));
  }

  /** @param {import("./camera.js").Shot} end */
  #glideTo(end) {
    const [start, startedAt] = [this.#camera.shot, performance.now()];
    const step = () => {
      const elapsed = prefersStillness() ? 1 : (performance.now() - startedAt) / GLIDE_MILLISECONDS;
      const share = 1 - (1 - Math.min(1, elapsed)) ** 2;
      const scale = start.scale + share * (end.scale - start.scale);
      this.#camera.shot = { ...along({ from: start, to: end }, share), scale };
      this.#draw();
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glide);
    step();
  }
}

customElements.define("game-board", GameBoard);
