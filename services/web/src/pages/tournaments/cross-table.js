// Who met whom in a stage: player against player in a round robin, and round by round in a Swiss.

import { t, tc } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { stageAsked, stageHeading, stagesBegun } from "./choosing.js";
import { byGroup, portion, readRounds, readUntil, showMore } from "./reading.js";
import { mayOpen, placeOf } from "./tables.js";
import { figure, groupName, isMe, playerLink, rulesOf } from "./words.js";

/** @typedef {Api["TournamentStanding"]} Line */
/** @typedef {{table: Api["RoundTable"], own: Api["TablePlayer"]}} Sitting */
/** @typedef {{round: Api["TournamentRound"], sittings: Map<string, Sitting>}} Played */
/** @typedef {{heading: View, cell(line: Line): View}} Column */

const KEY_TO_A_GRID = t(
  "Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet.",
);
const KEY_TO_ROUNDS = t(
  "Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.",
);

/** @type {import("./tournament.js").Reader} */
export async function readCrossTable(tournament, query) {
  const offered = stagesBegun(tournament).filter(
    (stage) => rulesOf(tournament, stage).format !== "knockout",
  );
  const stage = stageAsked(query, offered);
  const [lines, rounds] = await Promise.all([
    readUntil("GET /v1/tournaments/{tournament_id}/standings", {
      tournament_id: tournament.id,
      stage,
    }),
    readRounds(tournament, stage),
  ]);
  const played = rounds.map(withSittings);
  const isGrid = rulesOf(tournament, stage).format === "round_robin";
  const groups = byGroup(lines);
  const shown = byGroup(groups.flatMap(([, members]) => members).slice(0, portion));
  const section = (
    /** @type {[number, Line[]]} */ [number, members],
    /** @type {number} */ index,
  ) => {
    const [, whole] = groups[index];
    const name = groups.length > 1 ? groupName(tournament, number) : "";
    const columns = isGrid ? whole.map((rival) => against(rival, played)) : byRound(played, whole);
    return html`${name ? html`<h3>${name}</h3>` : nothing}
    ${table(name || t("Cross table"), members, columns)}`;
  };
  return {
    file: `cross-table.csv?stage=${stage}`,
    view: () => html`
      ${stageHeading(tournament, "cross-table", offered, stage)}
      <p class="faint">${isGrid ? KEY_TO_A_GRID : KEY_TO_ROUNDS}</p>
      ${shown.map(section)} ${showMore(lines.length > portion)}
    `,
  };
}

/** @param {Api["TournamentRound"]} round @returns {Played} */
const withSittings = (round) => ({
  round,
  sittings: new Map(
    round.tables.flatMap((table) => table.players.map((own) => [own.counts_for, { table, own }])),
  ),
});

/** @param {Api["RoundTable"]} table @param {View} text */
const linked = (table, text) =>
  mayOpen(table) ? html`<a href="/games/${table.game_id}">${text}</a>` : text;

/** @param {Line} rival @param {Played[]} played @returns {Column} */
const against = (rival, played) => ({
  heading: html`${rival.group_position}<span class="unseen"> ${rival.username}</span>`,
  cell: (line) =>
    line === rival
      ? html`<span class="faint" aria-hidden="true">×</span>`
      : played.map(({ sittings }) => {
          const [one, other] = [line, rival].map(({ account_id }) => sittings.get(account_id));
          return one && one.table === other?.table
            ? linked(one.table, outcome(one.own, other.own))
            : nothing;
        }),
});

/** @param {Api["TablePlayer"]} own @param {Api["TablePlayer"]} rival */
function outcome(own, rival) {
  if (own.points === null) return html`•<span class="unseen">${t("In play")}</span>`;
  const lead = Number(rival.absent) - Number(own.absent) || (rival.rank ?? 0) - (own.rank ?? 0);
  if (lead > 0) return html`<b>${tc("won, in one letter", "W")}</b>`;
  return lead < 0
    ? html`<span class="lost">${tc("lost, in one letter", "L")}</span>`
    : tc("drew, in one letter", "D");
}

/** @param {Played[]} played @param {Line[]} lines @returns {Column[]} */
function byRound(played, lines) {
  const numbers = new Map(lines.map((line) => [line.account_id, line.group_position]));
  return played.map(({ round, sittings }) => ({
    heading: t("Round {round}", { round: round.round }),
    cell({ account_id }) {
      const has = (/** @type {{account_id: string}[]} */ players) =>
        players.some((one) => one.account_id === account_id);
      const sitting = sittings.get(account_id);
      if (has(round.byes)) return `${t("Bye")} · ${figure(round.bye_points)}`;
      if (!sitting) return round.tables.some(({ unseated }) => has(unseated)) ? t("absent") : "–";
      const { table, own } = sitting;
      const rivals = table.players
        .filter((other) => other !== own)
        .map(({ counts_for }) => numbers.get(counts_for));
      const result =
        own.points === null
          ? t("In play")
          : [placeOf(own), figure(own.points)].filter(Boolean).join(" · ");
      return html`${linked(table, result)}<small
          >${t("v {opponents}", { opponents: rivals.join(", ") })}</small
        >`;
    },
  }));
}

/** @param {string} name @param {Line[]} lines @param {Column[]} columns */
function table(name, lines, columns) {
  const row = (/** @type {Line} */ line) => html`
    <tr class=${isMe(line) ? "mine" : nothing}>
      <th scope="row">
        <span><span class="faint">${line.group_position}</span>${playerLink(line)}</span>
      </th>
      <td><b>${figure(line.points)}</b></td>
      ${columns.map(({ cell }) => html`<td>${cell(line)}</td>`)}
    </tr>
  `;
  return html`
    <div class="card sideways crossing" role="region" aria-label=${name} tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${t("Player")}</th>
            <th>${t("Points")}</th>
            ${columns.map(({ heading }) => html`<th>${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${lines.map(row)}
        </tbody>
      </table>
    </div>
  `;
}
