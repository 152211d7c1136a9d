// The chat, the moves and the menu. A phone shows one over the board, and a large screen beside it.

import { iconButton } from "../ui/buttons.js";
import { forgetLayer, openLayer } from "../ui/layers.js";
import { t, tn } from "../ui/messages.js";
import { html, nothing, redraw } from "../ui/view.js";

// Not for people.
const [ROOMY, CLOSING_KEY] = ["(min-width: 900px) and (min-height: 600px)", "Escape"];
const isRoomy = () => matchMedia(ROOMY).matches;

/** @typedef {{name: string, icon: string, view(): View, unread?(): number}} Panel */

export class Panels {
  /** @type {Panel | null} */
  #opened = null;

  /** @param {() => Panel} usual What a large screen shows until another is chosen. @param {AbortSignal} signal */
  constructor(usual, signal) {
    this.usual = usual;
    signal.addEventListener("abort", () => forgetLayer(this.close));
  }

  /** @param {Panel} panel */
  open(panel) {
    this.#opened = panel;
    if (!isRoomy()) openLayer(this.close);
    redraw();
  }

  /** @param {Panel} panel */
  isOpen(panel) {
    return this.#opened === panel;
  }

  close = () => {
    this.#opened = null;
    forgetLayer(this.close);
    redraw();
  };

  /** @param {Panel} panel */
  tab(panel) {
    const isShown = this.#shown === panel;
    const count = isShown ? 0 : (panel.unread?.() ?? 0);
    const label = count
      ? tn("{panel}, {count} unread", "{panel}, {count} unread", count, { panel: panel.name })
      : panel.name;
    const toggle = () => (this.isOpen(panel) ? this.close() : this.open(panel));
    return html`<span class="tab">
      ${iconButton(panel.icon, label, toggle, { pressed: isShown })}
      ${count ? html`<span class="count" aria-hidden="true">${count}</span>` : nothing}
    </span>`;
  }

  view() {
    const panel = this.#shown;
    if (!panel) return nothing;
    const onKey = (/** @type {KeyboardEvent} */ event) => event.key === CLOSING_KEY && this.close();
    return html`
      <section class="panel" aria-label=${panel.name} @keydown=${onKey}>
        <header>
          <h2>${panel.name}</h2>
          ${iconButton("x", t("Close"), this.close)}
        </header>
        ${panel.view()}
      </section>
    `;
  }

  get hidesTheBoard() {
    return this.#opened !== null && !isRoomy();
  }

  get #shown() {
    return this.#opened ?? (isRoomy() ? this.usual() : null);
  }
}
