// The parts of the controls under the board that every title uses.

import { news } from "../api/news.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { t, tn } from "../ui/messages.js";
import { awayUntil, namesOf } from "../ui/seats.js";
import { html, keyed, nothing } from "../ui/view.js";
import { date, secondsUntil, timeLeft } from "../ui/words.js";

const URGENT_SECONDS = 60;

/** What to do now, or whom the game waits for. @param {ShownGame} shown @param {string} heading @param {View} advice */
export function prompt(shown, heading, advice = "") {
  const { game, guidance } = shown;
  const awaited = shown.isMyTurn ? shown.mySeat : game.seats[game.waiting_on[0]];
  const isThinking = shown.hintAwaitedAt === game.version && !shown.isSending;
  return html`
    <div class="prompt ${shown.isMyTurn ? "mine" : ""}">
      <p role="status">
        <strong>${shown.isSending ? t("Sending your turn…") : heading}</strong>
        <span>${guidance ?? (isThinking ? t("The coach is thinking…") : advice)}</span>
      </p>
      ${awaited?.deadline ? deadline(awaited.deadline, isLastChance(game, awaited)) : nothing}
    </div>
  `;
}

/** @param {Game} game @param {Seat} seat */
const isLastChance = (game, { seat, time_outs }) =>
  seat === game.you && time_outs > 0 && time_outs + 1 === game.time_outs_to_forfeit;

/** @param {string} time @param {boolean} forfeits */
const deadline = (time, forfeits) => html`
  <span class="deadline ${forfeits || secondsUntil(time) < URGENT_SECONDS ? "urgent" : ""}">
    ${icon("clock")}${forfeits ? t("{time}, or you forfeit", { time: timeLeft(time) }) : timeLeft(time)}
  </span>
`;

/** @param {ShownGame} shown */
export function waitingPrompt(shown) {
  const { game } = shown;
  if (game.status !== "running") return nothing;
  if (!game.waiting_on.length) return prompt(shown, t("Scoring…"));
  const isCovered = game.waiting_on.length === 1 && game.waiting_on[0] === game.you;
  const heading = isCovered
    ? t("A bot is playing your turn")
    : t("Waiting for {names}", {
        names: namesOf(
          game,
          game.waiting_on.filter((seat) => seat !== game.you),
        ),
      });
  return prompt(shown, heading, whileWaiting(shown));
}

/** @param {ShownGame} shown */
function whileWaiting({ game, mySeat, isPlaying, plannedSteps: { length: steps } }) {
  const until = awayUntil(game.seats[game.waiting_on[0]]);
  if (until) return t("On vacation until {date}.", { date: date(until) });
  if (!mySeat) return t("You are watching.");
  if (!isPlaying) return t("You have left this game, and a bot has your seat.");
  return steps
    ? tn("Your plan has {count} step left.", "Your plan has {count} steps left.", steps)
    : "";
}

// With a key, a button that has the focus never turns into one that does something else.

/** One that spends a turn. @param {ShownGame} shown @param {View} text @param {Action[]} actions */
export const turnButton = (shown, text, actions, kind = "primary") =>
  keyed(
    text,
    button(text, () => shown.sendTurn(actions), {
      kind,
      disabled: shown.isBusy || !actions.length,
    }),
  );

/** A small one, with its picture above its name. @param {string} symbol @param {string} text @param {() => unknown} work @param {import("../ui/buttons.js").Looks} [looks] */
export const tool = (symbol, text, work, looks) =>
  keyed(
    text,
    button(html`<span>${text}</span>`, work, { kind: "quiet tool", icon: symbol, ...looks }),
  );

/** The nearest deadline first. @param {Game} game */
export const otherGamesWaiting = (game) =>
  news.gamesAwaitingMe().filter(({ id }) => id !== game.id);

/** For those with many games on. It keeps clear of the corner in which a turn is sent. @param {ShownGame} shown */
export function nextGameLink({ game, guidance }) {
  const [next] = otherGamesWaiting(game);
  if (!next || guidance !== null) return nothing;
  return html`<a class="button primary" href="/games/${next.id}">
    ${t("Next game")} ${icon("arrow-right")}
  </a>`;
}
