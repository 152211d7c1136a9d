// Cities, listed under the board.

import { lookAt } from "../../board/game-board.js";
import { icon } from "../../ui/icons.js";
import { seatLabel } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { citySign } from "./drawing.js";
import { distancesIn } from "./targets.js";

/** Each with how far it is from my network. @param {import("./draft.js").Draft} draft */
export const myCities = (draft) => html`
  <div class="chips" role="group" aria-label="Your cities">
    ${distancesIn(draft).map(({ city, costTo }) => {
      const away = draft.start === null ? null : costTo(draft.start);
      const far = away ? html`<small>${away}<span class="unseen"> away</span></small>` : nothing;
      const joined = html`${icon("check")}<span class="unseen">joined</span>`;
      return html`
        <button class="chip ${away === 0 ? "done" : ""}" @click=${() => lookAt([city.at])}>
          ${citySign(city.colour)}${city.name} ${away === 0 ? joined : far}
        </button>
      `;
    })}
  </div>
`;

/**
 * @param {import("./lattice.js").Lattice} lattice @param {string[]} hand
 * @param {Set<string>} [network] Its owner's points, to mark each city as joined or not.
 */
export const cityNames = (lattice, hand, network) => html`
  <span class="city-names">
    ${lattice.citiesOf(hand).map(({ colour, name, point }) => html`<span>${citySign(colour)}${name}${network ? verdict(network.has(point)) : nothing}</span> `)}
  </span>
`;

/** @param {boolean} isJoined */
const verdict = (isJoined) =>
  html`<span
    class=${isJoined ? "gained" : "lost"}
    role="img"
    aria-label=${isJoined ? "joined" : "not joined"}
    >${icon(isJoined ? "check" : "x")}</span
  >`;

/** @param {import("./lattice.js").Lattice} lattice @param {Game} game @param {string[][]} hands */
export const everyonesCities = (lattice, game, hands) => html`
  <ul class="plain">
    ${hands.map((hand, seat) =>
      hand.length ? html`<li>${seatLabel(game, seat)}${cityNames(lattice, hand)}</li>` : nothing,
    )}
  </ul>
`;
