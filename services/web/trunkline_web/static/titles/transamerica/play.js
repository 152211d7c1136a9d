// Taking turns at TransAmerica.

import {
  nextGameLink,
  planButton,
  planControls,
  prompt,
  stoppedPlan,
  waitingPrompt,
} from "../../table/dock.js";
import { button } from "../../ui/buttons.js";
import { html, nothing } from "../../ui/view.js";
import { plural } from "../../ui/words.js";
import { turnControls, whyMissed } from "./controls.js";
import { choicesIn, Draft } from "./draft.js";
import { everyonesCities, myCities } from "./hands.js";
import { latticeOf } from "./lattice.js";
import { roundSummary } from "./round-end.js";
import { isScored, scene, scoredScene } from "./scene.js";
import { targetsOf } from "./targets.js";

const NO_CHOICES = choicesIn([]);

export class Play {
  /** What is staged belongs to one version of the game, and a plan to one round. */
  #staged = { version: 0, choices: NO_CHOICES, remark: "" };
  /** @type {{round: number, choices: import("./draft.js").Choices} | null} */
  #planning = null;
  /** The last round whose scores the player has put away. */
  #dismissedRound = 0;
  #isLookingBack = false;
  #singled = { seat: /** @type {number | null} */ (null) };

  /** @param {import("../../table/live-game.js").LiveGame} live @param {Api["TransAmericaMap"]} map */
  constructor(live, map) {
    this.live = live;
    this.map = map;
  }

  /** @returns {Scene} */
  scene() {
    const { live, map } = this;
    const scored = this.#scoredRound;
    if (scored) return scoredScene(map, live.game, scored, this.#singled.seat);
    const moment = { game: live.game, state: this.#state, news: live.news };
    const draft = this.#draft;
    const isOpen = !live.isSending && (this.#isPlanning || live.isMyTurn);
    if (!draft || !isOpen) return scene(map, moment, { draft });
    return {
      ...scene(map, moment, { draft, isOpen }),
      targets: targetsOf(draft),
      choose: (id) =>
        id ? this.#stage(draft.toggled(id)) : (this.#current.remark = whyMissed(draft)),
    };
  }

  dock() {
    const { live } = this;
    if (this.#scoredRound) return this.#roundEnd();
    const draft = this.#draft;
    const { cities } = this.#state;
    const revealed = cities ? everyonesCities(latticeOf(this.map), live.game, cities) : nothing;
    if (!draft) return [waitingPrompt(live), revealed];
    const [heading, buttons] = this.#controls(draft);
    return html`
      ${stoppedPlan(live)} ${heading} ${myCities(draft)}
      <div class="actions">${buttons}</div>
    `;
  }

  get #state() {
    return /** @type {Api["TransAmericaView"]} */ (this.live.game.state);
  }

  get #canPlan() {
    return this.live.isPlaying && ["markers", "building"].includes(this.#state.phase);
  }

  get #isPlanning() {
    return this.#canPlan && this.#planning?.round === this.#state.round;
  }

  /** Where rounds do not wait to be confirmed, the scores are shown before my next marker. */
  get #scoredRound() {
    const [state, { game }] = [this.#state, this.live];
    const { last_round } = state;
    if (isScored(state) || this.#isLookingBack) return last_round;
    const isUnseen = last_round && last_round.round > this.#dismissedRound;
    const wasConfirmed = game.options.title === "transamerica" && game.options.confirm_rounds;
    const isBetweenRounds = this.live.isPlaying && state.markers[game.you ?? 0] === null;
    return isUnseen && isBetweenRounds && !wasConfirmed ? last_round : null;
  }

  get #current() {
    const { version } = this.live.game;
    if (this.#staged.version !== version)
      this.#staged = { version, choices: NO_CHOICES, remark: "" };
    return this.#staged;
  }

  /** My turn so far, the plan being made, or else the plan that the server is following. */
  get #draft() {
    const { game, plannedSteps, isMyTurn, isPlaying } = this.live;
    if (game.you === null || !isPlaying) return undefined;
    const saved = choicesIn(plannedSteps);
    const planned = this.#isPlanning ? this.#planning?.choices : isMyTurn ? undefined : saved;
    const choices = planned ?? this.#current.choices;
    return new Draft(latticeOf(this.map), this.#state, game.you, choices, Boolean(planned));
  }

  /** @param {import("./draft.js").Choices} choices */
  #stage = (choices, remark = "") => {
    if (this.#isPlanning && this.#planning) this.#planning.choices = choices;
    else this.#current.choices = choices;
    this.#current.remark = remark;
  };

  /** @param {Draft} draft */
  #controls(draft) {
    const { live } = this;
    const { remark } = this.#current;
    if (this.#isPlanning) {
      const advice = draft.start
        ? "Tap lines in order. They are laid for you as your turns come."
        : "Tap a point for your marker, and then lines in order.";
      return planControls(live, {
        steps: draft.steps,
        size: plural(draft.rails.length, "rail"),
        advice: remark || advice,
        undo: () => this.#stage(draft.undone),
        close: () => (this.#planning = null),
      });
    }
    const planButton = this.#planButton();
    if (live.isMyTurn) return turnControls(live, draft, { remark, planButton, stage: this.#stage });
    return [waitingPrompt(live), [planButton, this.#lastRoundButton(), nextGameLink(live)]];
  }

  #roundEnd() {
    const { live } = this;
    const state = this.#state;
    const round = state.last_round?.round ?? 0;
    const summary = roundSummary(latticeOf(this.map), live.game, state, this.#singled);
    const putAway = () => {
      this.#dismissedRound = round;
      this.#isLookingBack = false;
      this.#singled.seat = null;
    };
    const confirm = () => live.sendTurn([{ type: "confirm_round" }]).then(putAway);
    if (live.game.status !== "running")
      return html`<h2>The last round</h2>
        ${summary}`;
    if (isScored(state) && !live.isMyTurn) return [waitingPrompt(live), summary];
    const goOn = button("Continue", isScored(state) ? confirm : putAway, { kind: "primary push" });
    return html`
      ${prompt(live, `Round ${round} is over`, "Missing rails are dashed on the board.")} ${summary}
      <div class="actions">${goOn}</div>
    `;
  }

  #planButton() {
    const start = () => {
      this.#planning = { round: this.#state.round, choices: choicesIn(this.live.plannedSteps) };
      this.#current.remark = "";
    };
    return this.#canPlan ? planButton(this.live, start) : nothing;
  }

  #lastRoundButton() {
    const reopen = () => (this.#isLookingBack = true);
    return this.#state.last_round ? button("Last round", reopen, { kind: "quiet" }) : nothing;
  }
}
