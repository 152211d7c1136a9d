// The strip of players, with whose turn it is and how each stands.

import { icon } from "../ui/icons.js";
import { awayUntil, badge, nameOf, stressed } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";

/** @param {Game} game @param {unknown} state @param {number[]} waitingOn @param {TitleClient} client */
export const players = (game, state, waitingOn, client) => html`
  <ul class="players of-${game.seats.length}" aria-label="Players">
    ${game.seats.map((seat) => {
      const isAwaited = waitingOn.includes(seat.seat);
      return html`
        <li class="seat-${seat.seat} ${isAwaited ? "awaited" : ""}">
          ${badge(seat.seat)}
          <span class="who">
            <bdi>${stressed(nameOf(game, seat.seat, { hasBadge: true }))}</bdi>
            ${isAwaited ? html`${icon("play")}<span class="unseen">to play</span>` : nothing}
            ${absence(seat)}
          </span>
          <span class="figures">${client.figures(state, seat.seat)}</span>
        </li>
      `;
    })}
  </ul>
`;

/** @param {Seat} seat */
function absence(seat) {
  const { status } = seat;
  if (status !== "playing") return html`${icon("flag")}<span class="unseen">${status}</span>`;
  return awayUntil(seat)
    ? html`${icon("tree-palm")}<span class="unseen">on vacation</span>`
    : nothing;
}
