// Tickets, listed under the board.

import { button, pictured } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { t, tn } from "../../ui/messages.js";
import { seatLabel } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { colourOf, pips } from "./cards.js";

/**
 * With the routes that it still needs, in miniature.
 * @param {Game} game @param {import("./goals.js").Goal & {number: string}} goal
 * @param {{isShown: boolean, isPressed: boolean, mark?: View}} how `isShown` if the board has its way.
 * @param {() => unknown} press
 */
export function ticketButton(
  game,
  { name, number, needed, trains },
  { isShown, isPressed, mark },
  press,
) {
  const routes = needed.map((track) => pips(colourOf(game, track), track.length));
  const isCutOff = trains === Infinity;
  const note = isCutOff ? t("out of reach") : trains ? null : t("already joined");
  const face = html`
    <span class="stub">${mark ?? (number || icon("flag"))}</span>
    <span class="journey">${name}</span>
    <span class="needs">${note ? html`<small>${note}</small>` : routes}</span>
  `;
  const words = note
    ? t("{ticket}, {standing}", { ticket: name, standing: note })
    : tn("{name}, {count} train to go", "{name}, {count} trains to go", trains, { name });
  return button(pictured(face, words), press, {
    kind: `ticket ${isShown ? "shown" : ""}`,
    pressed: isPressed,
  });
}

/**
 * @param {import("./layout.js").Layout} layout @param {Game} game @param {Api["FirstJourneyView"]} state
 * @param {(seat: number) => string[]} openOf
 * @param {(seat: number) => View} [besideName]
 */
export const everyonesTickets = (
  layout,
  game,
  { completed_tickets, coast_bonus },
  openOf,
  besideName,
) => html`
  <ul class="plain everyones-tickets" aria-label=${t("Everyone's tickets")}>
    ${game.seats.map(({ seat }) => {
      const done = [
        ...completed_tickets[seat].map(layout.ticketName),
        ...(coast_bonus[seat] ? [t("Coast to coast")] : []),
      ];
      const open = openOf(seat).map(layout.ticketName);
      return html`<li>
        ${seatLabel(game, seat)} ${besideName?.(seat)}
        <span class="stubs">
          ${done.map((name) => stub("done", "check", t("completed"), name))}
          ${open.map((name) => stub("", "ticket", t("not completed"), name))}
          ${done.length + open.length ? nothing : html`<small>${t("No tickets")}</small>`}
        </span>
      </li>`;
    })}
  </ul>
`;

/** @param {string} kind @param {string} symbol @param {string} standing @param {string} name */
const stub = (kind, symbol, standing, name) =>
  html`<span class=${kind}
    ><span role="img" aria-label=${standing}>${icon(symbol)}</span>${name}</span
  >`;
