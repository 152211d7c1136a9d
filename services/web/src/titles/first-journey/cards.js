// Train cards. Each colour has a shape too, the same on a card as on a route.

import { t, tn } from "../../ui/messages.js";
import { html, nothing, repeat } from "../../ui/view.js";
import { listed } from "../../ui/words.js";

/** @typedef {Record<string, number>} Cards */

/** @type {Record<string, string>} In the order of a hand. */
export const SHAPES = {
  red: "M0-5L5 0L0 5L-5 0Z",
  yellow: "M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",
  green: "M0-4.5L4.8 3.8H-4.8Z",
  blue: "M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",
  black: "M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",
  white: "M-3.5-3.5H3.5V3.5H-3.5Z",
  locomotive: "",
};
const WAGON = "M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z";
const ENGINE = "M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z";
const WHEELS = "M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z";

/** @type {Record<string, (count: number) => string>} */
const COUNTED = {
  red: (count) => tn("{count} red", "{count} red", count),
  yellow: (count) => tn("{count} yellow", "{count} yellow", count),
  green: (count) => tn("{count} green", "{count} green", count),
  blue: (count) => tn("{count} blue", "{count} blue", count),
  black: (count) => tn("{count} black", "{count} black", count),
  white: (count) => tn("{count} white", "{count} white", count),
  grey: (count) => tn("{count} of any colour", "{count} of any one colour", count),
  locomotive: (count) => tn("{count} locomotive", "{count} locomotives", count),
};

/** @type {Record<string, string>} */
export const ROUTE_NAMES = {
  red: t("red route"),
  yellow: t("yellow route"),
  green: t("green route"),
  blue: t("blue route"),
  black: t("black route"),
  white: t("white route"),
  grey: t("grey route"),
};

/** @param {Game} game @param {Api["Route"]} route */
export const colourOf = ({ options }, route) =>
  route.grey && options.title === "first-journey" && options.grey_routes ? "grey" : route.colour;

/** @param {Cards} cards */
const kindsIn = (cards) => Object.keys(COUNTED).filter((kind) => cards[kind]);

/** As "2 red and 1 locomotive". @param {Cards} cards */
export const cardsInWords = (cards) =>
  listed(kindsIn(cards).map((kind) => COUNTED[kind](cards[kind])));

/** @param {string[]} kinds @returns {Cards} */
export const counted = (kinds) =>
  Object.fromEntries(kinds.map((kind) => [kind, kinds.filter((other) => other === kind).length]));

/** A pile for each kind. @param {Cards} cards @param {Cards} [drawn] Those of them that are new. */
export const cardFaces = (cards, drawn = {}) =>
  repeat(
    kindsIn(cards),
    (kind) => `${kind} ${cards[kind]}`,
    (kind) => html`
      <span
        class="train-card hue-${kind} ${cards[kind] > 1 ? "pile" : ""} ${drawn[kind] ? "drawn" : ""}"
      >
        <b>${cards[kind]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${kind === "locomotive" ? ENGINE : WAGON} />
          <path class="wheels" d=${WHEELS} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${SHAPES[kind]} />
        </svg>
        ${drawn[kind] ? html`<small>+${drawn[kind]}</small>` : nothing}
      </span>
    `,
  );

/** @param {Cards} cards @param {Cards} [drawn] */
export function hand(cards, drawn) {
  const held = cardsInWords(cards);
  return html`
    <div
      class="hand"
      role="img"
      aria-label=${held ? t("Cards: {cards}", { cards: held }) : t("No cards")}
    >
      ${held ? cardFaces(cards, drawn) : html`<small>${t("No cards")}</small>`}
    </div>
  `;
}

/** A route in miniature. @param {string} colour @param {number} length */
export const pips = (colour, length) => html`
  <span class="pips hue-${colour}">
    ${Array.from(
      { length },
      () => html`<svg viewBox="-7 -6 14 12"><path d=${SHAPES[colour] ?? ""} /></svg>`,
    )}
  </span>
`;
