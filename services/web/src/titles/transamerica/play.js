// Taking turns at TransAmerica.

import { lookAt } from "../../board/game-board.js";
import { nextGameLink, prompt, tool, turnButton, waitingPrompt } from "../../table/dock.js";
import { takeBackButton } from "../../table/offers.js";
import { Planning } from "../../table/planning.js";
import { button } from "../../ui/buttons.js";
import { t, tc, tn } from "../../ui/messages.js";
import { nameOf } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { turnControls, whyMissed } from "./controls.js";
import { choicesIn, Draft } from "./draft.js";
import { everyonesCities, myCities } from "./hands.js";
import { latticeOf } from "./lattice.js";
import { roundSummary } from "./round-end.js";
import { firstShown, isScored, scene, scoredScene } from "./scene.js";
import { targetsOf } from "./targets.js";

/** @typedef {import("./draft.js").Choices} Choices */

export class Play {
  #remark = { version: 0, text: "" };
  #isLookingBack = false;
  /** @type {{round: number, seat: number} | null} Whose missing rails the player has asked to see. */
  #singled = null;

  /** @param {ShownGame} shown @param {Api["TransAmericaMap"]} map */
  constructor(shown, map) {
    this.shown = shown;
    this.map = map;
    const roundToPlan = () =>
      ["markers", "building"].includes(this.#state?.phase) ? this.#state.round : null;
    this.planning = new Planning(shown, roundToPlan);
  }

  /** @param {Moment<unknown>["news"]} news @returns {Scene} */
  scene(news) {
    const { shown, map } = this;
    const scored = this.#scoredRound;
    if (scored) return scoredScene(map, shown.game, scored, this.#seatShownIn(scored));
    const moment = { game: shown.game, state: this.#state, news };
    const draft = this.#draft;
    if (!draft || !this.#takesTaps) return scene(map, moment, { draft });
    return {
      ...scene(map, moment, { draft, isOpen: true }),
      targets: targetsOf(draft),
      choose: (id, at) => {
        const city = draft.lattice.cities.find((one) => one.at === at);
        if (id) this.#stage(draft.toggled(id));
        else if (city && !draft.network.has(city.point)) this.#headFor(draft, city);
        else this.#say(whyMissed(draft));
      },
    };
  }

  dock() {
    const { shown } = this;
    const scored = this.#scoredRound;
    if (scored) return this.#roundEnd(scored);
    const draft = this.#draft;
    const { cities } = this.#state;
    const revealed = cities ? everyonesCities(latticeOf(this.map), shown.game, cities) : nothing;
    if (!draft)
      return [
        waitingPrompt(shown),
        revealed,
        html`<div class="actions">${this.#lastRoundButton()}</div>`,
      ];
    const [heading, buttons] = this.#controls(draft);
    return html`
      ${this.planning.stoppedNote(this.#whyStopped)} ${heading}
      ${myCities(draft, (city) => this.#headFor(draft, city))}
      <div class="actions">${buttons}</div>
    `;
  }

  get #state() {
    return /** @type {Api["TransAmericaView"]} */ (this.shown.game.state);
  }

  get #takesTaps() {
    return !this.shown.isSending && (this.planning.isOpen || this.shown.isMyTurn);
  }

  /** Where rounds do not wait to be confirmed, the scores are shown before my next marker. */
  get #scoredRound() {
    const [state, { game, isPlaying, drafts }] = [this.#state, this.shown];
    const { last_round } = state;
    if (this.shown.isMyTurn || isScored(state)) this.#isLookingBack = false;
    if (isScored(state) || this.#isLookingBack) return last_round;
    const isUnseen = last_round && last_round.round > (drafts.get("round-seen") ?? 0);
    const wasConfirmed = game.options.title === "transamerica" && game.options.confirm_rounds;
    const isBetweenRounds = isPlaying && state.markers[game.you ?? 0] === null;
    return isUnseen && isBetweenRounds && !wasConfirmed ? last_round : null;
  }

  /** My turn so far, the plan being made, or else the plan that the server is following. */
  get #draft() {
    const { game, isMyTurn, isPlaying, staged } = this.shown;
    if (game.you === null || !isPlaying) return undefined;
    const isPlan = this.planning.isOpen || !isMyTurn;
    const choices = isPlan ? choicesIn(this.planning.steps) : (staged ?? choicesIn([]));
    return new Draft(latticeOf(this.map), this.#state, game.you, choices, isPlan);
  }

  /** @param {Choices} choices */
  #stage = (choices, remark = "") => {
    const { shown, planning } = this;
    if (planning.isOpen) planning.steps = this.#stepsOf(choices);
    else shown.staged = choices;
    this.#say(remark);
  };

  /** While a plan has no marker, as when a rival has taken its point, its rails wait for one. @param {Choices} choices */
  #stepsOf({ marker, rails }) {
    const [lattice, { steps }] = [latticeOf(this.map), this.planning];
    const draftOf = (/** @type {Choices} */ choices) =>
      new Draft(lattice, this.#state, this.shown.game.you ?? 0, choices, true);
    const waiting = draftOf(choicesIn(steps)).start === null;
    const draft = draftOf({ marker, rails: waiting ? choicesIn(steps).rails : rails });
    return draft.start === null ? steps.filter(({ type }) => type === "place_rail") : draft.steps;
  }

  /** @param {string} text */
  #say(text) {
    this.#remark = { version: this.shown.game.version, text };
  }

  /** A tap on one of my cities builds towards it, as far as the turn allows. @param {Draft} draft @param {import("./lattice.js").City} city */
  #headFor(draft, city) {
    if (!this.#takesTaps || this.shown.guidance !== null || draft.network.has(city.point))
      return lookAt([city.at]);
    const choices = draft.towards(city.point);
    const isStuck = choices.marker === draft.marker && choices.rails.length === draft.rails.length;
    this.#stage(
      choices,
      isStuck ? t("No more of the way to {city} fits in this turn.", { city: city.name }) : "",
    );
    const last = draft.lattice.edgeById[choices.rails[choices.rails.length - 1]];
    return lookAt([last?.to ?? city.at]);
  }

  /** @param {Api["PlanStep"]} step */
  #whyStopped = (step) => {
    const seat = step.type === "place_marker" ? this.#state.markers.indexOf(step.point) : -1;
    return seat < 0
      ? undefined
      : t("{name} put a marker on your point.", { name: nameOf(this.shown.game, seat) });
  };

  /** @param {Draft} draft */
  #controls(draft) {
    const { shown, planning } = this;
    const remark = this.#remark.version === shown.game.version ? this.#remark.text : "";
    if (planning.isOpen) {
      const waiting = draft.start ? 0 : choicesIn(planning.steps).rails.length;
      const advice = draft.start
        ? t("Tap lines or cities in order. They are built on your turns.")
        : waiting
          ? t("Tap a point for your marker. The rails that it touches are kept.")
          : t("Tap a point for your marker, and then lines in order.");
      const heading = tn(
        "Your plan: {count} rail",
        "Your plan: {count} rails",
        draft.rails.length + waiting,
      );
      return planning.controls(heading, remark || advice, draft.steps, {
        isSound: !waiting,
        isRemark: remark !== "",
      });
    }
    const planButton = planning.button();
    if (shown.isMyTurn)
      return turnControls(shown, draft, { remark, planButton, stage: this.#stage });
    return [
      waitingPrompt(shown),
      [planButton, takeBackButton(shown), this.#lastRoundButton(), nextGameLink(shown)],
    ];
  }

  #lastRoundButton() {
    const canLookBack = this.#state.last_round && this.shown.game.status === "running";
    return canLookBack
      ? tool("history", t("Last round"), () => (this.#isLookingBack = true))
      : nothing;
  }

  /** @param {Api["ScoredRound"]} scored */
  #seatShownIn(scored) {
    return this.#singled?.round === scored.round
      ? this.#singled.seat
      : firstShown(this.shown.game, scored);
  }

  /** @param {Api["ScoredRound"]} scored */
  #roundEnd(scored) {
    const [{ shown }, state, { round }] = [this, this.#state, scored];
    const single = (/** @type {number} */ seat) => (this.#singled = { round, seat });
    const summary = roundSummary(
      latticeOf(this.map),
      shown.game,
      state,
      this.#seatShownIn(scored),
      single,
    );
    if (shown.game.status !== "running")
      return html`<h3>${t("The last round")}</h3>
        ${summary}`;
    const putAway = () => {
      shown.drafts.set("round-seen", round);
      this.#isLookingBack = false;
      shown.settle();
    };
    const lost = shown.game.you === null ? null : scored.points_lost[shown.game.you];
    const verdict = lost
      ? tn(
          "You lose {count} point for your missing rails.",
          "You lose {count} points for your missing rails.",
          lost,
        )
      : lost === 0
        ? t("You joined all five cities, and lose nothing!")
        : "";
    const isWaiting = isScored(state) && !shown.isMyTurn;
    const goOn = isScored(state)
      ? turnButton(
          shown,
          tc("of TransAmerica", "Next round"),
          [{ type: "confirm_round" }],
          "primary push",
        )
      : button(t("Continue"), putAway, { kind: "primary push", disabled: shown.isBusy });
    return html`
      ${isWaiting ? waitingPrompt(shown) : prompt(shown, t("Round {round} is over", { round }), verdict)}
      ${summary}
      <div class="actions">
        <small>${t("Tap a player to see their rails.")}</small
        >${isWaiting ? nextGameLink(shown) : goOn}
      </div>
    `;
  }
}
