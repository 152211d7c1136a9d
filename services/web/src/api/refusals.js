// Why a request failed, in a player's words. The API's own `detail` is kept wherever it already is.

import { TrunklineError } from "trunkline-client";
import { t } from "../ui/messages.js";
import { restrictionInWords } from "../ui/restrictions.js";

const NO_ANSWER = 0;
const TRY_AGAIN = t("The game has moved on. Look at the board, and try again.");
const SIGN_UP_FIRST = t("Guests cannot do that. Sign up first: your games come with you.");

/** @type {Record<string, string>} By `rule`, or else by `code`. */
const WORDS = {
  account_suspended: t("That player's account is suspended."),
  already_away: t("Your vacation had already begun, so nothing was changed."),
  already_seated: t("You already have a seat at this table."),
  cannot_be_public: t(
    "People have joined or played in private, so it stays private. Make a new one instead.",
  ),
  email_not_verified: t("Confirm your email address first, with the link that was sent to it."),
  game_full: t("Somebody has just taken the last seat."),
  game_not_open: t("This table is no longer open."),
  game_not_running: t("This game is not being played now."),
  guest_account: SIGN_UP_FIRST,
  guest_suspended: t("An admin has suspended this guest, so its games cannot come with you."),
  internal_error: t(
    "Something went wrong on the server. Try again, and tell its host if it goes on.",
  ),
  mail_unavailable: t("This server sends no mail. Ask its host for help."),
  membership_changed: t(
    "That membership has changed since the page was loaded, so nothing was done.",
  ),
  message_removed: t("A moderator has removed that message."),
  no_email: t("Add an email address first."),
  not_enough_vacation: t("You do not have that much vacation left."),
  not_a_guest: t("You have signed up already."),
  not_your_turn: t("It is not your turn yet."),
  phrases_only: t("A child is at this table now, so everyone chooses from the set phrases."),
  second_factor_needed: t("That code is wrong, or has been used. Wait for the next one."),
  stale_version: TRY_AGAIN,
  too_large: t("That is too long to send."),
  unavailable: t("The server is unavailable for a moment. Try again soon."),
  validation_failed: t("That cannot be accepted. Load the page again, and try once more."),

  marker_first: t("A plan must begin with your marker."),
  turn_over: TRY_AGAIN,
  wrong_phase: TRY_AGAIN,
};

export class Refusal extends TrunklineError {
  /** @param {import("trunkline-client").Failure} problem */
  constructor(problem) {
    super(
      problem,
      problem.restriction
        ? restrictionInWords(problem.code, problem.restriction)
        : inWords(problem),
    );
    this.isSuspension = problem.code === "suspended";
    this.errors = problem.errors ?? {};
  }
}

/** @param {unknown} error @returns {error is Refusal} */
export const isPassing = (error) => error instanceof Refusal && error.isPassing;

export const noAnswer = () => new Refusal({ status: NO_ANSWER });

/** Of a refusal, or of a stopped plan. @param {{rule?: string | null, code?: string, detail?: string | null}} problem */
export function inWords({ rule, code, detail }) {
  if (!detail) return t("The server cannot be reached. Check your connection, and try again.");
  // Its detail names the players whom it concerns.
  if (code === "too_late_to_correct")
    return `${t("It is too late for this correction, so the result stands.")} ${detail}`;
  return WORDS[rule ?? code ?? ""] ?? withoutAdviceToPrograms(detail);
}

/** @param {string} detail */
function withoutAdviceToPrograms(detail) {
  const sentences = detail.split(/(?<=\.) /).filter((sentence) => !/\/v1\/|`/.test(sentence));
  return sentences.join(" ") || t("That cannot be done now.");
}
