// Lining up routes for the server to claim.

import { t, tn } from "../../ui/messages.js";
import { nameOf } from "../../ui/seats.js";
import { colourOf } from "./cards.js";
import { isOpenTo, ownerOf, standingOf } from "./routes.js";

/** @typedef {import("./layout.js").Track} Track */

export class RoutePlan {
  /** @param {import("../../table/planning.js").Planning} planning @param {import("./layout.js").Layout} layout */
  constructor(planning, layout) {
    this.planning = planning;
    this.layout = layout;
    this.game = planning.shown.game;
    this.state = /** @type {Api["FirstJourneyView"]} */ (this.game.state);
    const listed = planning.steps.flatMap((step) =>
      step.type === "claim_route" ? layout.trackById[step.route] : [],
    );
    const { you } = this.game;
    /** Less any that have been claimed, or whose other half is mine. */
    this.tracks = listed.filter(
      ({ id, twin }) => ownerOf(this.state, id) === undefined && ownerOf(this.state, twin) !== you,
    );
  }

  /** Gives the reason if it cannot be added. @param {Track} track */
  toggle(track) {
    const { tracks, game, state } = this;
    if (tracks.includes(track)) return this.#set(tracks.filter((other) => other !== track));
    if (!isOpenTo(state, game.you, track)) return standingOf(game, state, track);
    const twin = tracks.findIndex(({ id }) => id === track.twin);
    return this.#set(twin < 0 ? [...tracks, track] : tracks.with(twin, track));
  }

  /** Grey routes go last, or they would use up cards that a coloured one needs. @param {Track[]} more */
  add(more) {
    const isNew = (/** @type {Track} */ { id }) =>
      !this.tracks.some((other) => [other.id, other.twin].includes(id));
    const isGrey = (/** @type {Track} */ track) => Number(colourOf(this.game, track) === "grey");
    const added = more.filter(isNew).toSorted((one, other) => isGrey(one) - isGrey(other));
    this.#set([...this.tracks, ...added]);
  }

  /** @param {string} remark */
  controls(remark) {
    const { tracks } = this;
    const heading = tn("Your plan: {count} route", "Your plan: {count} routes", tracks.length);
    const advice =
      this.#tooLong() ??
      (remark || t("Tap routes or a ticket. Cards are drawn for you until each is claimed."));
    return this.planning.controls(heading, advice, stepsFor(tracks), {
      isSound: !this.#tooLong(),
      isRemark: remark !== "",
    });
  }

  /** @param {Api["PlanStep"]} step @param {string} rule */
  whyStopped = (step, rule) => {
    if (step.type !== "claim_route") return undefined;
    const { name: route, id } = this.layout.trackById[step.route];
    const owner = ownerOf(this.state, id);
    if (rule === "route_taken" && owner !== undefined)
      return t("{name} took {route}.", { name: nameOf(this.game, owner), route });
    if (rule === "owns_twin") return t("You already have the other half of {route}.", { route });
    return rule === "not_enough_trains"
      ? t("You have too few trains for {route}.", { route })
      : undefined;
  };

  #tooLong() {
    let trains = this.state.trains_left[this.game.you ?? 0];
    const index = this.tracks.findIndex(({ length }) => (trains -= length) < 0);
    if (index < 0) return undefined;
    return t("Your trains run out at step {step}, {route}.", {
      step: index + 1,
      route: this.tracks[index].name,
    });
  }

  /** @param {Track[]} tracks */
  #set(tracks) {
    this.planning.steps = stepsFor(tracks);
    return "";
  }
}

/** @param {Track[]} tracks @returns {Api["PlanStep"][]} */
const stepsFor = (tracks) => tracks.map(({ id }) => ({ type: "claim_route", route: id }));
