// Choosing the stage or season that a view shows.

import { select } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { html, keyed, nothing } from "../../ui/view.js";
import { pair } from "../rule-fields.js";
import { stageName } from "./words.js";

/** In place of a stage's number. */
export const OVERALL = 0;

/** @param {Tournament} tournament */
export const stagesBegun = ({ progress }) =>
  Array.from({ length: progress?.stage ?? 0 }, (_, index) => index + 1);

/** By default the last on offer. @param {URLSearchParams} query @param {number[]} offered */
export const stageAsked = (query, offered) =>
  offered.find((number) => String(number) === query.get("stage")) ?? offered[offered.length - 1];

/** A view's heading. @param {Tournament} tournament @param {string} view @param {number[]} offered @param {number} chosen */
export function stageHeading(tournament, view, offered, chosen) {
  const nameOf = (/** @type {number} */ number) =>
    number === OVERALL ? t("Overall") : stageName(tournament, number);
  const onChange = (/** @type {string} */ stage) =>
    navigate(`?${new URLSearchParams({ view, stage })}`);
  const choices = offered.map((number) => pair(number, nameOf(number)));
  return html`
    <h2 class="on-paper">${nameOf(chosen)}</h2>
    ${offered.length > 1 ? html`<div class="chooser">${keyed(view, select(tournament.league ? t("Season") : t("Stage"), "stage", choices, { value: chosen, onChange }))}</div>` : nothing}
  `;
}
