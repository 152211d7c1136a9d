// A competition that is started from a group's page is private, and leads back there.

import { navigate } from "../../ui/router.js";
import { homeOf } from "./competition.js";

export const groupInMind = () => new URLSearchParams(location.search).get("group");

/** @param {import("./competition.js").Competition} competition */
export function afterCreating(competition) {
  const group = groupInMind();
  return navigate(
    group ? `/groups/${encodeURIComponent(group)}?enter=${competition.id}` : homeOf(competition),
  );
}
