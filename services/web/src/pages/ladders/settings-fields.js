// The fields of a ladder's settings, and reading them.

import { checkbox, input, textArea, timeSpan } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { date, DAY, HOUR, MINUTE } from "../../ui/words.js";
import { privacyFields, privacyIn } from "../competitions/privacy.js";
import { clockField, clockIn } from "../rule-fields.js";
import { MOST_GAMES_AT_ONCE } from "./words.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

const TIME_OUT = t(
  "Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder.",
);

/** @param {Ladder} [ladder] */
export const aboutFields = (ladder) => [
  input(t("Name"), "name", { value: ladder?.name }),
  textArea(t("Description (optional)"), "description", ladder?.description ?? ""),
  privacyFields(ladder),
];

/** @param {Entries} entries */
export const aboutIn = (entries) => ({
  name: entries.text("name"),
  description: entries.text("description").replaceAll("\r\n", "\n"),
  ...privacyIn(entries),
});

/** @param {Ladder} [ladder] */
export const conductFields = (ladder) => html`
  ${clockField(ladder?.clock, TIME_OUT)} ${seasonFields(ladder)}
  ${checkbox(t("By invitation only"), "invitation", { on: ladder?.access === "invitation" })}
  ${checkbox(t("Vacation stops the clocks"), "allow_vacation", {
    on: ladder?.allow_vacation ?? true,
    hint: t("On a clock of a day or more, it is also spent to save a player who runs out of time."),
  })}
  ${checkbox(t("Allow take-backs"), "allow_take_backs", {
    on: ladder?.allow_take_backs,
    hint: t("A player may take back a turn that revealed nothing, if the others agree."),
  })}
  ${checkbox(t("Players' own programs may join"), "allow_bots", {
    on: ladder?.allow_bots,
    hint: ladder?.allow_bots ? t("Unticking this removes those that have joined.") : "",
  })}
`;

/** @param {Entries} entries */
export const conductIn = (entries) => ({
  clock: clockIn(entries),
  access: /** @type {"invitation" | "open"} */ (entries.isOn("invitation") ? "invitation" : "open"),
  allow_vacation: entries.isOn("allow_vacation"),
  allow_take_backs: entries.isOn("allow_take_backs"),
  allow_bots: entries.isOn("allow_bots"),
});

/** @param {Ladder} [ladder] */
function seasonFields(ladder) {
  const { season, seasons } = ladder ?? {};
  const hint = season
    ? t(
        "Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",
        { number: season.number, date: date(season.closes_at) },
      )
    : t("Leave it empty for no seasons. No game starts in a season's last sixth.");
  return [
    timeSpan(t("Length of a season"), "seasons.length_seconds", {
      value: seasons?.length_seconds,
      units: [DAY, HOUR],
      min: MINUTE,
      max: 1100 * DAY,
      optional: true,
      hint,
    }),
    wholeNumber(
      t("Games for a final place"),
      "seasons.min_games",
      seasons?.min_games ?? 3,
      0,
      1000,
    ),
  ];
}

/** @param {Entries} entries */
export function seasonsIn(entries) {
  const length_seconds = entries.seconds("seasons.length_seconds");
  return length_seconds ? { length_seconds, min_games: entries.number("seasons.min_games") } : null;
}

/** Those that only its format has. @param {Ladder} ladder */
export function formatFields(ladder) {
  if (ladder.format === "rated") {
    return [
      timeSpan(t("Wait for a better pairing"), "pairing_wait_seconds", {
        value: ladder.pairing_wait_seconds,
        units: [MINUTE, 1, HOUR, DAY],
        min: 0,
        max: 30 * DAY,
        hint: t(
          "How long members wait before a mismatch will do. With 0, a rematch can start at once.",
        ),
      }),
      checkbox(t("Review pairings"), "review_pairings", {
        on: ladder.review_pairings,
        hint: t("New games wait on this page until an organiser starts them."),
      }),
    ];
  }
  return [
    wholeNumber(t("Members above that can be challenged"), "reach", ladder.reach, 1, 100),
    wholeNumber(
      t("Games at once as the challenger"),
      "max_outgoing",
      ladder.max_outgoing,
      1,
      MOST_GAMES_AT_ONCE,
    ),
    wholeNumber(
      t("Games at once as the defender"),
      "max_incoming",
      ladder.max_incoming,
      1,
      MOST_GAMES_AT_ONCE,
    ),
    timeSpan(t("Wait before a pair can play again"), "rematch_wait_seconds", {
      value: ladder.rematch_wait_seconds,
      units: [DAY, HOUR],
      min: 0,
      max: 90 * DAY,
    }),
  ];
}

/** @param {Entries} entries @param {Ladder} ladder */
export const formatSettingsIn = (entries, { format }) =>
  format === "rated"
    ? {
        pairing_wait_seconds: entries.seconds("pairing_wait_seconds") ?? 0,
        review_pairings: entries.isOn("review_pairings"),
      }
    : {
        reach: entries.number("reach"),
        max_outgoing: entries.number("max_outgoing"),
        max_incoming: entries.number("max_incoming"),
        rematch_wait_seconds: entries.seconds("rematch_wait_seconds") ?? 0,
      };

/** @param {string} label @param {string} name @param {number} value @param {number} min @param {number} max */
const wholeNumber = (label, name, value, min, max) =>
  input(label, name, { type: "number", value, min, max });
