// The end of a game.

import { icon } from "../ui/icons.js";
import { t } from "../ui/messages.js";
import { howLeft, seatLabel } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { ordinal } from "../ui/words.js";
import { outcome, ranksOf, whyFinished, whyVoid } from "./endings.js";
import { rulingInWords } from "./rulings.js";

/** @param {Game} game @param {TitleClient} client */
export function ending(game, client) {
  const result = game.annulled ? null : game.result;
  const hasWon = game.you !== null && result && ranksOf(game)[game.you] === 1;
  const voided = game.result ? t("The game counts for nothing.") : t("The game has no result.");
  return html`
    <section class="ending ${hasWon ? "won" : ""}" aria-label=${t("Result")}>
      <h2 role="status">${hasWon ? icon("trophy") : nothing}${outcome(game)}</h2>
      ${game.sealed ? html`<p class="faint">${t("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>` : nothing}
      ${result ? finalTable(game, result, client) : html`<p>${voided} ${whyVoid(game)}</p>`}
    </section>
  `;
}

/** @param {Game} game @param {Api["Result"]} result @param {TitleClient} client */
function finalTable(game, { reason }, client) {
  const { correction } = game;
  const ranks = ranksOf(game);
  const columns = client.resultColumns(game, game.state);
  const inOrder = game.seats.toSorted((one, other) => ranks[one.seat] - ranks[other.seat]);
  return html`
    <p class="faint">${whyFinished(game, reason)} ${client.resultNote?.(game, game.state)}</p>
    ${correction ? html`<p>${rulingInWords("result_corrected", correction.reason)}</p>` : nothing}
    <table>
      <thead>
        <tr>
          <th>${t("Place")}</th>
          <th>${t("Player")}</th>
          ${columns.map(({ heading }) => html`<th class="number">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${inOrder.map(
          (seat) =>
            html`<tr>
              <td>${ordinal(ranks[seat.seat])}</td>
              <th scope="row">${seatLabel(game, seat.seat)} <small>${howLeft(seat)}</small></th>
              ${columns.map(({ cells }) => html`<td class="number">${cells[seat.seat]}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  `;
}
