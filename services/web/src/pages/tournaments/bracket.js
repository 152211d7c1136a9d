// The knockout rounds side by side. No lines join them, since each round is seeded afresh.

import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { stagesBegun } from "./choosing.js";
import { portion, readRounds, showMore } from "./reading.js";
import { byesCard, mineFirst, tableCard } from "./tables.js";
import { roundName, rulesOf } from "./words.js";

/** @param {Tournament} tournament */
export const knockoutsOf = (tournament) =>
  stagesBegun(tournament).filter((stage) => rulesOf(tournament, stage).format === "knockout");

/** @type {import("./tournament.js").Reader} */
export async function readBracket(tournament) {
  const stages = knockoutsOf(tournament);
  const rounds = (await Promise.all(stages.map((stage) => readRounds(tournament, stage)))).flat();
  const column = (/** @type {Api["TournamentRound"]} */ round, /** @type {number} */ index) => {
    const wentOn = playersOf(rounds[index + 1]);
    const isFinal =
      round.stage === tournament.stages.length && round.tables.length === 1 && !round.byes.length;
    return html`
      <div class="stack">
        <h2>${isFinal ? t("Final") : roundName(tournament, round.stage, round.round)}</h2>
        ${mineFirst(round)
          .slice(0, portion)
          .map((table) => tableCard(table, { wentOn }))}
        ${byesCard(round)}
      </div>
    `;
  };
  return {
    file: stages.length > 1 ? "rounds.csv" : `rounds.csv?stage=${stages[0]}`,
    view: () => html`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${rounds.map(column)}
      </div>
      ${showMore(rounds.some(({ tables }) => tables.length > portion))}
    `,
  };
}

/** @param {Api["TournamentRound"] | undefined} round */
const playersOf = (round) =>
  new Set([
    ...(round?.byes ?? []).map(({ account_id }) => account_id),
    ...(round?.tables ?? []).flatMap(({ players, unseated }) => [
      ...players.map(({ counts_for }) => counts_for),
      ...unseated.map(({ account_id }) => account_id),
    ]),
  ]);
