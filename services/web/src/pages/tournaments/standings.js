import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { OVERALL, stageAsked, stageHeading, stagesBegun } from "./choosing.js";
import { byGroup, portion, readPortion, readUntil, showMore } from "./reading.js";
import { howItIsOrdered, TIE_BREAKS, whatDecided } from "./tie-breaks.js";
import { figure, groupName, isMe, playerLink, rulesOf, shortStageName } from "./words.js";

/** @typedef {Api["TournamentStanding"]} Line */

const STANDINGS = "GET /v1/tournaments/{tournament_id}/standings";
/** @type {Record<string, string>} */
const FATES = {
  advanced: t("goes on"),
  eliminated: t("out"),
  promoted: t("goes up"),
  relegated: t("goes down"),
};
/** @type {Record<string, string>} */
const ABSENCES = { left: t("withdrawn"), removed: t("removed") };

/** @type {import("./tournament.js").Reader} */
export async function readStandings(tournament, query) {
  const { id, league, status } = tournament;
  const begun = stagesBegun(tournament);
  const overall = !league && begun.length > 1 ? [OVERALL] : [];
  const offered = status === "finished" ? [...begun, ...overall] : [...overall, ...begun];
  const stage = stageAsked(query, offered);
  const rules = stage === OVERALL ? null : rulesOf(tournament, stage);
  const wanted = { tournament_id: id, stage: stage || undefined };
  // Groups come mixed, with all their winners first.
  const isMixed = rules?.format === "round_robin" && !league;
  const lines = await (isMixed ? readUntil(STANDINGS, wanted) : readPortion(STANDINGS, wanted));
  if (isMixed) lines.sort((one, other) => one.group - other.group);
  const hasGroups = Boolean(rules) && lines.some(({ group }) => group > 1);
  const shown = lines.slice(0, portion);
  const group = (/** @type {[number, Line[]]} */ [number, members]) => html`
    <h3>${groupName(tournament, number)}</h3>
    ${table(tournament, rules, members, groupName(tournament, number))}
  `;
  return {
    file: stage ? `standings.csv?stage=${stage}` : "standings.csv",
    view: () => html`
      ${stageHeading(tournament, "standings", offered, stage)}
      ${hasGroups ? byGroup(shown).map(group) : table(tournament, rules, shown)}
      ${showMore(lines.length > shown.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${rules ? howItIsOrdered(tournament, rules, hasGroups) : html`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `,
  };
}

/** @param {Tournament} tournament @param {Api["Stage"] | null} rules Null for all stages. @param {Line[]} lines @param {string} [group] */
function table(tournament, rules, lines, group) {
  const hasPoints = rules && rules.format !== "knockout";
  const tieBreaks = hasPoints ? tournament.tie_breaks.map((key) => TIE_BREAKS[key]) : [];
  const row = (/** @type {Line} */ line) => html`
    <tr class=${isMe(line) ? "mine" : nothing}>
      <td class="number">${group ? line.group_position : line.position}</td>
      <th scope="row">
        ${playerLink(line)} ${fateOf(line, Boolean(rules))}
        <small
          >${[ABSENCES[line.status], rules && whatDecided(line)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${hasPoints ? html`<td class="number"><b>${figure(line.points)}</b></td>` : nothing}
      ${rules ? html`<td class="number">${line.wins}/${line.games}</td>` : html`<td class="number faint"><small>${shortStageName(tournament, line.stage)}</small></td>`}
      ${tieBreaks.map(({ valueOf }) => html`<td class="number roomy">${valueOf(line)}</td>`)}
    </tr>
  `;
  return html`
    <table class="card standings placings" aria-label=${group ?? t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${hasPoints ? html`<th class="number">${t("Points")}</th>` : nothing}
          <th class="number">${rules ? t("Won") : t("Reached")}</th>
          ${tieBreaks.map(({ name }) => html`<th class="number roomy">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines.map(row)}
      </tbody>
    </table>
  `;
}

/** @param {Line} line @param {boolean} isOfOneStage */
function fateOf({ has_won, fate }, isOfOneStage) {
  if (has_won) return html`<span class="pill bright">${t("winner")}</span>`;
  if (!fate || !isOfOneStage) return nothing;
  return html`<span class="pill ${fate === "advanced" || fate === "promoted" ? "gained" : "faint"}"
    >${FATES[fate]}</span
  >`;
}
