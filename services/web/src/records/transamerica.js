// TransAmerica's positions, from a record's events.

const BUDGET = 2;

/** @type {Following<Api["TransAmericaView"], Api["TransAmericaSecrets"]>} */
export const followingTransAmerica = {
  beforeTheDeal: ({ seats, options }) => ({
    state: {
      title: "transamerica",
      phase: "markers",
      round: 1,
      first_seat: 0,
      scores: seats.map(() => options.starting_points),
      ending_score: 0,
      markers: [],
      rails: [],
      completion_rails: [],
      budget: 0,
      my_cities: [],
      cities: null,
      last_round: null,
    },
    secrets: { title: "transamerica", cities: seats.map(() => []) },
  }),

  follow({ state, secrets }, { type, seat, data }) {
    switch (type) {
      case "round_started":
        Object.assign(state, data, {
          markers: state.scores.map(() => null),
          rails: [],
          cities: null,
        });
        break;
      case "cities_dealt":
        secrets.cities[seat] = data.cities;
        break;
      case "turn_began":
        Object.assign(state, { phase: data.phase, budget: data.phase === "building" ? BUDGET : 0 });
        break;
      case "marker_placed":
        state.markers[seat] = data.point;
        break;
      case "rail_placed":
        state.rails.push({ edge: data.edge, seat });
        state.budget = data.budget;
        break;
      case "round_ended":
        Object.assign(state, { cities: data.cities, budget: 0 });
        break;
      case "completion_rail_placed":
        state.completion_rails.push({ edge: data.edge, seat });
        break;
      case "round_scored":
        Object.assign(state, data, { completion_rails: [] });
    }
  },

  halt: (state) => Object.assign(state, { phase: "over", budget: 0 }),
};
