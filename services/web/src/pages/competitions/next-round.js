// Reading the pairings that wait to start, if any do.

import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { isLadder, routesOf } from "./competition.js";

/** @param {import("./competition.js").Competition} competition */
export function readPairings(competition) {
  const { at, where } = routesOf(competition);
  const mayWait = isLadder(competition)
    ? competition.review_pairings
    : competition.progress?.next_round_paired;
  if (!mayWait) return null;
  return api(`GET ${at}/next-round`, where).catch((error) =>
    error instanceof Refusal && error.status === 404 ? null : Promise.reject(error),
  );
}
