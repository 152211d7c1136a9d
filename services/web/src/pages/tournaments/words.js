import { playerPage } from "../../api/addresses.js";
import { account } from "../../api/session.js";
import { nameOfTitle } from "../../titles/describing.js";
import { language, t, tn } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { listed } from "../../ui/words.js";

/** @typedef {{account_id: string, username: string}} Named */

/** @type {Record<string, string>} */
export const FORMATS = {
  swiss: t("Swiss"),
  round_robin: t("Round robin"),
  knockout: t("Knockout"),
};

/** @param {number} number */
export const figure = (number) => number.toLocaleString(language, { maximumFractionDigits: 2 });

/** @param {number} number */
export const signed = (number) => number.toLocaleString(language, { signDisplay: "exceptZero" });

/** It is never broken across lines. @param {Api["Stage"]} stage */
export const pointsByPlace = ({ points }) =>
  t("Points by place: {points}.", { points: points.map(figure).join("\u00a0–\u2060\u00a0") });

/** @param {unknown[]} parts Those that are false are left out. */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @param {{account_id: string}} player */
export const isMe = ({ account_id }) => account_id === account()?.id;

/** @param {Named} player */
export const playerLink = ({ username }) =>
  html`<a href=${playerPage(username)}><bdi>${username}</bdi></a>`;

/** @param {Tournament} tournament */
export const isOrganiser = ({ organiser_id, co_organisers }) =>
  organiser_id === account()?.id || co_organisers.some(isMe);

/** An admin can change or call off any tournament. @param {Tournament} tournament */
export const mayGovern = (tournament) => isOrganiser(tournament) || account()?.admin;

/** @param {Tournament} tournament */
export const isOver = ({ finished_at }) => finished_at !== null;

/** @param {Tournament} tournament @param {number} stage From 1. */
export const rulesOf = ({ league, stages }, stage) => stages[league ? 0 : stage - 1];

/** Whether it is a last knockout that fits one table. @param {Api["Stage"][]} stages @param {number} index */
export const isFinal = (stages, index) =>
  index === stages.length - 1 &&
  stages[index].format === "knockout" &&
  (stages[index - 1]?.advance ?? Infinity) <= stages[index].table_size;

/** @param {Tournament} tournament @param {number} number */
export function shortStageName({ league, stages }, number) {
  if (league) return t("Season {number}", { number });
  return isFinal(stages, number - 1) ? t("Final") : t("Stage {number}", { number });
}

/** With its format, where that says more. @param {Tournament} tournament @param {number} number */
export function stageName(tournament, number) {
  const { league, stages } = tournament;
  if (league || isFinal(stages, number - 1)) return shortStageName(tournament, number);
  const format = FORMATS[stages[number - 1].format];
  return stages.length === 1 ? format : t("Stage {number}: {format}", { number, format });
}

/** @param {Tournament} tournament @param {number} stage @param {number} round */
export function roundName({ league, stages }, stage, round) {
  if (league) return t("Season {stage}, round {round}", { stage, round });
  if (stages.length === 1) return t("Round {round}", { round });
  return isFinal(stages, stage - 1)
    ? t("Final")
    : t("Stage {stage}, round {round}", { stage, round });
}

/** @param {Tournament} tournament @param {number} number */
export const groupName = ({ league }, number) =>
  league ? t("Division {number}", { number }) : t("Group {number}", { number });

/** Where all are in one group, it needs no name. @param {Tournament} tournament @param {{group: number}[]} tables */
export function groupNames(tournament, tables) {
  const hasGroups = tables.some(({ group }) => group > 1);
  return (/** @type {{group: number}} */ { group }) =>
    hasGroups ? groupName(tournament, group) : "";
}

/** @param {Tournament} tournament @param {Title[]} titles */
export const summaryOf = (tournament, titles) =>
  [
    nameOfTitle(titles, tournament.title),
    tournament.league
      ? t("League")
      : listed([...new Set(tournament.stages.map(({ format }) => FORMATS[format]))]),
    tn("{count} player", "{count} players", tournament.member_count).replace(" ", "\u00a0"),
    ...(tournament.private ? [t("private")] : []),
  ].join(" · ");
