// TransAmerica's events and actions, in words.

import { t, tn } from "../../ui/messages.js";
import { nameOf, namesOf } from "../../ui/seats.js";
import { listed } from "../../ui/words.js";
import { latticeOf } from "./lattice.js";

/** @typedef {import("./lattice.js").Lattice} Lattice */

/** @param {Api["TransAmericaMap"]} map @param {GameEvent[]} events */
export function deeds(map, events) {
  const lattice = latticeOf(map);
  const edgesOf = (/** @type {"rail_placed" | "completion_rail_placed"} */ type) =>
    events.flatMap((event) => (event.type === type ? [event.data.edge] : []));
  const [laid, added] = [edgesOf("rail_placed"), edgesOf("completion_rail_placed")];
  const markers = events.flatMap((event) =>
    event.type === "marker_placed" ? event.data.point : [],
  );
  return [
    ...markers.map((point) => t("put a marker {where}", { where: whereabouts(lattice, [point]) })),
    ...(laid.length
      ? [
          tn("laid a rail {where}", "laid {count} rails {where}", laid.length, {
            where: whereabouts(lattice, laid.flat()),
          }),
        ]
      : []),
    ...(added.length
      ? [tn("added a missing rail", "added {count} missing rails", added.length)]
      : []),
  ];
}

/** @param {Api["TransAmericaMap"]} _ @param {GameEvent} event @param {Game} game */
export function milestone(_, event, game) {
  switch (event.type) {
    case "round_started":
      return t("Round {round} began.", { round: event.data.round });
    case "round_ended":
      return event.data.finishers.length
        ? t("The round ended: {names} joined all five cities.", {
            names: namesOf(game, event.data.finishers),
          })
        : t("The round ended: the rails ran out.");
    case "round_scored": {
      const { round, points_lost } = event.data.last_round;
      const losses = points_lost.map((lost, seat) => lossInWords(game, seat, lost));
      return t("Round {round} was scored: {losses}.", { round, losses: listed(losses) });
    }
    default:
      return undefined;
  }
}

/** @param {Game} game @param {number} seat @param {number} lost */
export function lossInWords(game, seat, lost) {
  if (seat === game.you)
    return lost
      ? tn("You lost {count} point", "You lost {count} points", lost)
      : t("You lost nothing");
  const name = nameOf(game, seat);
  return lost
    ? tn("{name} lost {count} point", "{name} lost {count} points", lost, { name })
    : t("{name} lost nothing", { name });
}

/** @param {Api["TransAmericaMap"]} map @param {Action[]} actions */
export function turnInWords(map, actions) {
  const lattice = latticeOf(map);
  const marker = actions.find((action) => action.type === "place_marker");
  if (marker) return t("a marker {where}", { where: whereabouts(lattice, [marker.point]) });
  const edges = actions.flatMap((action) => (action.type === "place_rail" ? [action.edge] : []));
  if (!edges.length) return t("no more rails");
  return tn("a rail {where}", "{count} rails {where}", edges.length, {
    where: whereabouts(lattice, edges.flat()),
  });
}

/** @param {Lattice} lattice @param {string[]} points */
function whereabouts({ cities, spots, nearestCity }, points) {
  const touched = cities.filter(({ point }) => points.includes(point));
  const isOnePlace = new Set(points).size < points.length || points.length <= 2;
  if (touched.length && (isOnePlace || touched.length > 1))
    return t("at {cities}", { cities: listed(touched.map(({ name }) => name)) });
  const ends = isOnePlace ? points.slice(-1) : points.filter((_, index) => index % 2);
  return t("near {cities}", {
    cities: listed([...new Set(ends.map((end) => nearestCity(spots[end]).name))]),
  });
}
