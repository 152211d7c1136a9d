// The tournaments that wait for a word from me, for the home page.

import { everyItem } from "../../api/listing.js";
import { account } from "../../api/session.js";
import { lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";
import { cover } from "../covers.js";

/** Whether I have a place, or wait for one. @param {Tournament} tournament */
export const hasJoined = ({ you }) => you?.status === "active" || you?.status === "waiting";

/** @param {Tournament} tournament */
export const mustCheckIn = (tournament) =>
  tournament.check_in_open && hasJoined(tournament) && !tournament.you?.checked_in;

/** @param {Tournament} tournament */
export function callOf(tournament) {
  if (tournament.you?.status === "invited") return t("Invited");
  return mustCheckIn(tournament) ? t("Check in") : "";
}

export const tournamentsCallingMe = async () =>
  account()?.guest ? [] : (await everyItem("GET /v1/tournaments", { mine: true })).filter(callOf);

/** @param {Tournament[]} tournaments */
export const callRows = (tournaments) =>
  tournaments.length ? rows(tournaments, row, "") : nothing;

/** @param {Tournament} tournament */
function row(tournament) {
  const { id, name, title, starts_at, progress } = tournament;
  const what =
    starts_at && !progress
      ? t("A tournament that starts on {time}", { time: dateAndTime(starts_at) })
      : t("A tournament");
  return html`
    <a class="row" href="/tournaments/${id}">
      ${cover(title, "thumbnail")} ${lines(html`<bdi>${name}</bdi>`, what)}
      <span class="pill bright">${callOf(tournament)}</span>
    </a>
  `;
}
