// A game's page: the table before the start, and then the board with all that surrounds it.

import { titles } from "../api/catalogue.js";
import { Refusal } from "../api/refusals.js";
import { api } from "../api/requests.js";
import { board } from "../board/game-board.js";
import { mapName, shortName } from "../titles/describing.js";
import { icon } from "../ui/icons.js";
import { t, tn } from "../ui/messages.js";
import { toast } from "../ui/toasts.js";
import { html, nothing, timeless } from "../ui/view.js";
import { Chat } from "./chat.js";
import { otherGamesWaiting } from "./dock.js";
import { tableBar } from "./frame.js";
import { LiveGame } from "./live-game.js";
import { eventLog } from "./log.js";
import { menu } from "./menu.js";
import { standingOffers } from "./offers.js";
import { followOnward, leadsOn } from "./onward.js";
import { Panels } from "./panels.js";
import { players } from "./players.js";
import { Recap } from "./recap.js";
import { followRematch } from "./rematch.js";
import { ending } from "./result.js";
import { setUp } from "./setting-up.js";
import { newsOfMySubstitution, substitutedBanner, substitutedPage } from "./substituted.js";
import { waitingRoom } from "./waiting-room.js";
import { warnings } from "./warnings.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openGame(visit) {
  try {
    return await openTable(visit);
  } catch (error) {
    const isHidden = error instanceof Refusal && error.status === 404;
    const substitution = isHidden && (await newsOfMySubstitution(visit.params.id));
    if (!substitution) throw error;
    return substitutedPage(substitution);
  }
}

/** @param {Visit} visit @returns {Promise<Page>} */
async function openTable({ params, signal }) {
  const [game] = await Promise.all([
    api("GET /v1/games/{game_id}", { game_id: params.id }),
    titles(),
  ]);
  const [{ title, client, map }, live] = await Promise.all([
    setUp(game),
    LiveGame.open(game, signal),
  ]);
  const mayHaveBeenMine = !live.mySeat && live.events.some(({ type }) => type === "seat_moved");
  const [rematch, onward, substitution] = await Promise.all([
    followRematch(live),
    followOnward(live),
    mayHaveBeenMine && newsOfMySubstitution(game.id),
  ]);
  const play = client.play(live, map);
  const [chat, recap] = [new Chat(live), new Recap(live, client, map)];
  const talk = {
    name: t("Chat"),
    icon: "message-circle",
    view: () => chat.view(),
    unread: () => chat.unread,
  };
  const moves = { name: t("Moves"), icon: "history", view: () => eventLog(recap) };
  const more = {
    name: t("Game menu"),
    icon: "ellipsis-vertical",
    view: () => menu(live, title, panels.close),
  };
  /** @type {Panels} */
  const panels = new Panels(
    () => (live.hasCompany && live.game.chat !== "off" ? talk : moves),
    signal,
  );

  live.listeners.push(({ type }) => {
    if (!["game_finished", "game_cancelled"].includes(type)) return;
    if (panels.isOpen(more)) panels.close();
    // On a phone the chat hides the result.
    if (panels.hidesTheBoard) toast(t("The game is over."));
  });

  const afterTheEnd = () => html`
    ${ending(live.game, client)} ${play.dock()}
    <div class="actions closing">
      ${leadsOn(live.game) ? onward.view() : rematch.view()}
      <a class="button" href="/games/${live.game.id}/replay"
        >${live.game.result && !live.game.sealed ? t("Review") : t("Replay")}</a
      >
    </div>
  `;

  function table() {
    const { game } = live;
    const tabs = [
      live.hasCompany ? panels.tab(talk) : nothing,
      panels.tab(moves),
      panels.tab(more),
    ];
    return html`
      <div class="table ${game.status === "running" ? "" : "over"}">
        ${tableBar(...wayBack(game), shortName(title), mapName(title, game), [waitingTab(game), tabs])}
        <div class="banners">
          ${substitution ? substitutedBanner(substitution) : nothing} ${standingOffers(live)}
          ${warnings(live, recap)}
        </div>
        ${panels.view()} ${players(game, game.state, game.waiting_on, client)}
        ${recap.view(() => panels.open(moves))} ${timeless(() => board(play.scene(recap.news)))}
        <section class="dock" aria-label=${t("Your move")}>
          ${game.status === "running" ? play.dock() : afterTheEnd()}
        </section>
        ${play.overlay?.()}
      </div>
    `;
  }

  return {
    title: title.name,
    get fullScreen() {
      return live.game.state !== null;
    },
    async tellsOf({ type, game_id, tournament_id }) {
      if (type === "round_started")
        return (
          live.game.status !== "running" &&
          live.mySeat !== null &&
          tournament_id === live.game.tournament_id
        );
      if (type !== "invited") return false;
      await live.refresh();
      return game_id === live.game.rematch_id;
    },
    view: () => (live.game.state ? table() : waitingRoom(live, title, chat)),
  };
}

/** @param {Game} game @returns {[address: string, label: string]} */
const wayBack = ({ tournament_id }) =>
  tournament_id
    ? [`/tournaments/${tournament_id}`, t("Back to the tournament")]
    : ["/", t("My games")];

/** Against a bot it is always my turn, so the way to the next game is here too. @param {Game} game */
function waitingTab(game) {
  const waiting = otherGamesWaiting(game);
  if (!waiting.length) return nothing;
  const label = tn(
    "{count} other game waits for you",
    "{count} other games wait for you",
    waiting.length,
  );
  return html`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${waiting[0].id}"
      aria-label=${label}
      title=${label}
    >
      ${icon("layers")}
    </a>
    <span class="count" aria-hidden="true">${waiting.length}</span>
  </span>`;
}
