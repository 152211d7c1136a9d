// The end of a game, and the rematch.

import { icon } from "../ui/icons.js";
import { seatLabel } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { ordinal } from "../ui/words.js";
import { outcome, whyFinished, whyVoid } from "./endings.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} live @param {TitleClient} client @param {View} rematch */
export function ending(live, client, rematch) {
  const { game } = live;
  if (game.status === "running") return nothing;
  const result = game.annulled ? null : game.result;
  const hasWon = game.you !== null && result?.ranks[game.you] === 1;
  return html`
    <section class="ending ${hasWon ? "won" : ""}" aria-label="Result">
      <h2 role="status">${hasWon ? icon("trophy") : nothing}${outcome(game)}</h2>
      ${result ? finalTable(game, result, client) : html`<p>${game.result ? "The game counts for nothing." : "The game has no result."} ${whyVoid(game)}</p>`}
      ${rematch}
      <div class="actions">
        <a class="button" href="/games/${game.id}/replay"
          >${game.result ? "Replay and review" : "Replay"}</a
        >
      </div>
    </section>
  `;
}

/** @param {Game} game @param {Api["Result"]} result @param {TitleClient} client */
function finalTable(game, { ranks, reason }, client) {
  const columns = client.resultColumns(game, game.state);
  const inOrder = game.seats.toSorted((one, other) => ranks[one.seat] - ranks[other.seat]);
  return html`
    <table>
      <thead>
        <tr>
          <th>Place</th>
          <th>Player</th>
          ${columns.map(({ heading }) => html`<th class="number">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${inOrder.map(
          ({ seat, status }) =>
            html`<tr>
              <td>${ordinal(ranks[seat])}</td>
              <th scope="row">
                ${seatLabel(game, seat)}
                ${status === "playing" ? nothing : html`<small>${status}</small>`}
              </th>
              ${columns.map(({ cells }) => html`<td class="number">${cells[seat]}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    <p class="faint">${whyFinished(game, reason)} ${client.resultNote?.(game, game.state)}</p>
  `;
}
