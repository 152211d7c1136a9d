// Taking turns at First Journey.

import { lookAt } from "../../board/game-board.js";
import { along } from "../../board/geometry.js";
import { nextGameLink, waitingPrompt } from "../../table/dock.js";
import { takeBackButton } from "../../table/offers.js";
import { Planning } from "../../table/planning.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { colourOf, counted, hand, ROUTE_NAMES } from "./cards.js";
import { Celebration } from "./celebration.js";
import { choosingControls, claimingControls, keepingControls, waysToPay } from "./controls.js";
import { canJoinCoasts, COAST_TO_COAST, goalsOf, nearestFirst } from "./goals.js";
import { layoutOf } from "./layout.js";
import { Picks } from "./picks.js";
import { RoutePlan } from "./plans.js";
import { claimsIn, standingOf } from "./routes.js";
import { MOST_GOALS_DRAWN, scene } from "./scene.js";
import { everyonesTickets, ticketButton } from "./tickets.js";

/** @typedef {import("./goals.js").Goal & {number: string}} Goal */

export class Play {
  /** @type {string | null} A goal that the board shows alone. */
  #singled = null;
  /** @type {Record<string, string>} */
  #numbers = {};
  /** Why the last route that was tapped cannot be planned. */
  #remark = "";

  /** @param {ShownGame} shown @param {Api["FirstJourneyMap"]} map */
  constructor(shown, map) {
    this.shown = shown;
    this.map = map;
    this.planning = new Planning(shown, () => 1);
    this.celebration = new Celebration(shown, map);
  }

  /** @param {Moment<unknown>["news"]} news @returns {Scene} */
  scene(news) {
    const { shown, planning } = this;
    const { game } = shown;
    const { state, layout, picks, plan, drawn, suggested } = this.#situation;
    const planned = plan.tracks.map(({ id }) => id);
    const chosen = picks.track && !planning.isOpen ? [picks.track.id] : [];
    const marks = { goals: drawn, chosen, planned, glow: this.celebration.line() };
    const board = scene(this.map, { game, state, news }, marks);
    if (game.status !== "running" || picks.offered.length) return board;
    const targets = layout.tracks.map((track) => ({
      ...track,
      label: `${track.name}, ${ROUTE_NAMES[colourOf(game, track)]}. ${standingOf(game, state, track)}`,
      chosen: (planning.isOpen ? planned : chosen).includes(track.id),
    }));
    const choose = (/** @type {string | null} */ id) => {
      if (planning.isOpen) this.#remark = id ? plan.toggle(layout.trackById[id]) : "";
      else if (!shown.isSending) picks.pickRoute(id);
    };
    return {
      ...board,
      targets,
      choose,
      beacon: suggested && !picks.track ? along(suggested) : undefined,
    };
  }

  dock() {
    const { shown, planning } = this;
    const { game } = shown;
    const situation = this.#situation;
    const { state, layout, picks, plan } = situation;
    if (game.status !== "running") {
      const { secrets } = shown;
      return everyonesTickets(layout, game, state, (seat) =>
        secrets?.title === "first-journey" ? secrets.tickets[seat] : [],
      );
    }
    const [heading, buttons] = this.#controls(situation);
    const isPaying = picks.ways.length > 0 && !planning.isOpen;
    return html`
      ${planning.stoppedNote(plan.whyStopped)} ${heading}
      ${shown.mySeat ? [isPaying ? waysToPay(game, picks) : this.#tickets(situation), hand(state.my_hand, this.#justDrawn)] : nothing}
      <div class="actions">${buttons}</div>
    `;
  }

  overlay = () => this.celebration.view();

  get #situation() {
    const { game, isMyTurn, guidance } = this.shown;
    const [state, layout] = [
      /** @type {Api["FirstJourneyView"]} */ (game.state),
      layoutOf(this.map),
    ];
    const picks = new Picks(this.shown, layout);
    const find = (/** @type {string[]} */ ids) =>
      goalsOf(layout, game, state, { seat: game.you, hand: state.my_hand }, ids);
    const held = nearestFirst(find(state.my_tickets));
    const tickets = picks.offered.length ? find(picks.offered) : held;
    const coast = find(
      canJoinCoasts(layout, game, state) && !picks.offered.length ? [COAST_TO_COAST] : [],
    );
    const numbers = this.#numbered([...held.map(({ id }) => id), ...picks.offered]);
    /** @type {Goal[]} */
    const goals = [
      ...tickets.map((goal) => ({ ...goal, number: numbers[goal.id] })),
      ...coast.map((goal) => ({ ...goal, number: "" })),
    ];
    const singled = goals.filter(({ id }) => id === this.#singled);
    const usual = picks.offered.length
      ? goals.filter((_, place) => picks.isKept(place))
      : goals.slice(0, MOST_GOALS_DRAWN);
    const drawn =
      game.status !== "running" ? [] : singled.length && !picks.offered.length ? singled : usual;
    const needed = drawn.flatMap((goal) => (goal.trains < Infinity ? goal.needed : []));
    const canSuggest =
      isMyTurn && guidance === null && !this.planning.isOpen && !picks.staged.remark;
    const suggested = canSuggest ? needed.find(({ id }) => claimsIn(game, [id]).length) : undefined;
    return {
      state,
      layout,
      picks,
      plan: new RoutePlan(this.planning, layout),
      goals,
      drawn,
      suggested,
    };
  }

  /** A ticket keeps its number while it is open, and a new one takes the lowest that is free. @param {string[]} tickets */
  #numbered(tickets) {
    const kept = Object.entries(this.#numbers).filter(([ticket]) => tickets.includes(ticket));
    const numbers = (this.#numbers = Object.fromEntries(kept));
    let free = 1;
    for (const ticket of tickets.filter((one) => !numbers[one])) {
      while (Object.values(numbers).includes(String(free))) free++;
      numbers[ticket] = String(free);
    }
    return numbers;
  }

  /** By my last move, if that is what it was. */
  get #justDrawn() {
    const { events, game } = this.shown;
    const last = events.findLast(
      ({ type, seat, seq }) =>
        seat === game.you &&
        seq <= game.last_event_seq &&
        ["cards_drawn", "route_claimed"].includes(type),
    );
    return counted(last?.type === "cards_drawn" ? (last.data.cards ?? []) : []);
  }

  /** @param {{picks: Picks, plan: RoutePlan, suggested?: import("./layout.js").Track}} situation */
  #controls({ picks, plan, suggested }) {
    const { shown, planning } = this;
    if (planning.isOpen) return plan.controls(this.#remark);
    this.#remark = "";
    if (shown.isMyTurn && picks.offered.length) return keepingControls(shown, picks);
    if (picks.track) return claimingControls(shown, picks, picks.track);
    if (shown.isMyTurn) return choosingControls(shown, picks, suggested, planning.button());
    return [waitingPrompt(shown), [planning.button(), takeBackButton(shown), nextGameLink(shown)]];
  }

  /** @param {{picks: Picks, plan: RoutePlan, goals: Goal[], drawn: Goal[]}} situation */
  #tickets({ picks, plan, goals, drawn }) {
    const isKeeping = picks.offered.length > 0;
    const buttons = goals.map((goal, place) => {
      const isShown = drawn.includes(goal);
      const press = () => {
        if (isKeeping) return picks.toggleTicket(place);
        this.#singled = goal.id === this.#singled && !this.planning.isOpen ? null : goal.id;
        if (this.planning.isOpen) plan.add(goal.needed);
        return lookAt(goal.ends.map(({ at }) => at));
      };
      const how = isKeeping
        ? { isShown, isPressed: isShown, mark: [goal.number, icon(isShown ? "check" : "x")] }
        : { isShown, isPressed: goal.id === this.#singled };
      return ticketButton(this.shown.game, goal, how, press);
    });
    return html`<div
      class="tickets"
      role="group"
      aria-label=${isKeeping ? t("Tickets to keep") : t("Your tickets")}
    >
      ${buttons}
    </div>`;
  }
}
