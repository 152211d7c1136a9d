import { icon } from "../../ui/icons.js";
import { html, keyed, nothing, redraw } from "../../ui/view.js";
import { layoutOf } from "./layout.js";
import { ticketName } from "./tickets.js";

const CELEBRATED_FOR = 2400;
const CONFETTI = 14;

/** Each ticket that I complete, over the board for a moment. */
export class Celebration {
  /** @type {{heading: string, text: string}[]} */
  #waiting = [];

  /** @param {import("../../table/live-game.js").LiveGame} live @param {Api["FirstJourneyMap"]} map */
  constructor(live, map) {
    live.listeners.push((event) => {
      if (event.seat !== live.game.you) return;
      if (event.type === "ticket_completed") {
        this.#add("Ticket complete!", ticketName(layoutOf(map), event.data.ticket));
      } else if (event.type === "coast_bonus_earned") {
        this.#add("Coast to coast!", "You have joined west and east");
      }
    });
  }

  view() {
    const [shown] = this.#waiting;
    const party = html`
      <div class="party">
        ${Array.from({ length: CONFETTI }, () => html`<i></i>`)}
        <p>${icon("ticket")}<strong>${shown?.heading}</strong> <span>${shown?.text}</span></p>
      </div>
    `;
    return html`<div class="celebration" role="status">
      ${shown ? keyed(shown, party) : nothing}
    </div>`;
  }

  /** @param {string} heading @param {string} text */
  #add(heading, text) {
    if (this.#waiting.push({ heading, text }) === 1) this.#startTimer();
  }

  #startTimer() {
    setTimeout(() => {
      this.#waiting.shift();
      if (this.#waiting.length) this.#startTimer();
      redraw();
    }, CELEBRATED_FOR);
  }
}
