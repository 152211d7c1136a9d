// The screen that a puzzle and a second try share.

import { board } from "../board/game-board.js";
import { players } from "../table/players.js";
import { setUp } from "../table/setting-up.js";
import { verdictLine } from "../table/verdict.js";
import { t } from "../ui/messages.js";
import { html } from "../ui/view.js";

/** @param {import("./exercise-game.js").ExerciseGame} shown @param {string} task */
export async function exerciseTable(shown, task) {
  const { game } = shown;
  const { title, client, map } = await setUp(game);
  const play = client.play(shown, map);

  /** @param {Action[]} actions */
  const inWords = (actions) => client.turnInWords(map, actions);

  /** @param {"played" | "better"} kind @param {Api["Attempt"]} attempt */
  const attemptLine = (kind, { actions, win_chance, reason, drawback }) =>
    verdictLine(kind, t("Your try"), inWords(actions), win_chance ?? 0, reason ?? drawback);

  /**
   * @param {View} bar
   * @param {View} outcome In place of the controls, if there is one.
   * @param {{played: Action[], better: Action[]}} [marks]
   */
  function view(bar, outcome, marks) {
    const open = play.scene([]);
    // Once something is chosen, the title's own advice on it is of more use.
    shown.guidance = open.targets.some(({ chosen }) => chosen) ? null : task;
    if (shown.isSending) shown.guidance = t("The coach is thinking…");
    const verdict = marks && { ...marks, version: game.version, seat: game.you ?? 0 };
    const scene = verdict
      ? client.scene(map, { game, state: game.state, news: [], verdict })
      : outcome
        ? { ...open, targets: [], choose: undefined }
        : open;
    return html`
      <div class="table exercise">
        ${bar} ${players(game, game.state, game.waiting_on, client)}
        ${board({ ...scene, beacon: undefined })}
        <section class="dock" aria-label=${t("Your move")}>${outcome || play.dock()}</section>
      </div>
    `;
  }

  return { title, inWords, attemptLine, view };
}
