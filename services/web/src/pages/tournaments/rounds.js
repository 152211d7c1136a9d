import { icon } from "../../ui/icons.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { stageAsked, stageHeading, stagesBegun } from "./choosing.js";
import { portion, readRound, showMore } from "./reading.js";
import { byesCard, mineFirst, tableCard } from "./tables.js";
import { groupNames, isFinal } from "./words.js";

const SEALED = t(
  "Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.",
);

/** @type {import("./tournament.js").Reader} */
export async function readRoundView(tournament, query) {
  const offered = stagesBegun(tournament);
  const stage = stageAsked(query, offered);
  const latest = stage === tournament.progress?.stage ? tournament.progress.round : 0;
  const number = Number(query.get("round")?.match(/^\d{1,3}$/)) || latest || 1;
  const { round, hasNext } = await readRound(tournament, stage, number);
  const isTheFinal = !tournament.league && isFinal(tournament.stages, stage - 1);
  const step = (
    /** @type {number} */ to,
    /** @type {string} */ symbol,
    /** @type {string} */ label,
  ) =>
    html`<a class="button square" href="?view=rounds&stage=${stage}&round=${to}" aria-label=${label}
      >${icon(symbol)}</a
    >`;
  return {
    file: `rounds.csv?stage=${stage}`,
    view: () => html`
      ${stageHeading(tournament, "rounds", offered, stage)}
      <div class="heading">
        <h2>${isTheFinal ? t("Final") : t("Round {round}", { round: number })}</h2>
        <div class="actions">
          ${number > 1 ? step(number - 1, "chevron-left", t("Previous round")) : nothing}
          ${hasNext ? step(number + 1, "chevron-right", t("Next round")) : nothing}
        </div>
      </div>
      ${round ? tablesOf(tournament, round) : html`<p class="empty">${t("This round has not been played.")}</p>`}
    `,
  };
}

/** @param {Tournament} tournament @param {Api["TournamentRound"]} round */
function tablesOf(tournament, round) {
  const { tables, format } = round;
  const groupOf = groupNames(tournament, tables);
  const card = (/** @type {Api["RoundTable"]} */ table) =>
    tableCard(table, {
      group: groupOf(table),
      hasPoints: format !== "knockout",
    });
  return html`
    ${tables.some(({ sealed }) => sealed) ? html`<p class="note">${SEALED}</p>` : nothing}
    <div class="seatings">${mineFirst(round).slice(0, portion).map(card)} ${byesCard(round)}</div>
    ${showMore(tables.length > portion)}
  `;
}
