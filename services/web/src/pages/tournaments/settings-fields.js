// The fields of a tournament's settings, other than its stages, and reading them.

import { api } from "../../api/requests.js";
import { checkbox, input, select, timeSpan } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { DAY, HOUR, MINUTE, ordinal } from "../../ui/words.js";
import { clockField, clockIn, pair } from "../rule-fields.js";
import { MOST_PLAYERS } from "./describing.js";
import { YEAR } from "./stage-fields.js";
import { TIE_BREAKS } from "./tie-breaks.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/** @typedef {import("./templates.js").Settings} Settings */

const TIME_OUT = t(
  "Each player's time, which runs only on their turn. Whoever runs out forfeits the game.",
);

/** @param {string} summary @param {View} fields */
export const folded = (summary, fields) =>
  html`<details class="folded">
    <summary>${summary}</summary>
    <div class="stack">${fields}</div>
  </details>`;

/** As a `datetime-local` field holds it. @param {string | null} time */
function onMyClock(time) {
  if (!time) return "";
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16);
}

/** @param {Settings} settings */
export const startFields = ({ starts_at, check_in_seconds }) => [
  input(t("Start time"), "starts_at", {
    type: "datetime-local",
    value: onMyClock(starts_at),
    optional: true,
    hint: t("In your own time zone, {zone}. Leave it empty to start by hand.", {
      zone: Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " "),
    }),
  }),
  timeSpan(t("Check-in before the start"), "check_in_seconds", {
    value: check_in_seconds || null,
    units: [MINUTE, HOUR, DAY],
    min: 0,
    max: 7 * DAY,
    optional: true,
    hint: t(
      "Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.",
    ),
  }),
];

/** @param {Entries} entries @param {Settings} before */
export function startIn(entries, { starts_at }) {
  const typed = entries.text("starts_at");
  return {
    // The field has no seconds, so a time that is left alone is not read from it.
    starts_at:
      typed === onMyClock(starts_at) ? starts_at : typed ? new Date(typed).toISOString() : null,
    check_in_seconds: entries.seconds("check_in_seconds") ?? 0,
  };
}

/** @param {Settings} settings */
export const entryFields = ({ max_players, access, late_entry, allow_bots, league }) => [
  input(t("Most players"), "max_players", {
    type: "number",
    value: max_players < MOST_PLAYERS ? max_players : null,
    min: 2,
    max: MOST_PLAYERS,
    optional: true,
    hint: t("Those who come later go on a waiting list. Leave it empty for as many as come."),
  }),
  checkbox(t("By invitation only"), "invitation", { on: access === "invitation" }),
  league
    ? nothing
    : checkbox(t("Allow late entries"), "late_entry", {
        on: late_entry,
        hint: t("Only into a first stage that is Swiss, before its last round."),
      }),
  checkbox(t("Players' own programs may join"), "allow_bots", {
    on: allow_bots,
    hint: allow_bots ? t("Unticking this removes those that have joined.") : "",
  }),
];

/** @param {Entries} entries @param {Settings} before */
export const entryIn = (entries, { league, late_entry }) => ({
  max_players: entries.number("max_players") || MOST_PLAYERS,
  access: /** @type {Settings["access"]} */ (entries.isOn("invitation") ? "invitation" : "open"),
  late_entry: league ? late_entry : entries.isOn("late_entry"),
  allow_bots: entries.isOn("allow_bots"),
});

/** @param {Settings} settings */
export const paceFields = (settings) => [
  clockField(settings.clock, TIME_OUT),
  timeSpan(t("Deadline for each round"), "round_seconds", {
    value: settings.round_seconds,
    units: [MINUTE, HOUR, DAY],
    min: MINUTE,
    max: YEAR,
    optional: true,
    hint: t("Games that are still going then are decided as they stand. Leave it empty for none."),
  }),
  timeSpan(t("Break between rounds"), "break_seconds", {
    value: settings.break_seconds || null,
    units: [MINUTE, HOUR, DAY],
    min: 0,
    max: YEAR,
    optional: true,
  }),
  checkbox(t("Let me look at each round's pairings first"), "review_pairings", {
    on: settings.review_pairings,
    hint: t("No round starts until an organiser starts it."),
  }),
  checkbox(t("Vacation stops the clocks"), "allow_vacation", {
    on: settings.allow_vacation,
    hint: t("The whole round then waits for a player who is away."),
  }),
  checkbox(t("Allow take-backs"), "allow_take_backs", {
    on: settings.allow_take_backs,
    hint: t("A player may take back a turn that revealed nothing, if the others agree."),
  }),
];

/** @param {Entries} entries */
export const paceIn = (entries) => ({
  clock: clockIn(entries),
  round_seconds: entries.seconds("round_seconds"),
  break_seconds: entries.seconds("break_seconds") ?? 0,
  review_pairings: entries.isOn("review_pairings"),
  allow_vacation: entries.isOn("allow_vacation"),
  allow_take_backs: entries.isOn("allow_take_backs"),
});

/** My own, and then the busiest. @returns {Promise<Ladder[]>} */
export async function laddersToSeedBy() {
  const pages = await Promise.all(
    [true, false].map((mine) => api("GET /v1/ladders", { order: "active", mine })),
  );
  return pages.flatMap(({ items }) => items);
}

/** @param {Settings} settings @param {Ladder[]} ladders */
export function orderFields({ tie_breaks, seeding_ladder_id: chosen }, ladders) {
  const seedings = new Map([
    pair("", t("By lot")),
    ...ladders.map(({ id, name }) => pair(id, name)),
  ]);
  if (chosen && !seedings.has(chosen)) seedings.set(chosen, t("The ladder that was chosen"));
  const choices = Object.entries(TIE_BREAKS).map(([key, { name }]) => pair(key, name));
  return [
    select(t("Seeding"), "seeding_ladder_id", [...seedings], {
      value: chosen ?? "",
      hint: t(
        "By lot, or by a ladder's standings. You can also name the top seeds before the start.",
      ),
    }),
    choices.map((_, index) =>
      select(
        t("{place} tie-break", { place: ordinal(index + 1) }),
        "tie_breaks",
        [...choices, pair("", t("None"))],
        { value: tie_breaks[index] ?? "" },
      ),
    ),
    html`<ul class="plain">
      ${Object.values(TIE_BREAKS).map(
        ({ name, meaning }) =>
          html`<li>
            <small><b>${name}</b><br />${meaning}</small>
          </li>`,
      )}
    </ul>`,
  ];
}

/** @param {Entries} entries */
export const orderIn = (entries) => ({
  seeding_ladder_id: entries.text("seeding_ladder_id") || null,
  tie_breaks: /** @type {Settings["tie_breaks"]} */ (
    [...new Set(entries.all("tie_breaks"))].filter(Boolean)
  ),
});
