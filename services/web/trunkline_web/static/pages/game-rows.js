// A game as a row of a list.

import { outcome } from "../table/endings.js";
import { nameOfTitle } from "../titles/describing.js";
import { lines, rows } from "../ui/lists.js";
import { companyOf, isInvitation } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { ago, clockInWords, plural, timeLeft } from "../ui/words.js";
import { cover } from "./covers.js";

/** @param {Game[]} games @param {Title[]} titles @param {string} ifEmpty */
export const gameRows = (games, titles, ifEmpty) =>
  rows(games, (game) => gameRow(game, titles), ifEmpty);

/** @param {Game} game @param {Title[]} titles */
function gameRow(game, titles) {
  const names = companyOf(game);
  const company = names && `${game.you === null && !isInvitation(game) ? "" : "with "}${names}`;
  const [standing, detail, isMine] = standingOf(game);
  return html`
    <a class="row" href="/games/${game.id}">
      ${cover(game.title, "thumbnail")}
      ${lines(
        html`${nameOfTitle(titles, game.title)}
        ${game.ladder_id ? html`<span class="pill">Ladder</span>` : nothing}`,
        company || "Nobody else yet",
      )}
      <span class="lines end">
        <span class=${isMine ? "pill bright" : nothing}>${standing}</span><small>${detail}</small>
      </span>
    </a>
  `;
}

/** @param {Game} game @returns {[string, string, boolean?]} */
function standingOf(game) {
  if (isInvitation(game)) return ["Invited", ago(game.created_at), true];
  if (game.status === "open") {
    const free = game.seats.filter(({ status }) => status === "open").length;
    const [bank] = clockInWords(game.clock).split(/,| for/);
    return [free ? `${plural(free, "seat")} free` : "Invitations sent", `Clock: ${bank}`];
  }
  if (game.status !== "running") return [outcome(game), ago(game.updated_at)];
  const isMyTurn = game.legal_actions.length > 0;
  const { deadline } = game.seats[(isMyTurn ? game.you : null) ?? game.waiting_on[0]] ?? {};
  const standing = isMyTurn ? "Your turn" : game.you === null ? "In play" : "Waiting";
  return [standing, deadline ? timeLeft(deadline) : ago(game.updated_at), isMyTurn];
}
