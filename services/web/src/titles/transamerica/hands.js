// Cities, listed under the board.

import { button, pictured } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { t, tn } from "../../ui/messages.js";
import { seatLabel } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { citySign } from "./drawing.js";
import { distancesIn } from "./targets.js";

/** @typedef {import("./lattice.js").City} City */
/** @typedef {import("./lattice.js").Lattice} Lattice */

/** @param {City} city @param {View} standing */
const face = ({ colour, name }, standing) =>
  html`<span class="standing">${citySign(colour)}${standing}</span
    ><span class="place">${name}</span>`;

/**
 * Each with how far it is from my network. Only rails that are laid, or about to be, count as laid.
 * @param {import("./draft.js").Draft} draft @param {(city: City) => unknown} choose
 */
export function myCities(draft, choose) {
  const laid = draft.isPlan ? draft.emptied : draft;
  const cards = distancesIn(laid).map(({ city, costTo }) => {
    const away = laid.start === null ? null : costTo(laid.start);
    const [standing, label] = standingOf(
      city.name,
      away,
      draft.isPlan && draft.network.has(city.point),
    );
    return button(pictured(face(city, standing), label), () => choose(city), {
      kind: `city-card ${away === 0 ? "done" : ""}`,
    });
  });
  return html`<div class="city-cards" role="group" aria-label=${t("Your cities")}>${cards}</div>`;
}

/** @param {string} city @param {number | null} away @param {boolean} isPlanned @returns {[View, string]} */
function standingOf(city, away, isPlanned) {
  if (away === 0) return [icon("check"), t("{city}, joined", { city })];
  if (isPlanned) return [[away, icon("route")], t("{city}, in your plan", { city })];
  return away === null
    ? [nothing, city]
    : [away, tn("{city}, {count} away", "{city}, {count} away", away, { city })];
}

/** At a round's end. @param {Lattice} lattice @param {string[]} hand @param {Set<string>} network */
export const judgedCities = (lattice, hand, network) => html`
  <div class="city-cards">
    ${lattice.citiesOf(hand).map((city) => {
      const isJoined = network.has(city.point);
      const mark = html`<span
        class=${isJoined ? "gained" : "lost"}
        role="img"
        aria-label=${isJoined ? t("joined") : t("not joined")}
        >${icon(isJoined ? "check" : "x")}</span
      >`;
      return html`<div class="city-card ${isJoined ? "done" : ""}">${face(city, mark)}</div>`;
    })}
  </div>
`;

/** @param {Lattice} lattice @param {Game} game @param {string[][]} hands */
export const everyonesCities = (lattice, game, hands) => html`
  <ul class="plain">
    ${hands.map((hand, seat) =>
      hand.length
        ? html`<li>
            ${seatLabel(game, seat)}
            <span class="city-names">
              ${lattice.citiesOf(hand).map(({ colour, name }) => html`<span>${citySign(colour)}${name}</span> `)}
            </span>
          </li>`
        : nothing,
    )}
  </ul>
`;
