// Taking turns at First Journey.

import { lookAt } from "../../board/game-board.js";
import { nextGameLink, stoppedPlan, waitingPrompt } from "../../table/dock.js";
import { html, nothing } from "../../ui/view.js";
import { plural } from "../../ui/words.js";
import { hand } from "./cards.js";
import { Celebration } from "./celebration.js";
import { choosingControls, claimingControls, keepingControls } from "./controls.js";
import { layoutOf } from "./layout.js";
import { Picks } from "./picks.js";
import { Planner } from "./planner.js";
import { claimsIn, standingOf, ticketsByNearness } from "./routes.js";
import { scene } from "./scene.js";
import { ticketButton } from "./tickets.js";

export class Play {
  /** @type {Picks | undefined} */
  #lastPicks;
  /** @type {string | null} A ticket that the board shows alone. */
  #singled = null;

  /** @param {import("../../table/live-game.js").LiveGame} live @param {Api["FirstJourneyMap"]} map */
  constructor(live, map) {
    this.live = live;
    this.map = map;
    this.planner = new Planner(live);
    this.celebration = new Celebration(live, map);
  }

  /** @returns {Scene} */
  scene() {
    const { live, planner } = this;
    const { game, news } = live;
    const [state, picks] = [this.#state, this.#picks];
    const { link, claim, offered, kept, layout } = picks;
    const singled = state.my_tickets.filter((ticket) => ticket === this.#singled);
    const drawn = scene(
      this.map,
      { game, state, news },
      {
        affordable: planner.isOpen ? [] : claimsIn(game).map(({ route }) => route),
        chosen: claim ? [claim.route] : link?.tracks.map(({ id }) => id),
        planned: planner.routes,
        tickets: singled.length ? [...singled, ...kept] : offered.length ? kept : undefined,
      },
    );
    if (game.status !== "running" || offered.length) return drawn;
    const planned = planner.isOpen ? planner.routes.map(layout.linkOf) : [link];
    const targets = layout.links.map((one) => ({
      ...one,
      label: `${one.name}. ${standingOf(game, state, one)}`,
      chosen: planned.includes(one),
    }));
    const choose = (/** @type {string | null} */ id) => {
      if (planner.isOpen && id) planner.toggle(layout.linkOf(id));
      else if (!live.isSending) picks.pickLink(id);
    };
    return { ...drawn, targets, choose };
  }

  dock() {
    const { live } = this;
    if (live.game.status !== "running") return nothing;
    const [heading, buttons] = this.#controls();
    return html`
      ${stoppedPlan(live)} ${heading} ${live.mySeat ? this.#holdings() : nothing}
      <div class="actions">${buttons}</div>
    `;
  }

  overlay = () => this.celebration.view();

  get #state() {
    return /** @type {Api["FirstJourneyView"]} */ (this.live.game.state);
  }

  get #picks() {
    const { game } = this.live;
    const layout = layoutOf(this.map);
    if (this.#lastPicks?.game.version !== game.version) this.#lastPicks = new Picks(game, layout);
    return Object.assign(this.#lastPicks, { game, layout });
  }

  #controls() {
    const { live, planner } = this;
    const picks = this.#picks;
    if (planner.isOpen) return planner.controls();
    if (live.isMyTurn && picks.offered.length) return keepingControls(live, picks);
    if (picks.link) return claimingControls(live, picks, picks.link);
    if (live.isMyTurn) return choosingControls(live, picks, planner.button());
    return [waitingPrompt(live), [planner.button(), nextGameLink(live)]];
  }

  #holdings() {
    const [state, layout] = [this.#state, layoutOf(this.map)];
    const single = (/** @type {string} */ ticket) => {
      this.#singled = ticket === this.#singled ? null : ticket;
      if (this.#singled) lookAt(layout.endsOf(ticket).map(({ at }) => at));
    };
    const tickets = ticketsByNearness(layout, this.live.game, state).map(({ ticket, trains }) =>
      ticketButton(layout, ticket, ticket === this.#singled, () => single(ticket), trains),
    );
    return html`
      <div class="chips tickets" role="group" aria-label="Your tickets">${tickets}</div>
      <div class="holdings">
        ${hand(state.my_hand, "Your cards")}
        <small>${plural(state.ticket_deck_count, "ticket")} to draw</small>
      </div>
    `;
  }
}
