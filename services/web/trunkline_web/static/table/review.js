// The coach's review of a finished game, beside its replay.

import { Refusal } from "../api/refusals.js";
import { api, pause, persistently } from "../api/requests.js";
import { ensureAccount } from "../api/session.js";
import { button } from "../ui/buttons.js";
import { seatLabel } from "../ui/seats.js";
import { html, nothing, redraw } from "../ui/view.js";
import { percent } from "../ui/words.js";

const ASKED_EVERY = 700;
/** @type {Record<string, string>} */
const TRUST = { high: "", medium: "Probably. ", low: "Perhaps. " };

export class Review {
  /** @type {Api["Review"] | null} */
  #review = null;

  /**
   * @param {Game} game
   * @param {AbortSignal} signal
   * @param {(version: number) => void} show
   * @param {(action: Action) => string} inWords
   */
  constructor(game, signal, show, inWords) {
    this.game = game;
    this.signal = signal;
    this.show = show;
    this.inWords = inWords;
  }

  /** @param {number} version */
  adviceAt(version) {
    const turns = this.#review?.players.flatMap(({ costliest }) => costliest);
    return turns?.find((turn) => turn.version === version)?.better;
  }

  /** @param {number} version */
  view(version) {
    const review = this.#review;
    if (this.game.status !== "finished") return nothing;
    if (!review) return button("Review with the coach", () => this.#ask(), { icon: "lightbulb" });
    if (review.status !== "ready") {
      return html`<label class="waiting">
        The coach is going over the game… <progress value=${review.progress}></progress>
        <small>On a busy server this can take minutes. You can leave, and ask again later.</small>
      </label>`;
    }
    const { you } = this.game;
    const mineFirst = review.players.toSorted((a, b) => +(b.seat === you) - +(a.seat === you));
    return html`<section class="review" aria-label="Review">
      <h2>The costliest turns</h2>
      ${mineFirst.map((player) => this.#player(player, version))}
    </section>`;
  }

  async #ask() {
    const where = { game_id: this.game.id };
    await ensureAccount();
    this.#review = await api("POST /v1/games/{game_id}/review", where);
    while (this.#review.status === "pending") {
      redraw();
      await pause(ASKED_EVERY);
      this.signal.throwIfAborted();
      const fetchIt = () => api("GET /v1/games/{game_id}/review", where);
      this.#review = await persistently(fetchIt, this.signal);
    }
    if (this.#review.status === "ready") return;
    this.#review = null;
    throw new Refusal({ status: 500, detail: "The coach could not finish. Ask again." });
  }

  /** @param {Api["PlayerReview"]} player @param {number} version */
  #player({ seat, costliest }, version) {
    const shown = costliest.find((turn) => turn.version === version);
    const choices = costliest.map((turn) =>
      button(
        `Turn ${turn.version}: −${percent(Math.max(turn.cost, 0.01))}`,
        () => this.show(turn.version),
        {
          kind: "small",
          pressed: turn === shown,
        },
      ),
    );
    return html`
      <h3>${seatLabel(this.game, seat)}</h3>
      ${
        choices.length
          ? html`<div class="actions">${choices}</div>`
          : html`<p class="faint">The coach found nothing to improve.</p>`
      }
      ${shown ? this.#verdict(shown) : nothing}
    `;
  }

  /** @param {Api["CostlyTurn"]} turn */
  #verdict({ played, better, win_chance, cost, trust }) {
    const said = (/** @type {Action[]} */ actions) => actions.map(this.inWords).join(", then ");
    return html`<p class="note" role="status">
      <span>
        ${TRUST[trust]}<b>Better:</b> ${said(better)}, for a ${percent(win_chance)} chance to win.
        <b>Played:</b> ${said(played)}, for ${percent(Math.max(0, win_chance - cost))}.
      </span>
    </p>`;
  }
}
