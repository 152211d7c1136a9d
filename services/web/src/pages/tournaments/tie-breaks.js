// What puts players in order, in words.

import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { DUPLICATE_PLAY } from "./describing.js";
import { figure, pointsByPlace, signed } from "./words.js";

/** @typedef {Api["TournamentStanding"]} Line */

/** @type {Record<string, {name: string, meaning: string, valueOf(line: Line): string}>} */
export const TIE_BREAKS = {
  opponents_points: {
    name: t("Opponents' points"),
    meaning: t(
      "The points that your opponents earned in a round, on average. It favours those who had the harder games.",
    ),
    valueOf: (line) => figure(line.opponents_points),
  },
  head_to_head: {
    name: t("Head to head"),
    meaning: t(
      "How often you came above the players who are still level with you, less how often below.",
    ),
    valueOf: (line) => (line.head_to_head === null ? "" : signed(line.head_to_head)),
  },
  margin: {
    name: t("Margin"),
    meaning: t("Your score less that of your best rival, added up over your games."),
    valueOf: (line) => signed(line.margin),
  },
};

/** @param {Line} line */
export function whatDecided(line) {
  const { decided_by, games, seed } = line;
  if (!decided_by || !games) return "";
  if (decided_by === "seed") return t("tie-break: seed {seed}", { seed });
  const value = TIE_BREAKS[decided_by].valueOf(line);
  return {
    opponents_points: t("tie-break: opponents' points {value}", { value }),
    head_to_head: t("tie-break: head to head {value}", { value }),
    margin: t("tie-break: margin {value}", { value }),
  }[decided_by];
}

/** @param {Tournament} tournament @param {Api["Stage"]} rules @param {boolean} hasGroups */
export function howItIsOrdered({ tie_breaks, league }, rules, hasGroups) {
  if (rules.format === "knockout")
    return html`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;
  const steps = [
    ...tie_breaks.map((key) => TIE_BREAKS[key]),
    { name: t("Seed"), meaning: t("The order in which the players began the stage.") },
  ];
  return html`
    <p>
      ${pointsByPlace(rules)}
      ${rules.table_size > 2 ? t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly.") : ""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${rules.duplicate ? DUPLICATE_PLAY : ""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${steps.map(({ name, meaning }) => html`<li><b>${name}</b><br />${meaning}</li>`)}
    </ol>
    ${hasGroups && !league ? html`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>` : nothing}
  `;
}
