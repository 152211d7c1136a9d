// What the player has picked in one position, before sending it.

import { lookAt } from "../../board/game-board.js";
import { cardsInWords } from "./cards.js";
import { claimsIn } from "./routes.js";
import { actionInWords } from "./words.js";

export class Picks {
  /** @type {string | null} A link's id. */
  #link = null;
  /** A place among the ways to pay. */
  way = 0;
  /** @type {Set<number>} Places among the offered tickets. */
  dropped = new Set();
  remark = "";

  /** @param {Game} game @param {import("./layout.js").Layout} layout */
  constructor(game, layout) {
    this.game = game;
    this.layout = layout;
    this.offered = /** @type {Api["FirstJourneyView"]} */ (game.state).my_offered_tickets;
  }

  get link() {
    return this.#link ? this.layout.linkOf(this.#link) : undefined;
  }

  get ways() {
    return this.link ? claimsIn(this.game, this.link) : [];
  }

  get claim() {
    return this.ways.at(this.way);
  }

  get kept() {
    return this.offered.filter((_, place) => !this.dropped.has(place));
  }

  /** Picking the same one again lets it go. @param {string | null} id */
  pickLink(id) {
    this.#link = id === this.#link ? null : id;
    this.way = 0;
    this.remark = "";
  }

  /** @param {Action[]} actions @param {string} chance */
  followHint = ([action], chance) => {
    this.remark = `The coach suggests ${actionInWords(this.layout.map, action)}. ${chance}`;
    if (action.type === "keep_tickets") {
      this.dropped = new Set(
        this.offered.flatMap((id, place) => (action.tickets.includes(id) ? [] : place)),
      );
    } else if (action.type === "claim_route") {
      const { id, from, to } = this.layout.linkOf(action.route);
      this.#link = id;
      this.way = this.ways.findIndex(
        ({ route, cards }) =>
          route === action.route && cardsInWords(cards) === cardsInWords(action.cards),
      );
      lookAt([from, to]);
    }
  };
}
