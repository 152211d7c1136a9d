import { Refusal } from "../api/refusals.js";
import { coverAgain } from "./double-taps.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";
import { reload } from "./router.js";
import { toast } from "./toasts.js";
import { html, nothing, redraw } from "./view.js";

/**
 * @typedef {object} Looks
 * @property {string} [kind] Classes: `primary`, `quiet`, `danger`, `small`.
 * @property {string} [icon]
 * @property {string} [label] For a screen reader, where the text alone would not do.
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {boolean} [repeats] It is meant to be tapped again at once, and does no harm then.
 */

/** @param {View} text @param {() => unknown} work @param {Looks} looks */
export const button = (text, work, looks = {}) => html`
  <button
    type="button"
    class="button ${looks.kind ?? ""} ${looks.repeats ? "repeats" : ""}"
    aria-label=${looks.label ?? nothing}
    title=${text ? nothing : looks.label}
    aria-pressed=${looks.pressed ?? nothing}
    aria-disabled=${looks.disabled ? "true" : nothing}
    @click=${(/** @type {Event} */ event) => looks.disabled || whileBusy(event, work)}
  >
    ${looks.icon ? icon(looks.icon) : nothing}${text}
  </button>
`;

/** A button's face that is a picture of its meaning, with the words for a screen reader. @param {View} face @param {string} words */
export const pictured = (face, words) =>
  html`<span class="picture" aria-hidden="true">${face}</span><span class="unseen">${words}</span>`;

/** @param {string} symbol @param {string} label @param {() => unknown} work @param {Looks} looks */
export const iconButton = (symbol, label, work, looks = {}) =>
  button("", work, { kind: "quiet square", icon: symbol, label, ...looks });

/** One whose work changes what the page shows. @type {typeof button} */
export const changeButton = (text, work, looks) => button(text, thenReload(work), looks);

/** @template {unknown[]} Given @param {(...given: Given) => unknown} work */
export const thenReload =
  (work) =>
  async (/** @type {Given} */ ...given) => {
    try {
      await work(...given);
    } catch (error) {
      // These say that the page is out of date.
      if (error instanceof Refusal && [404, 409].includes(error.status)) await reload();
      throw error;
    }
    await reload();
  };

/** @param {import("../api/listing.js").Listing<any>} list */
export const moreButton = (list) =>
  list.next ? button(t("Show more"), () => list.extend(), { kind: "quiet" }) : nothing;

/**
 * Do an event's work, once however often it is tapped meanwhile, and say why if it fails.
 * @param {Event} event
 * @param {() => unknown} work
 * @param {(refusal: Refusal) => void} complain
 */
export async function whileBusy(event, work, complain = ({ message }) => toast(message)) {
  const element = /** @type {Element} */ (event.currentTarget);
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  const control = event instanceof SubmitEvent ? event.submitter : element;
  try {
    const working = work();
    redraw();
    await working;
  } catch (error) {
    if (error instanceof Refusal) complain(error);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  } finally {
    element.removeAttribute("aria-busy");
    if (control) coverAgain(control);
    redraw();
  }
}
