import { icon } from "../../ui/icons.js";
import { t, tn } from "../../ui/messages.js";
import { nameOf } from "../../ui/seats.js";
import { html, nothing } from "../../ui/view.js";
import { hand } from "./cards.js";
import { layoutOf } from "./layout.js";
import { lesson } from "./lesson.js";
import { Play } from "./play.js";
import { rules } from "./rules.js";
import { scene } from "./scene.js";
import { everyonesTickets } from "./tickets.js";
import { deeds, milestone, turnInWords } from "./words.js";

const TICKETS_TO_WIN = 6;

/** @type {TitleClient<Api["FirstJourneyMap"], Api["FirstJourneyView"]>} */
export const firstJourney = {
  play: (shown, map) => new Play(shown, map),
  scene,
  rules,
  lesson,
  deeds,
  milestone,
  turnInWords,

  details(map, { game, state, secrets }) {
    const known = secrets?.title === "first-journey" ? secrets : null;
    const isKnown = (/** @type {number} */ seat) => known || seat === game.you;
    return everyonesTickets(
      layoutOf(map),
      game,
      state,
      (seat) => (isKnown(seat) ? (known?.tickets[seat] ?? state.my_tickets) : []),
      (seat) => (isKnown(seat) ? hand(known?.hands[seat] ?? state.my_hand) : nothing),
    );
  },

  figures({ options }, { scores, completed_tickets, trains_left, card_counts }, seat) {
    // A bonus for the first across is a point, but not one of the six.
    const isBonusApart = options.title === "first-journey" && options.coast_to_coast === "first";
    const done = isBonusApart ? completed_tickets[seat].length : scores[seat];
    const bonus = scores[seat] - done;
    const [trains, cards] = [trains_left[seat], card_counts[seat]];
    return [
      figure(
        "ticket",
        html`<b>${done}</b>/${TICKETS_TO_WIN}${bonus ? `+${bonus}` : ""}`,
        tn("{count} point", "{count} points", scores[seat]),
      ),
      figure("train-front", trains, tn("{count} train left", "{count} trains left", trains)),
      figure("copy", cards, tn("{count} card", "{count} cards", cards)),
    ];
  },

  resultColumns(game, { scores, coast_bonus, longest_routes }) {
    const columns = [{ heading: t("Points"), cells: /** @type {View[]} */ (scores) }];
    if (coast_bonus.includes(true)) {
      columns.push({
        heading: t("Coasts"),
        cells: coast_bonus.map((has) => (has ? t("Yes") : t("No"))),
      });
    }
    if (longest_routes && breaksTies(game))
      columns.push({ heading: t("Longest route"), cells: longest_routes });
    return columns;
  },

  resultNote(game, { scores, golden_ticket, longest_routes }) {
    if (golden_ticket !== null && golden_ticket === game.you)
      return t("You took the Golden Ticket.");
    if (golden_ticket !== null)
      return t("{name} took the Golden Ticket.", { name: nameOf(game, golden_ticket) });
    if (!breaksTies(game) || !longest_routes) return undefined;
    const wasNeeded = scores.some((score, seat) =>
      scores.some(
        (other, rival) => score === other && longest_routes[seat] !== longest_routes[rival],
      ),
    );
    return wasNeeded
      ? t("The longer route broke a tie.")
      : t("The longest route only breaks ties.");
  },
};

/** @param {Game} game */
const breaksTies = ({ options }) =>
  options.title === "first-journey" && options.tie_break !== "none";

/** @param {string} symbol @param {View} count @param {string} what */
const figure = (symbol, count, what) =>
  html`<span role="img" title=${what} aria-label=${what}>${icon(symbol)}${count}</span>`;
