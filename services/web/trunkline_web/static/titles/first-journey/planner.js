// Lining up routes for the server to claim.

import { planButton, planControls } from "../../table/dock.js";
import { plural } from "../../ui/words.js";
import { tracksOpenToMe } from "./routes.js";

export class Planner {
  /** @type {string[] | null} Routes' ids, while a plan is being made. */
  #making = null;

  /** @param {import("../../table/live-game.js").LiveGame} live */
  constructor(live) {
    this.live = live;
  }

  get isOpen() {
    return this.live.isPlaying && this.#making !== null;
  }

  /** Of the plan being made, or else of the one being followed, less any that have been claimed. */
  get routes() {
    const saved = this.live.plannedSteps.flatMap((step) =>
      step.type === "claim_route" ? step.route : [],
    );
    const claimed = this.#state.claims.map(({ route }) => route);
    return (this.#making ?? saved).filter((route) => !claimed.includes(route));
  }

  /** Taps go through a double route's two halves, and then to neither. @param {import("./layout.js").Link} link */
  toggle(link) {
    const { routes } = this;
    const open = tracksOpenToMe(this.live.game, this.#state, link).map(({ id }) => id);
    const planned = open.findIndex((id) => routes.includes(id));
    this.#making =
      planned < 0
        ? [...routes, ...open.slice(0, 1)]
        : routes.flatMap((id) => (id === open[planned] ? (open[planned + 1] ?? []) : id));
  }

  button = () => planButton(this.live, () => (this.#making = this.routes));

  controls() {
    const { routes } = this;
    return planControls(this.live, {
      steps: routes.map((route) => ({ type: "claim_route", route })),
      size: plural(routes.length, "route"),
      advice: "Tap routes in order. Cards are drawn for you until each can be claimed.",
      undo: () => (this.#making = routes.slice(0, -1)),
      close: () => (this.#making = null),
    });
  }

  get #state() {
    return /** @type {Api["FirstJourneyView"]} */ (this.live.game.state);
  }
}
