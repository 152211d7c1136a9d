import { icon } from "../../ui/icons.js";
import { nameOf, seatLabel } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { hand } from "./cards.js";
import { layoutOf } from "./layout.js";
import { Play } from "./play.js";
import { rules } from "./rules.js";
import { scene } from "./scene.js";
import { ticketName } from "./tickets.js";
import { actionInWords, eventInWords } from "./words.js";

/** @type {TitleClient<Api["FirstJourneyMap"], Api["FirstJourneyView"]>} */
export const firstJourney = {
  play: (live, map) => new Play(live, map),
  scene,
  rules,
  eventInWords,
  actionInWords,

  details(map, { game, state, secrets }) {
    const known = secrets?.title === "first-journey" ? secrets : null;
    const holdings = game.seats.map(({ seat }) => {
      if (!known && seat !== game.you) return nothing;
      const tickets = (known?.tickets[seat] ?? state.my_tickets).map((id) =>
        ticketName(layoutOf(map), id),
      );
      return html`<li>
        ${seatLabel(game, seat)} ${hand(known?.hands[seat] ?? state.my_hand, "Cards")}
        <small class="wide">${tickets.join(", ")}</small>
      </li>`;
    });
    return html`<ul class="plain">
      ${holdings}
    </ul>`;
  },

  figures: (state, seat) => [
    figure("ticket", html`<b>${state.scores[seat]}</b>`, "points"),
    figure("train-front", state.trains_left[seat], "trains"),
    figure("wallet-cards", state.card_counts[seat], "cards"),
  ],

  resultColumns(game, { scores, coast_bonus, longest_routes }) {
    const columns = [{ heading: "Points", cells: /** @type {View[]} */ (scores) }];
    if (coast_bonus.includes(true)) {
      columns.push({ heading: "Coasts", cells: coast_bonus.map((has) => (has ? "Yes" : "No")) });
    }
    if (longest_routes && breaksTies(game))
      columns.push({ heading: "Longest route", cells: longest_routes });
    return columns;
  },

  resultNote(game, { scores, golden_ticket, longest_routes }) {
    if (golden_ticket !== null) return `${nameOf(game, golden_ticket)} took the Golden Ticket.`;
    if (!breaksTies(game) || !longest_routes) return undefined;
    const wasNeeded = scores.some((score, seat) =>
      scores.some(
        (other, rival) => score === other && longest_routes[seat] !== longest_routes[rival],
      ),
    );
    return wasNeeded ? "The longer route broke a tie." : "The longest route only breaks ties.";
  },
};

/** @param {Game} game */
const breaksTies = ({ options }) =>
  options.title === "first-journey" && options.tie_break !== "none";

/** @param {string} symbol @param {View} count @param {string} what */
const figure = (symbol, count, what) =>
  html`<span title=${what}>${icon(symbol)}${count}<span class="unseen"> ${what},</span></span>`;
