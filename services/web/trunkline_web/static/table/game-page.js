// A game's page: the table before the start, and then the board with all that surrounds it.

import { api } from "../api/requests.js";
import { board } from "../board/game-board.js";
import { iconButton } from "../ui/buttons.js";
import { forgetLayer, openLayer } from "../ui/layers.js";
import { html, nothing, redraw } from "../ui/view.js";
import { cancelOffer } from "./cancel-offer.js";
import { Chat } from "./chat.js";
import { tableBar } from "./frame.js";
import { LiveGame } from "./live-game.js";
import { eventLog, spokenNews } from "./log.js";
import { menu } from "./menu.js";
import { players } from "./players.js";
import { followRematch } from "./rematch.js";
import { ending } from "./result.js";
import { setUp } from "./setting-up.js";
import { waitingRoom } from "./waiting-room.js";

/** A large screen always shows a panel, beside the board. */
const isRoomy = () => matchMedia("(min-width: 900px) and (min-height: 600px)").matches;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openGame({ params, signal }) {
  const game = await api("GET /v1/games/{game_id}", { game_id: params.id });
  const { title, client, map } = await setUp(game);
  const live = await LiveGame.open(game, signal);
  const rematch = await followRematch(live);
  const play = client.play(live, map);
  const chat = new Chat(live);
  const panels = {
    chat: { name: "Chat", icon: "message-circle", view: () => chat.view() },
    log: { name: "Moves", icon: "history", view: () => eventLog(live, client, map) },
    menu: { name: "Game menu", icon: "ellipsis-vertical", view: () => menu(live, title, close) },
  };
  /** @type {keyof panels | null} */
  let opened = null;
  signal.addEventListener("abort", () => forgetLayer(close));

  /** @param {keyof panels} key */
  function open(key) {
    opened = key;
    if (!isRoomy()) openLayer(close);
  }

  function close() {
    opened = null;
    forgetLayer(close);
    redraw();
  }

  /** @param {keyof panels} key */
  function tab(key) {
    const unread = key === "chat" && shown() !== key ? chat.unread : 0;
    const label = panels[key].name + (unread ? `, ${unread} unread` : "");
    const toggle = () => (opened === key ? close() : open(key));
    return html`<span class="tab">
      ${iconButton(panels[key].icon, label, toggle, { pressed: shown() === key })}
      ${unread ? html`<span class="count" aria-hidden="true">${unread}</span>` : nothing}
    </span>`;
  }

  function shown() {
    const hasCompany = live.mySeat && live.game.seats.filter((seat) => seat.username).length > 1;
    return opened ?? (isRoomy() ? (hasCompany ? "chat" : "log") : null);
  }

  function panel() {
    const key = shown();
    if (!key) return nothing;
    const onKey = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close();
    return html`
      <section class="panel" aria-label=${panels[key].name} @keydown=${onKey}>
        <header>
          <h2>${panels[key].name}</h2>
          ${iconButton("x", "Close", close)}
        </header>
        ${panels[key].view()}
      </section>
    `;
  }

  function table() {
    const { game } = live;
    const tabs = [live.mySeat ? tab("chat") : nothing, tab("log"), tab("menu")];
    return html`
      <div class="table">
        ${tableBar("/", "My games", title, game, tabs)} ${cancelOffer(live)} ${panel()}
        ${players(game, game.state, game.waiting_on, client)} ${board(play.scene())}
        <section class="dock" aria-label="Your move">
          ${ending(live, client, rematch.view())} ${play.dock()}
        </section>
        ${play.overlay?.()}
        <p class="unseen" role="status" aria-atomic="false">${spokenNews(live, client, map)}</p>
      </div>
    `;
  }

  return {
    title: title.name,
    get fullScreen() {
      return live.game.state !== null;
    },
    async tellsOf({ type, game_id }) {
      if (type !== "invited") return false;
      await live.refresh();
      return game_id === live.game.rematch_id;
    },
    view: () => (live.game.state ? table() : waitingRoom(live, title, chat)),
  };
}
