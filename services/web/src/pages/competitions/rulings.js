// An organiser steps into a game. Each ruling says what it will do, and asks for a reason.

import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { checkbox, input, select, timeSpan } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html } from "../../ui/view.js";
import { DAY, HOUR, MINUTE, ordinal } from "../../ui/words.js";
import { pair } from "../rule-fields.js";
import { isLadder, routesOf } from "./competition.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/**
 * @typedef {object} Case A game, as far as it is known. A sealed one is closed to organisers too.
 * @property {import("./competition.js").Competition} competition
 * @property {string} game_id
 * @property {string} name Such as "Table 3".
 * @property {string[]} seated
 * @property {string[]} people Those of them who may still be playing in person.
 */

const LONGEST_GIFT = 30 * DAY;

/**
 * @param {{title: string, text: string, yes: string, fields?: View, kind?: string}} question
 * @param {(reason: string, entries: Entries) => Promise<unknown>} rule
 */
export function askForRuling(question, rule) {
  const fields = [question.fields, input(t("Reason, which everyone sees"), "reason")];
  const work = async (/** @type {Entries} */ entries) => {
    await rule(entries.text("reason"), entries);
    toast(t("The ruling is made, and its players are told."));
  };
  ask({ ...question, fields }, thenReload(work));
}

/** Nobody is chosen at first, so that haste picks no one. @param {string} label @param {string} name @param {string[]} usernames */
export const playerField = (label, name, usernames, nobody = t("Choose…")) =>
  select(label, name, [pair("", nobody), ...usernames.map((one) => pair(one, one))]);

/** @param {Entries} entries @param {string} name */
export function playerIn(entries, name) {
  if (entries.text(name)) return entries.text(name);
  throw new Refusal({ status: 422, faults: { [name]: { code: "nobody_chosen" } } });
}

/** @param {Case} game */
function routesOfGame({ competition, game_id }) {
  const { at, where } = routesOf(competition);
  return { at, where: { ...where, game_id } };
}

/** @param {Case} game @param {boolean} paused */
export function clocksButton(game, paused) {
  const { at, where } = routesOfGame(game);
  const question = paused
    ? {
        title: t("{game}: pause the clocks?", { game: game.name }),
        text: isLadder(game.competition)
          ? t(
              "Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move.",
            )
          : t(
              "Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move.",
            ),
        yes: t("Pause clocks"),
      }
    : {
        title: t("{game}: resume the clocks?", { game: game.name }),
        text: t("Each clock runs on from where it stopped."),
        yes: t("Resume clocks"),
      };
  const rule = (/** @type {string} */ reason) =>
    api(`POST ${at}/games/{game_id}/clocks`, where, { paused, reason });
  return button(question.yes, () => askForRuling({ ...question, kind: "primary" }, rule));
}

/** @param {Case} game */
export function timeButton(game) {
  const { at, where } = routesOfGame(game);
  const isSlow = game.competition.clock.bank_seconds >= DAY;
  const amount = { value: isSlow ? DAY : 5 * MINUTE, min: 1, max: LONGEST_GIFT };
  const question = {
    title: t("{game}: add time?", { game: game.name }),
    text: t("It is added to what is left on the clock, and cannot be taken away again."),
    yes: t("Add time"),
    kind: "primary",
    fields: [
      playerField(t("For whom"), "username", game.people, t("Every player")),
      timeSpan(t("Time to add"), "seconds", { ...amount, units: [MINUTE, HOUR, DAY] }),
    ],
  };
  return button(question.yes, () =>
    askForRuling(question, (reason, entries) =>
      api(`POST ${at}/games/{game_id}/time`, where, {
        reason,
        seconds: entries.seconds("seconds") ?? 0,
        username: entries.text("username") || undefined,
      }),
    ),
  );
}

/** @param {Case} game */
export function endButton(game) {
  const { at, where } = routesOfGame(game);
  const sentences = [
    t("The game ends now, and its players are placed by their scores as they stand."),
    isLadder(game.competition) && t("If nobody has moved, it is dropped instead."),
    t("It cannot be played on, but you can correct the places."),
  ];
  const question = {
    title: t("{game}: end it on its scores?", { game: game.name }),
    text: sentences.filter(Boolean).join(" "),
    yes: t("End the game"),
  };
  const rule = (/** @type {string} */ reason) =>
    api(`POST ${at}/games/{game_id}/end`, where, { reason });
  return button(t("End on scores"), () => askForRuling(question, rule));
}

/** @param {Case} game */
export function forfeitButton(game) {
  const { at, where } = routesOfGame(game);
  const sentences = [
    t("They rank below everyone who stays. If others play on, a bot takes their seat."),
    isLadder(game.competition)
      ? t("They are paused in the ladder until they come back.")
      : t("If they have made no move, they are also withdrawn from the tournament."),
  ];
  const question = {
    title: t("{game}: have a player forfeit?", { game: game.name }),
    text: sentences.join(" "),
    yes: t("Forfeit"),
    fields: playerField(t("Who forfeits"), "username", game.people),
  };
  return button(question.yes, () =>
    askForRuling(question, (reason, entries) =>
      api(`POST ${at}/games/{game_id}/forfeit`, where, {
        reason,
        username: playerIn(entries, "username"),
      }),
    ),
  );
}

/** @param {Case} game @param {string[]} unseated Those without whom it was dealt before. */
export function reseatButton(game, unseated = [], isDuplicate = false) {
  const { at, where } = routesOfGame(game);
  const sentences = [
    t("Those ticked start a new game, and this one counts for nothing."),
    !isLadder(game.competition) &&
      t("The others are withdrawn, unless you reseat them in this round."),
    isDuplicate && t("It gets deals of its own."),
  ];
  const tick = (/** @type {string} */ value) =>
    checkbox(value, "usernames", { value, on: game.seated.includes(value) });
  const question = {
    title: t("{game}: deal it again?", { game: game.name }),
    text: sentences.filter(Boolean).join(" "),
    yes: t("Deal again"),
    fields: html`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...game.seated, ...unseated].map(tick)}
    </fieldset>`,
  };
  return button(t("Reseat"), () =>
    askForRuling(question, (reason, entries) => {
      const usernames = entries.all("usernames");
      if (usernames.length < 2)
        throw new Refusal({ status: 422, detail: t("Tick at least two players.") });
      return api(`POST ${at}/games/{game_id}/reseat`, where, { reason, usernames });
    }),
  );
}

/**
 * @param {import("./competition.js").Competition} competition
 * @param {string} game_id
 * @param {{username: string, rank: number | null}[]} players
 */
export function correctButton(competition, game_id, players, kind = "small") {
  const { at, where } = routesOf(competition);
  const places = players.map((_, index) => pair(String(index + 1), ordinal(index + 1)));
  const field = (/** @type {typeof players[0]} */ { username, rank }) =>
    select(username, `ranks.${username}`, places, { value: String(rank) });
  const question = {
    title: t("Correct this result?"),
    text: isLadder(competition)
      ? t("Ratings and places are worked out again. Players can share a place.")
      : t(
          "Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun.",
        ),
    yes: t("Correct"),
    kind: "primary",
    fields: html`<div class="pair places">${players.map(field)}</div>`,
  };
  const rule = (/** @type {string} */ reason, /** @type {Entries} */ entries) => {
    const ranks = Object.fromEntries(
      players.map(({ username }) => [username, entries.number(`ranks.${username}`)]),
    );
    return api(`POST ${at}/results/{game_id}/correct`, { ...where, game_id }, { reason, ranks });
  };
  return button(t("Correct"), () => askForRuling(question, rule), { kind });
}
