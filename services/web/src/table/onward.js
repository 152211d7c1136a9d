// Where a player goes from a tournament's game that is over, or from one that was dealt again.

import { coalescing } from "trunkline-client";
import { competitionPage } from "../api/addresses.js";
import { news } from "../api/news.js";
import { api, persistently } from "../api/requests.js";
import { t } from "../ui/messages.js";
import { html, keyed, nothing, redraw } from "../ui/view.js";

/** Such a game leads on, and offers no rematch. @param {Game} game */
export const leadsOn = ({ tournament_id, cancel_reason }) =>
  Boolean(tournament_id) || cancel_reason === "reseated";

/** @param {import("./live-game.js").LiveGame} live @returns {Promise<{view(): View}>} */
export async function followOnward(live) {
  /** @type {{note?: string, gameId?: string | null}} */
  let next = {};
  const read = coalescing(async () => {
    const { game } = live;
    if (game.status === "running" || !leadsOn(game) || !live.mySeat) return;
    news.whenAnyComes(refresh, live.signal);
    next = await (game.tournament_id ? inTournament(game.tournament_id, game) : inLadder(game));
    redraw();
  });
  // It fails for good only when the page is left or the player is signed out.
  const refresh = () => void persistently(read, live.signal).catch(() => {});
  live.listeners.push(({ type }) => {
    if (type === "game_finished" || type === "game_cancelled") live.refresh().then(refresh);
  });
  await read();

  return {
    view() {
      const { game } = live;
      const { note, gameId } = next;
      const isReseated = game.cancel_reason === "reseated";
      const onward = html`<a class="button primary" href="/games/${gameId}"
        >${isReseated ? t("The new game") : t("Next game")}</a
      >`;
      const home = html`<a class="button ${gameId ? "" : "primary"}" href=${competitionPage(game)}
        >${game.tournament_id ? t("Tournament") : t("Ladder")}</a
      >`;
      return html`
        ${note ? html`<p class="note" role="status">${note}</p>` : nothing}
        ${keyed(gameId, html`<div class="actions">${gameId ? onward : nothing}${home}</div>`)}
      `;
    },
  };
}

/** @param {string} tournament_id @param {Game} game */
async function inTournament(tournament_id, game) {
  const { your_game_id, you, status } = await api("GET /v1/tournaments/{tournament_id}", {
    tournament_id,
  });
  if (your_game_id && your_game_id !== game.id) return { gameId: your_game_id };
  if (status === "finished") return { note: t("The tournament has finished.") };
  if (status !== "running") return {};
  return you?.status === "active"
    ? { note: t("Any next game will show here.") }
    : { note: t("You are no longer in the tournament.") };
}

/** Nothing names the new game, but it began later, among some of the same players. @param {Game} old */
async function inLadder(old) {
  const query = {
    ladder_id: old.ladder_id ?? "",
    mine: true,
    status: /** @type {const} */ ("running"),
  };
  const wasHere = (/** @type {Seat} */ { account_id }) =>
    old.seats.some((seat) => seat.account_id === account_id);
  const { items } = await api("GET /v1/games", query);
  const found = items.find((game) => game.created_at > old.created_at && game.seats.every(wasHere));
  return { gameId: found?.id };
}
