// What the player has picked in one position, before sending it.

import { lookAt } from "../../board/game-board.js";
import { t } from "../../ui/messages.js";
import { cardsInWords } from "./cards.js";
import { claimsIn } from "./routes.js";
import { turnInWords } from "./words.js";

/** @typedef {{route?: string, cards?: string, dropped?: number[], remark?: string}} Staged `dropped` are places among the offered tickets. */

export class Picks {
  /** @param {ShownGame} shown @param {import("./layout.js").Layout} layout */
  constructor(shown, layout) {
    this.shown = shown;
    this.layout = layout;
    /** @type {Staged} */
    this.staged = shown.staged ?? {};
    this.offered = /** @type {Api["FirstJourneyView"]} */ (shown.game.state).my_offered_tickets;
  }

  /** @returns {import("./layout.js").Track | undefined} */
  get track() {
    return this.layout.trackById[this.staged.route ?? ""];
  }

  /** To pay for the route that was tapped, and then for the one beside it. */
  get ways() {
    const { track, shown } = this;
    return track ? [track.id, track.twin].flatMap((id) => claimsIn(shown.game, [id])) : [];
  }

  /** It is never of the other half of a double route. */
  get claim() {
    const ways = this.ways.filter(({ route }) => route === this.staged.route);
    return ways.find(({ cards }) => cardsInWords(cards) === this.staged.cards) ?? ways.at(0);
  }

  get kept() {
    return this.offered.filter((_, place) => this.isKept(place));
  }

  /** @param {number} place */
  isKept = (place) => !this.staged.dropped?.includes(place);

  /** Picking the same one again lets it go. @param {string | null} route */
  pickRoute(route) {
    this.shown.staged = route && route !== this.staged.route ? { route } : undefined;
  }

  /** @param {Api["ClaimRoute"]} claim @param {string} [remark] */
  pickWay({ route, cards }, remark) {
    this.shown.staged = { route, cards: cardsInWords(cards), remark };
  }

  /** @param {number} place */
  toggleTicket(place) {
    const dropped = this.offered.flatMap((_, other) =>
      this.isKept(other) === (other === place) ? other : [],
    );
    this.shown.staged = { dropped };
  }

  /** @param {Action[]} actions @param {string} comment */
  followHint = ([action], comment) => {
    const remark = `${t("The coach suggests {move}.", { move: turnInWords(this.layout.map, [action]) })} ${comment}`;
    if (action.type === "claim_route") {
      this.pickWay(action, remark);
      lookAt(this.layout.trackById[action.route].course);
    } else {
      const kept = action.type === "keep_tickets" ? action.tickets : [];
      const dropped = this.offered.flatMap((id, place) => (kept.includes(id) ? [] : place));
      this.shown.staged = { dropped, remark };
    }
  };
}
