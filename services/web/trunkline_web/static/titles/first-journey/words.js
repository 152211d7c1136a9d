// First Journey's events and actions, in words.

import { listed, plural } from "../../ui/words.js";
import { cardsInWords } from "./cards.js";
import { layoutOf } from "./layout.js";
import { ticketName } from "./tickets.js";

/** @param {Api["FirstJourneyMap"]} map @param {GameEvent} event */
export function eventInWords(map, event) {
  const layout = layoutOf(map);
  switch (event.type) {
    case "cards_drawn":
      return `drew ${event.data.cards ? listed(event.data.cards) : plural(event.data.count, "card")}`;
    case "route_claimed":
      return `claimed ${claimInWords(layout, event.data)}`;
    case "tickets_offered":
      return `drew ${plural(event.data.count, "ticket")}`;
    case "tickets_kept":
      return `kept ${plural(event.data.count, "ticket")}`;
    case "tickets_swapped":
      return "swapped tickets";
    case "ticket_completed":
      return `completed the ticket ${ticketName(layout, event.data.ticket)}`;
    case "ticket_replaced":
      return event.data.ticket && `got the ticket ${ticketName(layout, event.data.ticket)}`;
    case "coast_bonus_earned":
      return "joined the two coasts";
    case "passed":
      return "passed";
    case "deck_refilled":
      return "The discards were shuffled into a new deck";
    default:
      return undefined;
  }
}

/** @param {Api["FirstJourneyMap"]} map @param {Action} action */
export function actionInWords(map, action) {
  const layout = layoutOf(map);
  switch (action.type) {
    case "claim_route":
      return `claiming ${claimInWords(layout, action)}`;
    case "keep_tickets":
      return `keeping ${listed(action.tickets.map((ticket) => ticketName(layout, ticket)))}`;
    case "draw_cards":
      return "drawing cards";
    case "draw_tickets":
      return "drawing tickets";
    case "swap_tickets":
      return "swapping tickets";
    default:
      return "passing";
  }
}

/** @param {import("./layout.js").Layout} layout @param {Api["RouteClaimed"]} claim */
const claimInWords = (layout, { route, cards }) =>
  `${layout.nameOf(layout.trackById[route])} with ${cardsInWords(cards)}`;
