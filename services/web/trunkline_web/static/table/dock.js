// The parts of the controls under the board that every title uses.

import { news } from "../api/news.js";
import { inWords, Refusal } from "../api/refusals.js";
import { api, pause } from "../api/requests.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { awayUntil, namesOf } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { date, percent, plural, secondsUntil, timeLeft } from "../ui/words.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

const URGENT_SECONDS = 60;
const HINT_ASKED_EVERY = 400;
const THINKING = "The coach is thinking… It can be slow on a busy server.";

/** What to do now, or whom the game waits for. @param {LiveGame} live @param {string} heading @param {string} advice */
export function prompt(live, heading, advice = "") {
  const { game } = live;
  const awaited = live.isMyTurn ? live.mySeat : game.seats[game.waiting_on[0]];
  const isThinking = live.hintAwaitedAt === game.version && !live.isSending;
  const isUrgent = awaited?.deadline && secondsUntil(awaited.deadline) < URGENT_SECONDS;
  return html`
    <div class="prompt ${live.isMyTurn ? "mine" : ""}">
      <p role="status">
        <strong>${live.isSending ? "Sending your turn…" : heading}</strong>
        <span>${isThinking ? THINKING : advice}</span>
      </p>
      ${
        awaited?.deadline
          ? html`<span class="deadline ${isUrgent ? "urgent" : ""}">
              ${icon("clock")}${timeLeft(awaited.deadline)}
            </span>`
          : nothing
      }
    </div>
  `;
}

/** @param {LiveGame} live */
export function waitingPrompt(live) {
  const { game } = live;
  if (game.status !== "running") return nothing;
  if (!game.waiting_on.length) return prompt(live, "Scoring…");
  const isCovered = game.waiting_on.length === 1 && game.waiting_on[0] === game.you;
  const heading = isCovered
    ? "A bot is playing your turn"
    : `Waiting for ${namesOf(game, game.waiting_on)}`;
  return prompt(live, heading, whileWaiting(live));
}

/** @param {LiveGame} live */
function whileWaiting({ game, mySeat, isPlaying, plan }) {
  const until = awayUntil(game.seats[game.waiting_on[0]]);
  if (until) return `On vacation until ${date(until)}.`;
  if (!mySeat) return "You are watching.";
  if (!isPlaying) return "You have left this game, and a bot has your seat.";
  return plan.status === "active" ? `Your plan has ${plural(plan.steps.length, "step")} left.` : "";
}

/** @param {LiveGame} live */
export const stoppedPlan = (live) =>
  live.plan.status === "stopped" && live.isMyTurn && live.plan.rule !== "round_over"
    ? html`<div class="note">
        <span>Your plan has stopped. ${inWords(live.plan)}</span>
        ${button("Drop it", () => live.setPlan([]), { kind: "small" })}
      </div>`
    : nothing;

/** @param {LiveGame} live @param {() => void} startPlanning */
export const planButton = (live, startPlanning) =>
  live.isPlaying
    ? button(live.plan.status === "active" ? "Change plan" : "Plan", startPlanning, {
        kind: "quiet",
        icon: "route",
      })
    : nothing;

/**
 * The prompt and the buttons while a plan is being made.
 * @param {LiveGame} live
 * @param {{steps: Api["PlanStep"][], size: string, advice: string, undo(): unknown, close(): unknown}} plan
 */
export const planControls = (live, { steps, size, advice, undo, close }) => [
  prompt(live, `Your plan: ${size}`, advice),
  [
    button("Undo", undo, { icon: "undo-2", disabled: !steps.length }),
    button("Back", close, { kind: "quiet" }),
    button(
      !steps.length && live.plannedSteps.length ? "Delete plan" : "Save plan",
      () => live.setPlan(steps).then(close),
      {
        kind: "primary push",
        disabled: !steps.length && !live.plannedSteps.length,
      },
    ),
  ],
];

/** For those with many games on. @param {LiveGame} live */
export function nextGameLink(live) {
  const next = news.gamesAwaitingMe().find(({ id }) => id !== live.game.id);
  if (!next) return nothing;
  return html`<a class="button push" href="/games/${next.id}">Next game ${icon("arrow-right")}</a>`;
}

/** @param {LiveGame} live @param {(actions: Action[], advice: string) => void} show */
export function hintButton(live, show) {
  if (live.game.ladder_id) return nothing;
  const ask = async () => {
    live.hintAwaitedAt = live.game.version;
    const hint = await fetchHint(live).finally(() => (live.hintAwaitedAt = null));
    if (hint.version !== live.game.version || live.isSending) return;
    if (!hint.actions) throw new Refusal({ status: 500, detail: "The coach is stuck. Ask again." });
    const chance = hint.win_chance;
    show(hint.actions, chance === null ? "" : `It gives you a ${percent(chance)} chance to win.`);
  };
  return button("Hint", ask, { kind: "quiet", icon: "lightbulb" });
}

/** It is given up if the player moves without it. @param {LiveGame} live */
async function fetchHint(live) {
  let hint = await api("POST /v1/games/{game_id}/hints", live.where);
  while (hint.status === "pending" && hint.version === live.game.version) {
    await pause(HINT_ASKED_EVERY);
    live.signal.throwIfAborted();
    const where = { ...live.where, hint_id: hint.id };
    hint = await api("GET /v1/games/{game_id}/hints/{hint_id}", where);
  }
  return hint;
}
