// A recorded game, which goes on each time that the learner makes the move that it teaches.

import { pause } from "../api/requests.js";
import { ShownGame } from "../table/shown-game.js";
import { t } from "../ui/messages.js";
import { toast } from "../ui/toasts.js";

const RIVAL_THINKS_FOR = 1100;

/**
 * @typedef {Pick<Game, "state" | "waiting_on" | "result"> & {taught: Action[], events: object[], secrets?: Api["Secrets"]}} Position
 * @typedef {{options: Game["options"], positions: Position[]}} Recording As tools/record_lessons.py writes it.
 */

export class LessonGame extends ShownGame {
  #place = -1;

  /** @param {Recording} recording @param {Lesson} lesson @param {number} step The learner's turns so far. @param {AbortSignal} signal */
  constructor(recording, lesson, step, signal) {
    super(tableFor(recording), [], signal, new Map());
    this.positions = recording.positions;
    this.lesson = lesson;
    this.guidance = "";
    do this.#advance();
    while (!this.game.result && (this.step < step || !this.isMyTurn));
  }

  /** How many turns the learner has had. */
  get step() {
    return this.positions.slice(0, this.#place).filter(({ taught }) => taught.length).length;
  }

  get taught() {
    return this.positions[this.#place].taught;
  }

  /** @param {Action[]} actions */
  async sendTurn(actions) {
    const essence = (/** @type {Action[]} */ turn) =>
      JSON.stringify([
        this.lesson.targetsOf(turn),
        turn.map((action) => ("tickets" in action ? action : action.type)),
      ]);
    if (essence(actions) !== essence(this.taught)) {
      this.staged = undefined;
      return toast(t("That is allowed in a real game. For now, do as the guide says."));
    }
    this.#advance();
    void this.#letTheRivalPlay();
  }

  async #letTheRivalPlay() {
    while (!this.isMyTurn && !this.game.result) {
      await pause(RIVAL_THINKS_FOR);
      if (this.signal.aborted) return;
      this.#advance();
    }
  }

  #advance() {
    const { taught, events, secrets = null, ...position } = this.positions[++this.#place];
    const version = this.#place + 1;
    const by = this.positions[this.#place - 1]?.taught.length ? "player" : "bot";
    for (const event of events)
      this.events.push(
        /** @type {GameEvent} */ ({ ...event, seq: this.events.length + 1, version, by }),
      );
    this.secrets = secrets;
    this.accept({
      ...this.game,
      ...position,
      version,
      last_event_seq: this.events.length,
      status: position.result ? "finished" : "running",
      legal_actions: taught,
    });
  }
}

/** As much of a game as a board and its controls read. @param {Recording} recording */
function tableFor({ options }) {
  const seats = [null, "easy"].map((bot_level, seat) => ({
    seat,
    bot_level,
    status: "playing",
    last_turn_seq: 0,
  }));
  const game = {
    title: options.title,
    options,
    seats,
    you: 0,
    last_event_seq: 0,
    annulled_reason: null,
  };
  return /** @type {Game} */ (/** @type {unknown} */ (game));
}
