// Where the client's pages are.

/** @param {{game_id: string | null, ladder_id: string | null}} entry */
export const pageOf = ({ game_id, ladder_id }) =>
  game_id ? `/games/${game_id}` : ladder_id ? `/ladders/${ladder_id}` : "/inbox";

/** @param {string} username */
export const playerPage = (username) => `/players/${encodeURIComponent(username)}`;

/** @param {string} ladderId @param {string} username */
export const memberPage = (ladderId, username) =>
  `/ladders/${ladderId}/members/${encodeURIComponent(username)}`;

/** A page for signing in or up, which then returns to this one. @param {string} path */
export const andBack = (path) => `${path}?${new URLSearchParams({ next: location.pathname })}`;
