// The coach's review of a finished game, beside its replay.

import { Refusal } from "../api/refusals.js";
import { api, pause, persistently } from "../api/requests.js";
import { ensurePlayer } from "../pages/admittance.js";
import { clamp } from "../board/geometry.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { t, tc } from "../ui/messages.js";
import { seatLabel } from "../ui/seats.js";
import { html, nothing, redraw } from "../ui/view.js";
import { percent } from "../ui/words.js";
import { ChanceGraph } from "./chance-graph.js";
import { verdictLine } from "./verdict.js";

const ASKED_EVERY = 700;

/** The gap between the two chances as they are shown, so that the figures agree. @param {number} better @param {number} cost */
const shownLoss = (better, cost) =>
  clamp(Math.round(100 * better) - Math.round(100 * (better - cost)), 1, 99) / 100;

export class Review {
  /** @type {Api["Review"] | null} */
  #review = null;
  /** @type {ChanceGraph | null} */
  graph = null;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   * @param {(version: number) => void} show
   * @param {(actions: Action[]) => string} inWords
   */
  constructor(game, signal, show, inWords) {
    this.game = game;
    this.signal = signal;
    this.show = show;
    this.inWords = inWords;
  }

  get isAskedFor() {
    return this.#review !== null;
  }

  /** The costly turn that was played from this position. @param {number} version */
  turnAt(version) {
    return this.#players
      .flatMap(({ seat, costliest }) => costliest.map((turn) => ({ ...turn, seat })))
      .find((turn) => turn.version === version);
  }

  /** @param {number} version */
  verdict(version) {
    const turn = this.turnAt(version);
    if (!turn) return nothing;
    const { seat, played, better, win_chance, cost, trust, reason, drawback } = turn;
    const how = { high: t("Better"), medium: t("Probably better"), low: t("Perhaps better") }[
      trust
    ];
    const asOnTheGraph = Math.round(1000 * (win_chance - cost)) / 1000;
    return html`<div class="verdict" role="status">
      ${seatLabel(this.game, seat)}
      ${verdictLine("played", tc("the move that was made", "Played"), this.inWords(played), asOnTheGraph, drawback)}
      ${verdictLine("better", how ?? t("Better"), this.inWords(better), win_chance, reason)}
    </div>`;
  }

  /** @param {number} version */
  view(version) {
    const review = this.#review;
    if (this.game.status !== "finished") return nothing;
    if (this.game.sealed)
      return html`<small
        >${t("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;
    if (!review) {
      const askAndShow = async () => {
        await this.ask();
        const player = this.#players.find(({ costliest }) => costliest.length);
        if (player) this.#showTurn(player.seat, player.costliest[0].version);
      };
      return button(t("Review with the coach"), askAndShow, { icon: "lightbulb" });
    }
    if (review.status !== "ready") {
      return html`<label class="waiting">
        ${t("The coach is going over the game…")} <progress value=${review.progress}></progress>
        <small
          >${t("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`;
    }
    return html`<section class="review" aria-label=${t("The costliest turns")}>
      <small>${t("The turns that lost most of the chance to win:")}</small>
      ${this.#players.map((player) => this.#costlyTurns(player, version))}
    </section>`;
  }

  /** From one of my own costly turns. @param {number} version */
  secondTry(version) {
    if (this.turnAt(version)?.seat !== this.game.you) return nothing;
    return html`<a class="button small second-try" href="/games/${this.game.id}/mistakes/${version}"
      >${icon("rotate-ccw")}${t("Try this turn again")}</a
    >`;
  }

  async ask() {
    const where = { game_id: this.game.id };
    await ensurePlayer();
    this.#review = await api("POST /v1/games/{game_id}/review", where);
    while (this.#review.status === "pending") {
      redraw();
      await pause(ASKED_EVERY);
      this.signal.throwIfAborted();
      const fetchIt = () => api("GET /v1/games/{game_id}/review", where);
      this.#review = await persistently(fetchIt, this.signal);
    }
    if (this.#review.status === "ready") {
      this.graph = new ChanceGraph(this.game, this.#players, this.show);
      return redraw();
    }
    this.#review = null;
    throw new Refusal({ status: 500, detail: t("The coach could not finish. Ask again.") });
  }

  /** @param {number} seat @param {number} version */
  #showTurn(seat, version) {
    this.graph?.turnTo(seat);
    this.show(version);
    // On a phone, the list of turns is further down than what is said of one.
    document.querySelector(".dock")?.scrollTo(0, 0);
  }

  /** Mine first. */
  get #players() {
    const isMe = (/** @type {{seat: number}} */ { seat }) => Number(seat === this.game.you);
    return (this.#review?.status === "ready" ? this.#review.players : []).toSorted(
      (one, other) => isMe(other) - isMe(one),
    );
  }

  /** @param {Api["PlayerReview"]} player @param {number} shown */
  #costlyTurns({ seat, costliest }, shown) {
    const choices = costliest.map(({ version, cost, win_chance }) =>
      button(
        t("Turn {number}: −{loss}", {
          number: version,
          loss: percent(shownLoss(win_chance, cost)),
        }),
        () => this.#showTurn(seat, version),
        { kind: "small", pressed: version === shown },
      ),
    );
    return html`<div class="actions">
      ${seatLabel(this.game, seat)}
      ${choices.length ? choices : html`<small>${t("The coach found nothing to improve.")}</small>`}
    </div>`;
  }
}
