// The usual kinds of tournament, from which an organiser begins.

import { t } from "../../ui/messages.js";
import { DAY, HOUR, MINUTE } from "../../ui/words.js";
import { MOST_PLAYERS } from "./describing.js";

/**
 * @typedef {Pick<Tournament, "stages" | "league" | "clock" | "tie_breaks" | "access" | "max_players" |
 *   "starts_at" | "check_in_seconds" | "late_entry" | "round_seconds" | "break_seconds" |
 *   "review_pairings" | "seeding_ladder_id" | "allow_vacation" | "allow_take_backs" | "allow_bots">} Settings
 * @typedef {{name: string, hint: string, players: number, settings: Settings}} Template
 */

/** One for each player beaten. @param {number} size */
export const usualPoints = (size) => Array.from({ length: size }, (_, place) => size - 1 - place);

/** Its fields are in the API's order. @param {Api["StageFormat"]} format @param {number} table_size @param {Partial<Api["Stage"]>} more @returns {Api["Stage"]} */
export const stageOf = (format, table_size, more = {}) => ({
  format,
  table_size,
  points: usualPoints(table_size),
  rounds: null,
  group_size: null,
  advance: null,
  advance_per_table: 1,
  duplicate: false,
  ...more,
});

/** @type {Omit<Settings, "stages">} */
const USUAL = {
  league: null,
  clock: { bank_seconds: DAY, increment_seconds: 12 * HOUR, max_seconds: DAY },
  tie_breaks: ["opponents_points", "head_to_head", "margin"],
  access: "open",
  max_players: MOST_PLAYERS,
  starts_at: null,
  check_in_seconds: 0,
  late_entry: true,
  round_seconds: null,
  break_seconds: 0,
  review_pairings: false,
  seeding_ladder_id: null,
  allow_vacation: false,
  allow_take_backs: false,
  allow_bots: false,
};

/** @type {Template[]} */
export const TEMPLATES = [
  {
    name: t("Club evening"),
    hint: t("Three Swiss rounds for everyone and a final, with a fast clock."),
    players: 12,
    settings: {
      ...USUAL,
      stages: [stageOf("swiss", 4, { rounds: 3, advance: 4 }), stageOf("knockout", 4)],
      clock: { bank_seconds: 5 * MINUTE, increment_seconds: 30, max_seconds: 5 * MINUTE },
      round_seconds: 45 * MINUTE,
      break_seconds: 2 * MINUTE,
    },
  },
  {
    name: t("Knockout"),
    hint: t("One against one, over days. Lose, and you are out."),
    players: 16,
    settings: { ...USUAL, stages: [stageOf("knockout", 2)] },
  },
  {
    name: t("Groups, then a knockout"),
    hint: t("Everyone gets a few games, and the best eight play on."),
    players: 16,
    settings: {
      ...USUAL,
      stages: [stageOf("round_robin", 2, { group_size: 4, advance: 8 }), stageOf("knockout", 2)],
    },
  },
  {
    name: t("Heats, semi-finals and a final"),
    hint: t("For a crowd. Table winners go on, with the best seconds."),
    players: 40,
    settings: {
      ...USUAL,
      stages: [
        stageOf("knockout", 4, { advance: 16 }),
        stageOf("knockout", 4, { advance: 4 }),
        stageOf("knockout", 4),
      ],
    },
  },
  {
    name: t("League"),
    hint: t("Divisions with promotion and relegation, season after season."),
    players: 18,
    settings: {
      ...USUAL,
      stages: [stageOf("round_robin", 2, { group_size: 6 })],
      league: { promoted: 1, break_seconds: DAY, seasons: null },
    },
  },
];
