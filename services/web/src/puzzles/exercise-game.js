// One position on the real board. A turn goes to the coach, and the position stays as it is.

import { Refusal } from "../api/refusals.js";
import { pause, persistently } from "../api/requests.js";
import { ShownGame } from "../table/shown-game.js";
import { t } from "../ui/messages.js";
import { redraw } from "../ui/view.js";

const ASKED_EVERY = 400;

/** @typedef {{send(actions: Action[]): Promise<Api["Attempt"]>, read(id: string): Promise<Api["Attempt"]>}} Judge */

export class ExerciseGame extends ShownGame {
  /** @type {Api["Attempt"] | null} The latest, once it is judged. */
  attempt = null;

  /** @param {Game} game @param {Judge} judge @param {AbortSignal} signal */
  constructor(game, judge, signal) {
    super(game, [], signal, new Map());
    this.judge = judge;
  }

  /** @param {Action[]} actions */
  async sendTurn(actions) {
    this.isSending = true;
    try {
      let attempt = await this.judge.send(actions);
      while (attempt.status === "pending") {
        await pause(ASKED_EVERY);
        this.signal.throwIfAborted();
        attempt = await persistently(() => this.judge.read(attempt.id), this.signal);
      }
      if (attempt.status !== "ready")
        throw new Refusal({ status: 500, detail: t("The coach is stuck. Ask again.") });
      this.attempt = attempt;
    } finally {
      this.isSending = false;
      this.settle();
      redraw();
    }
  }

  startOver() {
    this.attempt = null;
    this.staged = undefined;
    this.settle();
  }
}

/** As much of a game as a board and its controls read. @param {Api["Exercise"]} exercise @param {Seat[]} [people] */
export function tableFor(exercise, people) {
  const seats = Array.from({ length: exercise.seat_count }, (_, seat) => {
    const { username, bot_level } = people?.[seat] ?? { bot_level: "normal" };
    return { seat, username, bot_level, status: "playing", last_turn_seq: 0 };
  });
  const game = {
    ...exercise,
    seats,
    status: "running",
    version: 1,
    waiting_on: [exercise.you],
    last_event_seq: 0,
  };
  return /** @type {Game} */ (/** @type {unknown} */ (game));
}
