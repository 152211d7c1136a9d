// Train cards. Each colour has a shape too, the same on a card as on a route.

import { html } from "../../ui/view.js";
import { listed, plural } from "../../ui/words.js";

/** @typedef {Record<string, number>} Cards */

/** @type {Record<string, string>} In the order of a hand. */
export const SHAPES = {
  red: "M0-5L5 0L0 5L-5 0Z",
  yellow: "M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",
  green: "M0-4.5L4.8 3.8H-4.8Z",
  blue: "M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",
  black: "M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",
  white: "M-3.5-3.5H3.5V3.5H-3.5Z",
  locomotive: "M-5-4H-1V-1H2V-4H4V-1H5V3H4V4.5H2V3H-2V4.5H-4V3H-5Z",
};

/** @param {Game} game @param {Api["Route"]} route */
export const colourOf = ({ options }, route) =>
  route.grey && options.title === "first-journey" && options.grey_routes ? "grey" : route.colour;

/** @param {Cards} cards */
const kindsIn = (cards) => Object.keys(SHAPES).filter((kind) => cards[kind]);

/** As "2 red and 1 locomotive". @param {Cards} cards */
export const cardsInWords = (cards) =>
  listed(
    kindsIn(cards).map((kind) =>
      kind === "locomotive" ? plural(cards[kind], kind) : `${cards[kind]} ${kind}`,
    ),
  );

/** @param {Cards} cards */
export const cardFaces = (cards) =>
  kindsIn(cards).map(
    (kind) => html`
      <span class="train-card hue-${kind}">
        <svg viewBox="-6 -6 12 12" aria-hidden="true"><path d=${SHAPES[kind]} /></svg>
        ${cards[kind]}
      </span>
    `,
  );

/** @param {Cards} cards @param {string} whose */
export const hand = (cards, whose) => html`
  <div class="hand" role="img" aria-label="${whose}: ${cardsInWords(cards) || "none"}">
    ${kindsIn(cards).length ? cardFaces(cards) : html`<small>No cards</small>`}
  </div>
`;
