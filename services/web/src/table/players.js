// The strip of players, with whose turn it is and how each stands.

import { icon } from "../ui/icons.js";
import { t } from "../ui/messages.js";
import { awayUntil, badge, howLeft, nameOf, stressed } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";

/** @param {Game} game @param {unknown} state @param {number[]} waitingOn @param {TitleClient} client */
export const players = (game, state, waitingOn, client) => html`
  <ul class="players of-${game.seats.length}" aria-label=${t("Players")}>
    ${game.seats.map((seat) => {
      const isAwaited = waitingOn.includes(seat.seat);
      return html`
        <li
          class="seat-${seat.seat} ${isAwaited ? "awaited" : ""} ${seat.seat === game.you ? "me" : ""}"
        >
          ${badge(seat.seat)}
          <span class="who">
            <bdi>${stressed(nameOf(game, seat.seat, { hasBadge: true }))}</bdi>
            ${isAwaited ? html`<span class="unseen">${t("to play")}</span>` : nothing}
            ${absence(seat)}
          </span>
          <span class="figures">${client.figures(game, state, seat.seat)}</span>
        </li>
      `;
    })}
  </ul>
`;

/** @param {Seat} seat */
function absence(seat) {
  if (howLeft(seat)) return html`${icon("flag")}<span class="unseen">${howLeft(seat)}</span>`;
  return awayUntil(seat)
    ? html`${icon("tree-palm")}<span class="unseen">${t("on vacation")}</span>`
    : nothing;
}
