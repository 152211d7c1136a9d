// A guided first game. It is played on the real board, and needs no account.

import { inThisLanguage, titles } from "../api/catalogue.js";
import { noAnswer } from "../api/refusals.js";
import { api } from "../api/requests.js";
import { loadScenery } from "../board/backdrop.js";
import { board } from "../board/game-board.js";
import { along } from "../board/geometry.js";
import { playBot } from "../pages/shelf.js";
import { tableBar } from "../table/frame.js";
import { players } from "../table/players.js";
import { Recap } from "../table/recap.js";
import { shortName } from "../titles/describing.js";
import { CLIENTS } from "../titles/index.js";
import { jsonAsset } from "../ui/assets.js";
import { button } from "../ui/buttons.js";
import { failurePage } from "../ui/failure-page.js";
import { icon } from "../ui/icons.js";
import { t, tc } from "../ui/messages.js";
import { html } from "../ui/view.js";
import { LessonGame } from "./lesson-game.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openLesson({ params: { title: key }, query, signal }) {
  if (!Object.hasOwn(CLIENTS, key)) return failurePage(404);
  const client = CLIENTS[key];
  const { lesson } = client;
  const [all, recording, printed] = await Promise.all([
    titles(),
    jsonAsset(`recordings/${key}.json`),
    api("GET /v1/titles/{title}/maps/{map}", { title: key, map: lesson.map }),
    loadScenery({ title: key, key: lesson.map }),
  ]);
  if (!recording) throw noAnswer();
  const title = /** @type {Title} */ (all.find((one) => one.key === key));
  const map = inThisLanguage(printed, title);
  const shown = new LessonGame(recording, lesson, Number(query.get("step")), signal);
  const [play, recap] = [client.play(shown, map), new Recap(shown, client, map)];
  let hasBegun = query.has("step");
  let hasMissed = false;

  /** Only the next thing to tap takes a tap, and it is pointed at. @param {Scene} scene */
  function guided(scene) {
    const wanted = hasBegun ? lesson.targetsOf(shown.taught) : [];
    const targets = wanted.flatMap((id) => scene.targets.find((target) => target.id === id) ?? []);
    const next = targets.find(({ chosen }) => !chosen);
    const choose = (/** @type {string | null} */ id) => {
      hasMissed = !id && Boolean(next);
      if (id) scene.choose?.(id);
    };
    return { ...scene, targets: next ? [next] : [], choose, beacon: next && along(next) };
  }

  /** @param {boolean} isReady @param {boolean} hasChosen */
  function guidance(isReady, hasChosen) {
    if (!shown.isMyTurn) return t("Now it is the bot's turn. Watch the board.");
    if (hasMissed && !isReady) return t("Tap inside the blue ring.");
    const [words, confirm] = lesson.steps[shown.step];
    return isReady && hasChosen ? (confirm ?? words) : words;
  }

  const welcome = () => html`
    <h2>${t("Learn by playing")}</h2>
    <p class="guide">${lesson.welcome}</p>
    <div class="actions">
      ${button(tc("a lesson", "Start"), () => (hasBegun = true), { kind: "primary push" })}
    </div>
  `;

  const farewell = () => html`
    <section class="ending won">
      <h2 role="status">${icon("trophy")}${t("You won")}</h2>
    </section>
    <p class="guide">${lesson.farewell}</p>
    ${play.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${key}">${t("Rules")}</a>
      ${button(t("Play a real game"), () => playBot(title, "easy"), { kind: "primary push", disabled: shown.isBusy })}
    </div>
  `;

  function view() {
    const { game, step } = shown;
    const scene = guided(play.scene(recap.news));
    const isReady = !scene.beacon;
    shown.guidance = guidance(isReady, lesson.targetsOf(shown.taught).length > 0);
    if (hasBegun && !signal.aborted && location.search !== `?step=${step}`)
      history.replaceState(history.state, "", `?step=${step}`);
    const total = lesson.steps.length;
    const progress = html`<small class="progress"
      >${t("{number} of {total}", { number: Math.min(step + 1, total), total })}</small
    >`;
    return html`
      <div class="table lesson ${isReady ? "ready" : ""} ${game.result ? "over" : ""}">
        ${tableBar("/", t("Leave the lesson"), shortName(title), "", progress)}
        ${players(game, game.state, game.waiting_on, client)} ${recap.view()} ${board(scene)}
        <section class="dock" aria-label=${t("Your move")}>
          ${game.result ? farewell() : hasBegun ? play.dock() : welcome()}
        </section>
        ${play.overlay?.()}
      </div>
    `;
  }

  return { title: t("Learn {title}", { title: title.name }), fullScreen: true, view };
}
