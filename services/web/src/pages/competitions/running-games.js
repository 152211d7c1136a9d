// A game in play, as a row that unfolds into the organiser's rulings.

import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { listed, timeLeft } from "../../ui/words.js";
import { clocksButton, endButton, forfeitButton, timeButton } from "./rulings.js";

/** @param {Game} game */
export const peoplePlaying = ({ seats }) =>
  seats.flatMap(({ username, status, bot_level }) =>
    username && status === "playing" && !bot_level ? username : [],
  );

/** @param {Game} game */
export function howItStands({ seats, waiting_on }) {
  const awaited = waiting_on.map((seat) => seats[seat]);
  if (!awaited.length) return t("Being scored");
  const names = listed(awaited.map(({ username }) => username ?? ""));
  const { deadline } = awaited[0];
  return [t("Waiting for {names}", { names }), deadline && timeLeft(deadline)]
    .filter(Boolean)
    .join(" · ");
}

/** Where the clocks cannot be seen, both ways are offered. @param {import("./rulings.js").Case} game @param {boolean} [arePaused] */
export const rulingsInPlay = (game, arePaused) => [
  arePaused === true ? nothing : clocksButton(game, true),
  arePaused === false ? nothing : clocksButton(game, false),
  timeButton(game),
  endButton(game),
  game.people.length ? forfeitButton(game) : nothing,
];

/** @param {string} game_id */
export const watchLink = (game_id) =>
  html`<a class="button" href="/games/${game_id}">${t("Watch")}</a>`;

/** @param {{title: string, notes: string[], arePaused?: boolean}} summary @param {View} buttons */
export const unfoldingRow = ({ title, notes, arePaused }, buttons) => html`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${title}
          ${arePaused ? html`<span class="pill bright">${t("Clocks paused")}</span>` : nothing}</b
        >
        ${notes.filter(Boolean).map((note) => html`<small>${note}</small>`)}
      </span>
    </summary>
    <div class="rulings">${buttons}</div>
  </details>
`;
