// Trying again from a costly turn in one's own review.

import { api } from "../api/requests.js";
import { tableBar } from "../table/frame.js";
import { shortName } from "../titles/describing.js";
import { button } from "../ui/buttons.js";
import { t } from "../ui/messages.js";
import { html } from "../ui/view.js";
import { chance } from "../ui/words.js";
import { ExerciseGame, tableFor } from "./exercise-game.js";
import { exerciseTable } from "./exercise-table.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openMistake({ params, signal }) {
  const where = { game_id: params.id, version: Number(params.version) };
  const [game, exercise] = await Promise.all([
    api("GET /v1/games/{game_id}", { game_id: params.id }),
    api("GET /v1/games/{game_id}/review/mistakes/{version}", where),
  ]);
  /** @type {import("./exercise-game.js").Judge} */
  const judge = {
    send: (actions) =>
      api("POST /v1/games/{game_id}/review/mistakes/{version}/attempts", where, { actions }),
    read: (attempt_id) =>
      api("GET /v1/games/{game_id}/review/mistakes/{version}/attempts/{attempt_id}", {
        ...where,
        attempt_id,
      }),
  };
  const shown = new ExerciseGame(tableFor(exercise, game.seats), judge, signal);
  const table = await exerciseTable(shown, t("Look for a better turn than the one you played."));
  const review = `/games/${game.id}/replay?turn=${where.version}&review`;

  function outcome() {
    const { attempt, isBusy: disabled } = shown;
    if (!attempt?.best || !attempt.played) return null;
    const { best, played } = attempt;
    const isRight = best.attempt_is !== "worse" && played.attempt_is !== "same";
    const others = { played: chance(played.win_chance), best: chance(best.win_chance) };
    return html`
      <h2 role="status">${howItCompares(best.attempt_is, played.attempt_is)}</h2>
      <div class="verdict">${table.attemptLine(isRight ? "better" : "played", attempt)}</div>
      <small
        >${t("Your turn in the game gave {played}, and the coach's gives {best}.", others)}</small
      >
      <div class="actions">
        <a class="button wraps ${isRight ? "primary" : ""}" href=${review}
          >${t("Back to the review")}</a
        >
        ${button(t("Try again"), () => shown.startOver(), { kind: `push ${isRight ? "" : "primary"}`, disabled })}
      </div>
    `;
  }

  const turn = t("Turn {number}", { number: where.version });
  const bar = () => tableBar(review, t("Back to the review"), shortName(table.title), turn, null);
  return { title: t("Try again"), fullScreen: true, view: () => table.view(bar(), outcome()) };
}

/** @param {string} toTheBest @param {string} toThePlayed */
function howItCompares(toTheBest, toThePlayed) {
  if (toThePlayed === "same") return t("That is the turn you played.");
  if (toTheBest === "same") return t("That is the coach's turn!");
  if (toTheBest !== "worse") return t("That is as good as the coach's turn!");
  if (toThePlayed === "better") return t("Better than before, but not the best.");
  return toThePlayed === "worse"
    ? t("That is worse than before.")
    : t("That is no better than before.");
}
