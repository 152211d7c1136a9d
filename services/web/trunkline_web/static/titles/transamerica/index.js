import { nameOf, namesOf } from "../../ui/seats.js";
import { html } from "../../ui/view.js";
import { plural } from "../../ui/words.js";
import { everyonesCities } from "./hands.js";
import { latticeOf } from "./lattice.js";
import { Play } from "./play.js";
import { roundSummary } from "./round-end.js";
import { rules } from "./rules.js";
import { isScored, scene } from "./scene.js";

/** @type {TitleClient<Api["TransAmericaMap"], Api["TransAmericaView"]>} */
export const transAmerica = {
  play: (live, map) => new Play(live, map),
  scene,
  rules,

  details(map, { game, state, secrets }) {
    if (isScored(state)) return roundSummary(latticeOf(map), game, state);
    const mine = game.seats.map(({ seat }) => (seat === game.you ? state.my_cities : []));
    const hands = secrets?.title === "transamerica" ? secrets.cities : (state.cities ?? mine);
    return everyonesCities(latticeOf(map), game, hands);
  },

  figures: ({ scores }, seat) =>
    html`<b>${scores[seat]}</b> ${scores[seat] === 1 ? "point" : "points"}`,

  resultColumns: (_, { scores }) => [{ heading: "Points", cells: scores }],

  eventInWords(map, event, game) {
    const lattice = latticeOf(map);
    switch (event.type) {
      case "round_started":
        return `Round ${event.data.round} began`;
      case "marker_placed":
        return `put a marker ${whereabouts(lattice, [event.data.point])}`;
      case "rail_placed":
        return `laid a rail ${whereabouts(lattice, event.data.edge)}`;
      case "completion_rail_placed":
        return `added a missing rail ${whereabouts(lattice, event.data.edge)}`;
      case "round_ended":
        return event.data.finishers.length
          ? `The round ended: ${namesOf(game, event.data.finishers)} joined all five cities`
          : "The rails ran out";
      case "round_scored": {
        const { round, points_lost } = event.data.last_round;
        const losses = points_lost.map(
          (lost, seat) => `${nameOf(game, seat)} lost ${lost ? plural(lost, "point") : "nothing"}`,
        );
        return `Round ${round} was scored: ${losses.join(", ")}`;
      }
      case "round_confirmed":
        return "moved on from the scores";
      default:
        return undefined;
    }
  },

  actionInWords(map, action) {
    const lattice = latticeOf(map);
    if (action.type === "place_marker") return `a marker at ${lattice.placeName(action.point)}`;
    return action.type === "place_rail" ? `a rail ${lattice.edgeName(action.edge)}` : "stopping";
  },
};

/** @param {import("./lattice.js").Lattice} lattice @param {string[]} points */
function whereabouts({ cities, spots, nearestCity }, points) {
  const touched = cities.find(({ point }) => points.includes(point));
  return touched ? `at ${touched.name}` : `near ${nearestCity(spots[points[0]]).name}`;
}
