// What people are brought into: the server, a ladder, a tournament or a group.

import { isLadder } from "../competitions/competition.js";

/** @typedef {{to: "server" | "ladder" | "tournament" | "group", to_id?: string}} Place */

/** @type {Place} */
export const SERVER = { to: "server" };

/** @param {import("../competitions/competition.js").Competition} competition */
export const placeOf = (competition) => ({
  to: /** @type {"ladder" | "tournament"} */ (isLadder(competition) ? "ladder" : "tournament"),
  to_id: competition.id,
});

/** @param {{to: string, to_id: string | null}} place */
export const pageOfPlace = ({ to, to_id }) => (to_id ? `/${to}s/${to_id}` : "/");

/** Where its links and imports are listed. @param {{to: string, to_id: string | null}} place */
export function runnersPage(place) {
  if (!place.to_id) return "/admin/invitations";
  return place.to === "group" ? pageOfPlace(place) : `${pageOfPlace(place)}/organise`;
}
