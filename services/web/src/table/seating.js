// Taking and giving up a seat at an open table, with what each of them leads to.

import { api } from "../api/requests.js";
import { account } from "../api/session.js";
import { t } from "../ui/messages.js";
import { clockInWords } from "../ui/words.js";

/** @param {Game} table */
export const isHost = (table) => table.creator_id === account()?.id;

/** Who has yet to answer. @param {Game} table */
export const invitees = ({ seats }) =>
  seats.flatMap(({ status, username }) => (status === "invited" && username ? username : []));

/** @param {Game} table */
export const freeSeats = ({ seats }) => seats.filter(({ status }) => status === "open").length;

/** To be read before sitting down. @param {Game} table */
export function whenItStarts(table) {
  const clock = clockInWords(table.clock);
  return invitees(table).length + freeSeats(table) > 1
    ? t("The game and its clock start when the last seat is taken: {clock}.", { clock })
    : t("The game and its clock start as soon as you sit down: {clock}.", { clock });
}

// Each of these names its table, and is refused once that has started or closed. So a tap on an old
// page can never make a new offer, or touch a running game.

/** @param {Game} table */
export const sitDown = ({ id }) => api("POST /v1/games/{game_id}/join", { game_id: id });

/** Also for declining, and for a host's calling off. @param {Game} table */
export const getUp = ({ id }) => api("POST /v1/games/{game_id}/leave", { game_id: id });
