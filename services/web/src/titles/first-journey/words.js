// First Journey's events and actions, in words.

import { t, tn } from "../../ui/messages.js";
import { listed } from "../../ui/words.js";
import { cardsInWords, counted } from "./cards.js";
import { layoutOf } from "./layout.js";

/** @param {Api["FirstJourneyMap"]} map @param {GameEvent[]} events */
export const deeds = (map, events) => events.flatMap((event) => deed(layoutOf(map), event) ?? []);

/** @param {import("./layout.js").Layout} layout @param {GameEvent} event */
function deed({ trackById, ticketName }, event) {
  switch (event.type) {
    case "cards_drawn":
      return event.data.cards
        ? t("drew {cards}", { cards: cardsInWords(counted(event.data.cards)) })
        : tn("drew {count} card", "drew {count} cards", event.data.count);
    case "route_claimed":
      return t("claimed {route}", { route: trackById[event.data.route].name });
    case "tickets_offered":
      return tn("drew {count} ticket", "drew {count} tickets", event.data.count);
    case "tickets_kept":
      return tn("kept {count} ticket", "kept {count} tickets", event.data.count);
    case "tickets_swapped":
      return t("swapped tickets");
    case "ticket_completed":
      return t("completed the ticket {ticket}", { ticket: ticketName(event.data.ticket) });
    case "ticket_replaced":
      return (
        event.data.ticket && t("got the ticket {ticket}", { ticket: ticketName(event.data.ticket) })
      );
    case "coast_bonus_earned":
      return t("joined the two coasts");
    case "passed":
      return t("passed");
    default:
      return undefined;
  }
}

/** @param {Api["FirstJourneyMap"]} _ @param {GameEvent} event */
export const milestone = (_, { type }) =>
  type === "deck_refilled" ? t("The discards were shuffled into a new deck.") : undefined;

/** @param {Api["FirstJourneyMap"]} map @param {Action[]} actions */
export function turnInWords(map, [action]) {
  const { trackById, ticketName } = layoutOf(map);
  switch (action.type) {
    case "claim_route":
      return t("claiming {route} with {cards}", {
        route: trackById[action.route].name,
        cards: cardsInWords(action.cards),
      });
    case "keep_tickets":
      return t("keeping {tickets}", { tickets: listed(action.tickets.map(ticketName)) });
    case "draw_cards":
      return t("drawing cards");
    case "draw_tickets":
      return t("drawing tickets");
    case "swap_tickets":
      return t("swapping tickets");
    default:
      return t("passing");
  }
}
