// A title's daily puzzle, or an earlier one. It needs no account.

import { api } from "../api/requests.js";
import { tableBar } from "../table/frame.js";
import { verdictLine } from "../table/verdict.js";
import { shortName } from "../titles/describing.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/messages.js";
import { html, keyed, nothing } from "../ui/view.js";
import { date } from "../ui/words.js";
import { ExerciseGame, tableFor } from "./exercise-game.js";
import { exerciseTable } from "./exercise-table.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openPuzzle({ params, signal }) {
  const puzzle = await (params.id
    ? api("GET /v1/puzzles/{puzzle_id}", { puzzle_id: params.id })
    : api("GET /v1/titles/{title}/puzzle", { title: params.title }));
  const where = { puzzle_id: puzzle.id };
  /** @type {import("./exercise-game.js").Judge} */
  const judge = {
    send: (actions) => api("POST /v1/puzzles/{puzzle_id}/attempts", where, { actions }),
    read: (attempt_id) =>
      api("GET /v1/puzzles/{puzzle_id}/attempts/{attempt_id}", { ...where, attempt_id }),
  };
  const shown = new ExerciseGame(tableFor(puzzle.exercise), judge, signal);
  const table = await exerciseTable(shown, t("One turn is clearly best here. Can you find it?"));
  /** @type {Api["PuzzleSolution"] | null} */
  let solution = null;

  const isSolved = () => Boolean(shown.attempt && shown.attempt.best?.attempt_is !== "worse");
  const reveal = async () => (solution = await api("GET /v1/puzzles/{puzzle_id}/solution", where));
  const startOver = () => {
    solution = null;
    shown.startOver();
  };

  function heading() {
    if (isSolved())
      return shown.attempt?.best?.attempt_is === "same"
        ? t("Solved!")
        : t("Solved! That is as good as the coach's turn.");
    return solution ? t("The solution") : t("There is a better turn.");
  }

  function outcome() {
    const { attempt, isBusy: disabled } = shown;
    if (!attempt) return null;
    const isOver = solution || isSolved();
    const canReveal = !solution && attempt.best?.attempt_is !== "same";
    const buttons = [
      canReveal ? button(t("Show the solution"), reveal, { kind: "wraps", disabled }) : nothing,
      isOver
        ? html`<a class="button primary push" href="/">${t("Done")}</a>`
        : button(t("Try again"), startOver, { kind: "primary push", disabled }),
    ];
    return html`
      <h2 role="status">${isSolved() ? icon("trophy") : nothing}${heading()}</h2>
      <div class="verdict">
        ${table.attemptLine(isSolved() && !solution ? "better" : "played", attempt)}
        ${solution ? verdictLine("better", t("The coach"), table.inWords(solution.actions), solution.win_chance, solution.reason) : nothing}
      </div>
      <div class="actions">${keyed(canReveal, buttons)}</div>
    `;
  }

  const earlier = puzzle.previous_id
    ? html`<a
        class="button quiet square"
        href="/puzzles/${table.title.key}/${puzzle.previous_id}"
        aria-label=${t("The puzzle before")}
        title=${t("The puzzle before")}
        >${icon("history")}</a
      >`
    : nothing;
  const name = t("{title} puzzle", { title: shortName(table.title) });
  // With no zone, it is that day wherever the reader is.
  const bar = () =>
    tableBar("/", t("Leave the puzzle"), name, date(`${puzzle.day}T12:00`), earlier);
  const marks = () =>
    solution ? { played: shown.attempt?.actions ?? [], better: solution.actions } : undefined;
  return { title: name, fullScreen: true, view: () => table.view(bar(), outcome(), marks()) };
}
