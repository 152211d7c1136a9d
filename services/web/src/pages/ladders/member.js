// One member's ratings in a ladder.

import { playerPage } from "../../api/addresses.js";
import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tn, tx } from "../../ui/messages.js";
import { html, nothing, svg } from "../../ui/view.js";
import { date, ordinal } from "../../ui/words.js";
import { signed } from "./results.js";
import { rating } from "./words.js";

const FIRST_RATING = 1000;
const CHART = { width: 420, height: 220, left: 40, right: 12, top: 12, bottom: 26 };
const MOST_DOTS = 60;
const MOST_ROWS = 50;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openMember({ params: { id, username } }) {
  const [ladder, history] = await Promise.all([
    api("GET /v1/ladders/{ladder_id}", { ladder_id: id }),
    everyItem(
      "GET /v1/ladders/{ladder_id}/members/{username}/ratings",
      { ladder_id: id, username },
      1000,
    ),
  ]);
  const ratings = [FIRST_RATING, ...history.map((point) => point.rating)];
  const steps = history.map((point, index) => ({
    ...point,
    change: point.rating - ratings[index],
  }));
  const row = (/** @type {typeof steps[0]} */ step) => html`
    <a class="row" href="/games/${step.game_id}">
      ${lines(t("{place} place", { place: ordinal(step.rank) }), date(step.at))}
      ${signed(step.change)}<b>${rating(step)}</b>
    </a>
  `;
  return {
    title: t("{username} in {ladder}", { username, ladder: ladder.name }),
    view: () => html`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${username}</bdi></h1>
            <p class="faint">
              ${tx("in {ladder}", { ladder: html`<a href="/ladders/${id}"><bdi>${ladder.name}</bdi></a>` })}
            </p>
          </div>
          <a class="button" href=${playerPage(username)}>${t("Profile")}</a>
        </header>
        ${history.length ? html`<div class="card">${chart(ratings)}</div>` : nothing}
        ${rows(steps.slice(-MOST_ROWS).toReversed(), row, t("No rated game yet. The chart starts with the first."))}
      </div>
    `,
  };
}

/** @param {number[]} ratings Before the first game, and after each. */
function chart(ratings) {
  const games = ratings.length - 1;
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const gap = [10, 25, 50, 100, 250].find((one) => most - least <= 4 * one) ?? 500;
  const [floor, ceiling] = [Math.floor(least / gap) * gap, (Math.floor(most / gap) + 1) * gap];
  const [bottom, right] = [CHART.height - CHART.bottom, CHART.width - CHART.right];
  const xOf = (/** @type {number} */ game) => CHART.left + (game / games) * (right - CHART.left);
  const yOf = (/** @type {number} */ value) =>
    bottom - ((value - floor) / (ceiling - floor)) * (bottom - CHART.top);
  const levels = Array.from(
    { length: (ceiling - floor) / gap + 1 },
    (_, index) => floor + index * gap,
  );
  const course = ratings.map((value, game) => `${xOf(game)},${yOf(value)}`).join(" ");
  const summary = tn(
    "Rating over {count} game: from {first} to {last}, and at best {best}.",
    "Rating over {count} games: from {first} to {last}, and at best {best}.",
    games,
    { first: String(ratings[0]), last: String(ratings[games]), best: String(most) },
  );
  return html`
    <svg
      class="chart"
      viewBox="0 0 ${CHART.width} ${CHART.height}"
      role="img"
      aria-label=${summary}
    >
      ${levels.map(
        (level) => svg`
          <path class="level" d="M${CHART.left} ${yOf(level)}H${right}" />
          <text x=${CHART.left - 6} y=${yOf(level) + 4} text-anchor="end">${level}</text>
        `,
      )}
      <polygon points="${CHART.left},${bottom} ${course} ${right},${bottom}" />
      <polyline points=${course} />
      ${games > MOST_DOTS ? null : ratings.map((value, game) => svg`<circle cx=${xOf(game)} cy=${yOf(value)} r="3.5" />`)}
      <text x=${CHART.left} y=${CHART.height - 6}>${t("Joined")}</text>
      <text x=${right} y=${CHART.height - 6} text-anchor="end">
        ${tn("After {count} game", "After {count} games", games)}
      </text>
    </svg>
  `;
}
