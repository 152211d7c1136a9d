// Where the client's pages are.

const FOR_ORGANISERS = ["named_co_organiser", "pairings_ready", "too_few_to_start"];
const SANCTIONS = [
  "warned",
  "muted",
  "unmuted",
  "suspended",
  "reinstated",
  "renamed",
  "content_removed",
];

/** @param {{ladder_id: string | null, tournament_id: string | null}} part A game, or an entry of the inbox. */
export const competitionPage = ({ ladder_id, tournament_id }) =>
  ladder_id ? `/ladders/${ladder_id}` : tournament_id && `/tournaments/${tournament_id}`;

/** @param {Api["Notification"]} entry */
export function pageOf(entry) {
  if (entry.game_id) return `/games/${entry.game_id}`;
  if (SANCTIONS.includes(entry.type)) return "/settings/safety";
  if (entry.type === "disk_filling") return "/admin/health";
  if (entry.type === "report_made") return "/admin/reports";
  if (entry.type === "group_invited") return "/groups";
  const page = competitionPage(entry);
  if (!page) return "/inbox";
  return FOR_ORGANISERS.includes(entry.type) ? `${page}/organise` : page;
}

/** @param {string} username */
export const playerPage = (username) => `/players/${encodeURIComponent(username)}`;

/** @param {string} ladderId @param {string} username */
export const memberPage = (ladderId, username) =>
  `/ladders/${ladderId}/members/${encodeURIComponent(username)}`;

/** A page for signing in or up, which then returns to this one. @param {string} path */
export const andBack = (path) =>
  `${path}?${new URLSearchParams({ next: location.pathname + location.search })}`;
