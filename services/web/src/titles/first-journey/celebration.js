// The moment of a completed ticket, or of a line from coast to coast.

import { icon } from "../../ui/icons.js";
import { t } from "../../ui/messages.js";
import { nameOf } from "../../ui/seats.js";
import { html, keyed, nothing, redraw } from "../../ui/view.js";
import { triumph } from "./drawing.js";
import { COAST_TO_COAST, goalsOf } from "./goals.js";
import { layoutOf } from "./layout.js";

const LASTS = { mine: 2600, coast: 3800, theirs: 1800 };
const CONFETTI = 14;

export class Celebration {
  /** @type {{seat: number, id: string}[]} */
  #waiting = [];
  #heardThrough = 0;

  /** @param {ShownGame} shown @param {Api["FirstJourneyMap"]} map */
  constructor(shown, map) {
    this.shown = shown;
    this.map = map;
    this.#heardThrough = shown.game.last_event_seq;
  }

  /** It waits for the position that an event leads to, in which the line is whole. */
  get #current() {
    const { events, game } = this.shown;
    for (const event of events.filter(
      ({ seq }) => seq > this.#heardThrough && seq <= game.last_event_seq,
    )) {
      this.#heardThrough = event.seq;
      if (event.type === "ticket_completed") this.#add(event.seat, event.data.ticket);
      else if (event.type === "coast_bonus_earned") this.#add(event.seat, COAST_TO_COAST);
    }
    const [first] = this.#waiting;
    if (!first) return undefined;
    const state = /** @type {Api["FirstJourneyView"]} */ (game.state);
    const [goal] = goalsOf(layoutOf(this.map), game, state, { seat: first.seat, hand: {} }, [
      first.id,
    ]);
    return { key: first, goal, isMine: first.seat === game.you, name: nameOf(game, first.seat) };
  }

  /** For the board. */
  line() {
    const current = this.#current;
    return current?.goal.way.length
      ? keyed(current.key, triumph(current.goal.way, current.goal.ends[0].id))
      : nothing;
  }

  view() {
    const current = this.#current;
    return html`<div class="celebration" role="status">
      ${current ? keyed(current.key, party(current)) : nothing}
    </div>`;
  }

  /** @param {number | null} seat @param {string} id */
  #add(seat, id) {
    if (seat !== null && this.#waiting.push({ seat, id }) === 1) this.#startTimer();
  }

  #startTimer() {
    const [{ seat, id }] = this.#waiting;
    const mine = id === COAST_TO_COAST ? LASTS.coast : LASTS.mine;
    setTimeout(
      () => {
        this.#waiting.shift();
        if (this.#waiting.length) this.#startTimer();
        redraw();
      },
      seat === this.shown.game.you ? mine : LASTS.theirs,
    );
  }
}

/** @param {{goal: import("./goals.js").Goal, isMine: boolean, name: string}} cause */
function party({ goal, isMine, name }) {
  const isCoast = goal.id === COAST_TO_COAST;
  const [one, other] = goal.ends.map((city) => city.name);
  const mine = isCoast ? t("Coast to coast!") : t("Ticket complete!");
  const theirs = isCoast
    ? t("{name} joined the coasts", { name })
    : t("{name} completed a ticket", { name });
  return html`
    <div class="party ${isMine ? "mine" : ""} ${isCoast ? "coast" : ""}">
      ${Array.from({ length: isMine ? CONFETTI : 0 }, () => html`<i></i>`)}
      <p>
        ${icon(isCoast ? "flag" : "ticket")}<strong>${isMine ? mine : theirs}</strong>
        <span>${t("{one} – {other}", { one, other })}</span>
      </p>
    </div>
  `;
}
