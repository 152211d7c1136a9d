// A round's tables and byes, for the round's own view and for the bracket.

import { icon } from "../../ui/icons.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { ordinal } from "../../ui/words.js";
import { namesOf } from "../competitions/notice-words.js";
import { figure, isMe, playerLink } from "./words.js";

/** @typedef {Api["RoundTable"]} Table */

/** @param {Table} table */
export const isMine = ({ players }) => players.some(isMe);

/** @param {Table} table */
export const mayOpen = (table) => !table.sealed || isMine(table);

/** @param {Api["TournamentRound"]} round */
export const mineFirst = ({ tables }) => [
  ...tables.filter(isMine),
  ...tables.filter((table) => !isMine(table)),
];

/** @param {Api["TablePlayer"]} player */
export const placeOf = ({ absent, rank }) => (absent ? t("absent") : rank ? ordinal(rank) : "");

/** @param {Table} table @param {{group?: string, hasPoints?: boolean, wentOn?: Set<string>}} more */
export function tableCard(table, { group, hasPoints, wentOn }) {
  const { number, players, unseated, correction_reason: reason } = table;
  const name = t("Table {number}", { number });
  const isAnnulled = players.every(({ rank, points }) => rank === null && points !== null);
  const row = (/** @type {Api["TablePlayer"]} */ player) => html`
    <li class=${isMe(player) ? "mine" : nothing}>
      ${placeOf(player) ? html`<small>${placeOf(player)}</small>` : nothing}
      <span class="sitter">${playerLink(player)}</span>
      ${wentOn?.has(player.counts_for) ? html`<span class="gained">${icon("arrow-right")}<span class="unseen">${t("goes on")}</span></span>` : nothing}
      ${hasPoints && player.points !== null ? html`<b>${pointsInWords(player.points)}</b>` : nothing}
    </li>
  `;
  return html`
    <section class="card seating" aria-label=${name}>
      <div class="heading">
        <h3>${name} ${group ? html`<small>${group}</small>` : nothing}</h3>
        ${gameLink(table)}
      </div>
      <ol>
        ${[...players].sort((one, other) => (one.rank ?? 0) - (other.rank ?? 0)).map(row)}
      </ol>
      ${unseated.length ? html`<small>${t("Dealt again without {names}.", { names: namesOf(unseated) })}</small>` : nothing}
      ${isAnnulled ? html`<small>${t("This game counts for nothing, so its players are level.")}</small>` : nothing}
      ${reason ? html`<small>${t("Corrected by an organiser:")} <bdi>${reason}</bdi></small>` : nothing}
    </section>
  `;
}

/** @param {number} points */
const pointsInWords = (points) =>
  tn("{points} pt", "{points} pts", points, { points: figure(points) });

/** @param {Table} table */
function gameLink(table) {
  if (!mayOpen(table))
    return html`<small
      >${table.finished ? t("Over, and sealed") : t("In play, and sealed")}</small
    >`;
  const text = table.finished ? t("See the game") : isMine(table) ? t("Play") : t("Watch");
  return html`<a href="/games/${table.game_id}">${text}</a>`;
}

/** @param {Api["TournamentRound"]} round */
export function byesCard({ byes, bye_points, format }) {
  if (!byes.length) return nothing;
  const points = format === "knockout" ? nothing : html`<b>${pointsInWords(bye_points)}</b>`;
  return html`
    <section class="card seating">
      <h3>${tn("With a bye", "With byes", byes.length)}</h3>
      <ol>
        ${byes.map((player) => html`<li class=${isMe(player) ? "mine" : nothing}><span class="sitter">${playerLink(player)}</span>${points}</li>`)}
      </ol>
    </section>
  `;
}
