// First Journey's positions, from a record's events. A replay shows nothing of the decks, so they
// are left empty.

const TRAINS = 20;

/** @type {Following<Api["FirstJourneyView"], Api["FirstJourneySecrets"]>} */
export const followingFirstJourney = {
  beforeTheDeal: ({ seats, opening }) => ({
    state: {
      title: "first-journey",
      phase: "playing",
      first_seat: opening.at(-1)?.seat ?? 0,
      claims: [],
      trains_left: seats.map(() => TRAINS),
      card_counts: seats.map(() => 0),
      ticket_counts: seats.map(() => 0),
      completed_tickets: seats.map(() => []),
      coast_bonus: seats.map(() => false),
      scores: seats.map(() => 0),
      deck_count: 0,
      discard_count: 0,
      ticket_deck_count: 0,
      offered_ticket_count: 0,
      turns_since_a_claim: 0,
      golden_ticket: null,
      longest_routes: null,
      my_hand: {},
      my_tickets: [],
      my_offered_tickets: [],
    },
    secrets: {
      title: "first-journey",
      hands: seats.map(() => ({})),
      tickets: seats.map(() => []),
      offered_tickets: [],
      deck: [],
      ticket_deck: [],
    },
  }),

  follow({ state, secrets }, { type, seat, data }) {
    /** @param {string} card @param {number} count */
    function gain(card, count) {
      const hand = /** @type {Record<string, number>} */ (secrets.hands[seat]);
      hand[card] = (hand[card] ?? 0) + count;
      if (!hand[card]) delete hand[card];
      state.card_counts[seat] += count;
    }

    switch (type) {
      case "turn_began":
        state.phase = data.phase;
        break;
      case "hand_dealt":
      case "cards_drawn":
        for (const card of data.cards) gain(card, 1);
        secrets.tickets[seat].push(...(data.tickets ?? []));
        break;
      case "route_claimed":
        state.claims.push({ route: data.route, seat });
        for (const [card, count] of Object.entries(data.cards)) {
          gain(card, -count);
          state.trains_left[seat] -= count;
        }
        break;
      case "tickets_offered":
        state.phase = "choosing_tickets";
        secrets.offered_tickets = data.tickets;
        break;
      case "tickets_kept":
        secrets.tickets[seat].push(...data.tickets);
        secrets.offered_tickets = [];
        break;
      case "tickets_swapped":
        secrets.tickets[seat] = [...data.tickets];
        break;
      case "ticket_completed":
        secrets.tickets[seat] = secrets.tickets[seat].filter((ticket) => ticket !== data.ticket);
        state.completed_tickets[seat].push(data.ticket);
        state.scores[seat]++;
        break;
      case "ticket_replaced":
        secrets.tickets[seat].push(data.ticket);
        break;
      case "coast_bonus_earned":
        state.coast_bonus[seat] = true;
        state.scores[seat]++;
        break;
      case "routes_measured":
        state.longest_routes = data.lengths;
    }
    state.ticket_counts = secrets.tickets.map((tickets) => tickets.length);
    state.offered_ticket_count = secrets.offered_tickets.length;
  },

  halt: (state) => Object.assign(state, { phase: "over" }),
};
