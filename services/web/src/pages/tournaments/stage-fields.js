// The fields of one stage, or of a league's season, and reading them.

import { Refusal } from "../../api/refusals.js";
import { checkbox, input, select, timeSpan } from "../../ui/forms.js";
import { t, tn } from "../../ui/messages.js";
import { html, keyed, nothing } from "../../ui/view.js";
import { DAY, HOUR, MINUTE, ordinal } from "../../ui/words.js";
import { pair } from "../rule-fields.js";
import { DUPLICATE_PLAY, MOST_PLAYERS } from "./describing.js";
import { stageOf, usualPoints } from "./templates.js";
import { FORMATS, sentences } from "./words.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/** @typedef {{index: number, isLast: boolean, isLeague: boolean, mostSeats: number, arriving: number}} Place */

export const YEAR = 366 * DAY;

/** @param {number} least @param {number} most */
const range = (least, most) => Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** @param {Api["Stage"]} stage @param {Place} place */
export function stageFields(stage, { index, isLast, isLeague, mostSeats, arriving }) {
  const { format, table_size } = stage;
  const number = (
    /** @type {string} */ label,
    /** @type {"rounds" | "group_size" | "advance"} */ name,
    /** @type {Parameters<typeof input>[2]} */ more,
  ) =>
    input(label, `stages.${index}.${name}`, {
      type: "number",
      value: stage[name],
      optional: true,
      ...more,
    });
  const sizes = range(2, Math.max(mostSeats, table_size)).map((size) =>
    pair(size, tn("{count} player", "{count} players", size)),
  );
  const perTable = range(1, table_size - 1).map((count) =>
    pair(count, tn("The winner", "The best {count}", count)),
  );
  const cut =
    format === "knockout" ? t("Empty for one round, with no runners-up.") : t("Empty for all.");
  return html`
    <div class="pair">
      ${isLeague ? nothing : select(t("Format"), `stages.${index}.format`, Object.entries(FORMATS), { value: format })}
      ${select(t("Table size"), `stages.${index}.table_size`, sizes, { value: table_size })}
      ${format === "swiss" ? number(t("Rounds"), "rounds", { min: 1, max: 30, hint: t("Empty to suit the turnout.") }) : nothing}
      ${isLeague ? number(t("Division size"), "group_size", { min: 2, max: 20, optional: false }) : nothing}
      ${format === "round_robin" && !isLeague ? number(t("Group size"), "group_size", { min: 2, max: 32, hint: t("Empty for up to 32.") }) : nothing}
      ${format === "knockout" && table_size > 2 ? select(t("From each table"), `stages.${index}.advance_per_table`, perTable, { value: stage.advance_per_table }) : nothing}
      ${isLast ? nothing : number(t("How many go on"), "advance", { min: 1, max: arriving, hint: cut })}
    </div>
  `;
}

/** @param {Api["Stage"]} stage @param {number} index */
export function scoringFields({ points, duplicate }, index) {
  const field = (/** @type {number} */ value, /** @type {number} */ place) =>
    input(
      t("Points for {place}", { place: ordinal(place + 1) }),
      `stages.${index}.points.${place}`,
      { type: "number", step: "any", value, min: 0, max: 1000 },
    );
  const hint = sentences(DUPLICATE_PLAY, t("It is worth it from about four tables."));
  return html`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${keyed(points.length, points.map(field))}</div>
        ${checkbox(t("Duplicate play"), `stages.${index}.duplicate`, { on: duplicate, hint })}
      </div>
    </details>
  `;
}

/** A field that is not shown is read as its default. @param {Entries} entries @param {number} index @param {Api["Stage"]} shown */
export function stageIn(entries, index, { format, table_size, points }) {
  const number = (/** @type {string} */ name) => entries.number(`stages.${index}.${name}`);
  return stageOf(format, table_size, {
    points: format === "knockout" ? points : points.map((_, place) => number(`points.${place}`)),
    rounds: number("rounds") || null,
    group_size: number("group_size") || null,
    advance: Math.min(MOST_PLAYERS, Math.max(0, Math.floor(number("advance")))) || null,
    advance_per_table: number("advance_per_table") || 1,
    duplicate: entries.isOn(`stages.${index}.duplicate`),
  });
}

/** Take up the choices that decide which other fields it has. @param {Api["Stage"]} shown @param {number} index @param {Entries} entries */
export function reshape(shown, index, entries) {
  const format = /** @type {Api["StageFormat"]} */ (entries.text(`stages.${index}.format`));
  const table_size = entries.number(`stages.${index}.table_size`);
  if (format) shown.format = format;
  if (table_size && table_size !== shown.table_size)
    Object.assign(shown, { table_size, points: usualPoints(table_size) });
}

/** The server would not say which place is wrong. @param {Api["Stage"][]} stages */
export function requireFallingPoints(stages) {
  const faults = stages.flatMap(({ points }, index) => {
    const isWrong = (/** @type {number} */ value, /** @type {number} */ place) =>
      value > points[place - 1] || (place === points.length - 1 && value === points[0]);
    const place = points.findIndex(isWrong);
    return place < 0 ? [] : [[`stages.${index}.points.${place}`, { code: "points_must_fall" }]];
  });
  if (faults.length) throw new Refusal({ status: 422, faults: Object.fromEntries(faults) });
}

/** @param {Api["LeagueRules"]} league @param {number} divisionSize */
export const leagueFields = (league, divisionSize) => html`
  <div class="pair">
    ${input(t("Up and down"), "league.promoted", { type: "number", value: league.promoted, min: 0, max: Math.floor(divisionSize / 2), hint: t("From each division.") })}
    ${input(t("Seasons"), "league.seasons", { type: "number", value: league.seasons, min: 1, max: 10_000, optional: true, hint: t("Empty for no end.") })}
  </div>
  ${timeSpan(t("Break between seasons"), "league.break_seconds", { value: league.break_seconds, units: [DAY, HOUR, MINUTE], min: 0, max: YEAR })}
`;

/** @param {Entries} entries @returns {Api["LeagueRules"]} */
export const leagueIn = (entries) => ({
  promoted: entries.number("league.promoted"),
  break_seconds: entries.seconds("league.break_seconds") ?? 0,
  seasons: entries.number("league.seasons") || null,
});
