// Which bot to suggest: the last one that was played, or its neighbour after a run of results.

import { api } from "../api/requests.js";
import { account } from "../api/session.js";
import { ranksOf } from "../table/endings.js";
import { t } from "../ui/messages.js";
import { botName } from "../ui/seats.js";

const USUAL_LEVEL = "normal";
const GAMES_LOOKED_AT = 20;
// Of the last three games at a level, these move the suggestion up or down.
const [RUN, WINS_TO_RISE, LOSSES_TO_SINK] = [3, 2, 3];

/** @typedef {{level: string, why: string}} Suggestion `why` is empty if there is nothing to go by. */

/** By each title's key. @param {Title[]} titles @returns {Promise<Record<string, Suggestion>>} */
export async function suggestedLevels(titles) {
  const suggest = async (/** @type {Title} */ { key, bot_levels }) => {
    const query = /** @type {const} */ ({
      stage: "past",
      title: /** @type {Api["NewGame"]["title"]} */ (key),
      limit: GAMES_LOOKED_AT,
    });
    const past = account() ? (await api("GET /v1/games", query)).items : [];
    return [key, suggestionFrom(bot_levels, past)];
  };
  return Object.fromEntries(await Promise.all(titles.map(suggest)));
}

/** @param {string[]} levels From the weakest. @param {Game[]} games The latest first. @returns {Suggestion} */
function suggestionFrom(levels, games) {
  const results = games.flatMap((game) => resultAgainstBots(levels, game) ?? []);
  if (!results.length) return { level: USUAL_LEVEL, why: "" };
  const [{ step }] = results;
  const run = results.filter((result) => result.step === step).slice(0, RUN);
  const count = (/** @type {"hasWon" | "hasLost"} */ how) => run.filter((one) => one[how]).length;
  const rises = run[0].hasWon && count("hasWon") >= WINS_TO_RISE;
  const level = levels[step + (rises ? 1 : count("hasLost") >= LOSSES_TO_SINK ? -1 : 0)];
  const names = { bot: botName(level ?? levels[step]), last: botName(levels[step]) };
  if (!level || level === levels[step])
    return { level: levels[step], why: t("Suggested: {bot}, as in your last game.", names) };
  const why = rises
    ? t("Suggested: {bot}, after your wins against {last}.", names)
    : t("Suggested: {bot}, after some hard games against {last}.", names);
  return { level, why };
}

/** A table is as hard as its strongest bot. Its middle places are neither won nor lost. @param {string[]} levels @param {Game} game */
function resultAgainstBots(levels, game) {
  const { you, seats, result, annulled } = game;
  if (you === null || !result || annulled) return null;
  // A bot that took over from a person plays under that person's name.
  const steps = seats
    .filter(({ seat }) => seat !== you)
    .map(({ username, bot_level }) => (username ? -1 : levels.indexOf(bot_level ?? "")));
  if (steps.includes(-1)) return null;
  const rank = ranksOf(game)[you];
  return { step: Math.max(...steps), hasWon: rank === 1, hasLost: rank > (seats.length + 1) / 2 };
}
