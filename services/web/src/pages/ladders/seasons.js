// A ladder's seasons: how the current one stands, closing it, and the final tables.

import { api, send } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tc, tn } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { saveFile } from "../../ui/sharing.js";
import { html, nothing } from "../../ui/view.js";
import { date, dateAndTime } from "../../ui/words.js";

/** @typedef {Api["SeasonView"]} Season */

const LOOK_AGAIN_AFTER = 2000;

/** @param {Ladder} ladder */
const isClosing = ({ holds }) => holds.some(({ reason }) => reason === "season_closing");

/** A worker closes a season, and tells only those who played. @param {Ladder} ladder @param {AbortSignal} signal */
export function reloadWhileClosing(ladder, signal) {
  if (isClosing(ladder)) setTimeout(() => signal.aborted || reload(), LOOK_AGAIN_AFTER);
}

/** @param {{number: number}} season */
export const seasonName = ({ number }) => t("Season {number}", { number });

/** @param {Season} season */
const minimum = ({ min_games }) =>
  min_games
    ? tn(
        "A final place takes {count} game in the season.",
        "A final place takes {count} games in the season.",
        min_games,
      )
    : t("Every member gets a final place.");

/** What goes above a table. @param {Ladder} ladder @param {Season} season */
export function aboutSeason(ladder, season) {
  const { number, status, started_at, closes_at } = season;
  const when =
    status === "closed"
      ? t("It ran from {start} to {end}.", { start: date(started_at), end: date(closes_at) })
      : isClosing(ladder)
        ? t("Season {number} is closing.", { number })
        : t("Season {number} closes on {when}.", { number, when: dateAndTime(closes_at) });
  return html`<p class="faint">${when} ${minimum(season)}</p>`;
}

/** @param {Ladder} ladder @param {Season} season */
export function finalTableButton(ladder, { number }) {
  const where = { ladder_id: ladder.id, season: number };
  const download = () =>
    saveFile(
      send("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv", where),
      `season-${number}.csv`,
    );
  const label = t("Final table of season {number} (CSV)", { number });
  return button(t("CSV"), download, { kind: "small", icon: "download", label });
}

/** @param {Ladder} ladder @param {Season[]} closed @param {Season | undefined} shown */
export function seasonTabs({ id }, closed, shown) {
  const tab = (/** @type {Season | undefined} */ season) =>
    html`<a
      href="/ladders/${id}${season ? `?season=${season.number}` : ""}"
      aria-current=${season === shown ? "page" : nothing}
      >${season ? seasonName(season) : tc("the current season", "Now")}</a
    >`;
  return closed.length
    ? html`<nav class="tabs" aria-label=${t("Seasons")}>${[undefined, ...closed].map(tab)}</nav>`
    : nothing;
}

/** For the organiser. @param {Ladder} ladder @param {Season[]} seasons */
export function seasonsCard(ladder, seasons) {
  const { season } = ladder;
  const closed = seasons.filter(({ status }) => status === "closed");
  const row = (/** @type {Season} */ past) => html`
    <div class="row">
      <a class="lines" href="/ladders/${ladder.id}?season=${past.number}">
        ${lines(t("Season {number}: final table", { number: past.number }), t("Closed on {date}", { date: date(past.closes_at) }))}
      </a>
      ${finalTableButton(ladder, past)}
    </div>
  `;
  if (!season && !closed.length) return nothing;
  return html`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${season ? aboutSeason(ladder, season) : html`<p class="faint">${t("No season is running.")}</p>`}
      ${season && !isClosing(ladder) ? html`<div class="actions">${closeButton(ladder, season)}</div>` : nothing}
      ${closed.length ? rows(closed, row, "") : nothing}
    </section>
  `;
}

/** @param {Ladder} ladder @param {Season} season */
function closeButton({ id, seasons: next }, { number }) {
  const question = {
    title: t("Close season {number} now?", { number }),
    text: [
      t(
        "Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept.",
      ),
      next
        ? t("The next season begins at once, with the same ratings and places.")
        : t("No other season follows."),
    ].join(" "),
    yes: t("Close the season"),
  };
  const close = () =>
    api("POST /v1/ladders/{ladder_id}/seasons/{season}/close", { ladder_id: id, season: number });
  return button(t("Close the season"), () => ask(question, thenReload(close)));
}
