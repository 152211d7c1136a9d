import { button } from "../../ui/buttons.js";
import { html, nothing } from "../../ui/view.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** @param {Layout} layout @param {string} ticket */
export const ticketName = (layout, ticket) => layout.nameOf(layout.ticketById[ticket]);

/** @param {Layout} layout @param {string} ticket @param {boolean} isPressed @param {() => unknown} press @param {number} [trains] */
export const ticketButton = (layout, ticket, isPressed, press, trains) =>
  button([ticketName(layout, ticket), trains === undefined ? nothing : need(trains)], press, {
    kind: "ticket",
    icon: isPressed ? "check" : "ticket",
    pressed: isPressed,
  });

/** @param {number} trains */
const need = (trains) =>
  trains === Infinity
    ? html`<small>cut off</small>`
    : html`<small>${trains}<span class="unseen"> trains to go</span></small>`;
