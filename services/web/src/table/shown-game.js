// A game on the screen, whether a server or a lesson is behind it.

import { COVERED_FOR } from "../ui/double-taps.js";
import { redraw } from "../ui/view.js";

/** @param {Game} game */
const offersIn = ({ take_back, seats }) =>
  JSON.stringify([take_back, seats.map((seat) => seat.wants_to_cancel)]);

export class ShownGame {
  /** @type {Api["Plan"]} */
  plan = { status: "none", steps: [] };
  isSending = false;
  /** @type {((event: GameEvent) => void)[]} For those that happen while it is open. */
  listeners = [];
  /** @type {Api["Secrets"] | null} What was hidden at the end, once the game is over. */
  secrets = null;
  /** @type {string | null} A lesson's words, in place of the usual advice. */
  guidance = null;
  /** @type {number | null} The version for which a hint is awaited. */
  hintAwaitedAt = null;
  #settling = 0;

  /**
   * @param {Game} game @param {GameEvent[]} events @param {AbortSignal} signal
   * @param {{get(key: string): any, set(key: string, value: unknown): unknown}} drafts
   */
  constructor(game, events, signal, drafts) {
    this.game = game;
    this.events = events;
    this.signal = signal;
    this.drafts = drafts;
    this.where = { game_id: game.id };
  }

  get mySeat() {
    return this.game.you === null ? null : this.game.seats[this.game.you];
  }

  get isPlaying() {
    return this.game.status === "running" && this.mySeat?.status === "playing";
  }

  /** Whether another person has a seat, or may yet take one. */
  get hasCompany() {
    const others = this.game.seats.filter(({ seat }) => seat !== this.game.you);
    return this.mySeat !== null && others.some(({ username, bot_level }) => username || !bot_level);
  }

  get isMyTurn() {
    return this.game.legal_actions.length > 0;
  }

  /** Just after the position or an offer changes, a tap was meant for what was there before. */
  get isBusy() {
    return this.isSending || this.#settling !== 0;
  }

  get plannedSteps() {
    return this.plan.status === "active" ? this.plan.steps : [];
  }

  /** What is staged for this position alone. @returns {any} */
  get staged() {
    const draft = this.drafts.get("turn");
    return draft?.version === this.game.version ? draft.staged : undefined;
  }

  set staged(staged) {
    this.drafts.set("turn", staged && { version: this.game.version, staged });
  }

  /** Replies can arrive out of order, so an older copy is dropped. @param {Game} game */
  accept(game) {
    if (game.last_event_seq < this.game.last_event_seq) return;
    const hasMovedOn = game.version !== this.game.version || game.status !== this.game.status;
    const haveOffersChanged = offersIn(game) !== offersIn(this.game);
    this.game = game;
    if (hasMovedOn) this.staged = undefined;
    if (hasMovedOn || haveOffersChanged) this.settle();
    redraw();
  }

  settle() {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#settling = 0;
      redraw();
    }, COVERED_FOR);
  }

  /** @abstract @param {Action[]} _actions */
  async sendTurn(_actions) {}

  /** @abstract @param {Api["PlanStep"][]} _steps */
  async setPlan(_steps) {}
}
