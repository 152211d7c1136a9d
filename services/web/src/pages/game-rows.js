// A game as a row of a list.

import { account } from "../api/session.js";
import { nameOfTitle } from "../titles/describing.js";
import { lines, rows } from "../ui/lists.js";
import { t } from "../ui/messages.js";
import { companyOf } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { cover } from "./covers.js";
import { standingOf } from "./game-standing.js";

/** @param {Game[]} games @param {Title[]} titles @param {string} ifEmpty */
export const gameRows = (games, titles, ifEmpty) =>
  rows(games, (game) => gameRow(game, titles), ifEmpty);

/** @param {Game} game @param {Title[]} titles */
function gameRow(game, titles) {
  const { text, time, needsMe } = standingOf(game);
  return html`
    <a class="row game-row" href="/games/${game.id}">
      ${cover(game.title, "thumbnail")}
      <span class="lines">
        ${lines(
          html`${nameOfTitle(titles, game.title)}
          ${game.ladder_id ? html`<span class="pill">${t("Ladder")}</span>` : nothing}
          ${game.tournament_id ? html`<span class="pill">${t("Tournament")}</span>` : nothing}`,
          playersAt(game),
        )}
        <span class="standing">
          ${needsMe ? html`<span class="pill bright">${text}</span>` : html`<span>${text}</span>`}
          <small>${time}</small>
        </span>
      </span>
    </a>
  `;
}

/** @param {Game} game */
function playersAt(game) {
  const names = companyOf(game);
  if (!names) return game.status === "open" ? t("Nobody else yet") : t("Nobody else");
  const isMine = game.seats.some((seat) => seat.account_id && seat.account_id === account()?.id);
  return isMine ? t("with {names}", { names }) : names;
}
