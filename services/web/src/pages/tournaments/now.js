// What is happening in a tournament, and what comes next, for anyone.

import { icon } from "../../ui/icons.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { date, dateAndTime, secondsUntil, timeLeft } from "../../ui/words.js";
import { namesOf } from "../competitions/notice-words.js";
import { MOST_PLAYERS } from "./describing.js";
import { fileLink } from "./files.js";
import { isOrganiser, isOver, roundName, sentences, shortStageName } from "./words.js";

/** @param {Tournament} tournament */
export function whatIsOn(tournament) {
  const { status, progress, starts_at } = tournament;
  const [heading, text] = inWords(tournament);
  const next = progress ? (progress.round_deadline ?? progress.next_round_at) : starts_at;
  const isAhead = next && !isOver(tournament) && secondsUntil(next) > 0;
  return html`
    <div class="heading wrapping">
      <h2>${status === "finished" ? icon("trophy") : nothing} ${heading}</h2>
      ${isAhead ? html`<span class="pill">${timeLeft(next)}</span>` : nothing}
    </div>
    <p>
      ${text}
      ${isAhead ? fileLink(tournament, "calendar.ics", "tournament.ics", t("Add to calendar")) : nothing}
    </p>
  `;
}

/** @param {Tournament} tournament */
function inWords(tournament) {
  const { status, progress, winners, finished_at } = tournament;
  if (finished_at) {
    const when = { date: date(finished_at) };
    return status === "cancelled"
      ? [t("Called off"), t("It was called off on {date}.", when)]
      : [t("Won by {names}", { names: namesOf(winners) }), t("It ended on {date}.", when)];
  }
  if (!progress)
    return [
      tournament.check_in_open
        ? t("Check-in is open")
        : tournament.access === "open"
          ? t("Sign-up is open")
          : t("By invitation only"),
      beforeTheStart(tournament),
    ];
  const { stage, round, rounds, round_deadline } = progress;
  if (!progress.round_running)
    return [whatHasEnded(tournament, progress), nextRound(tournament, progress)];
  return [
    rounds
      ? t("Round {round} of {rounds}", { round, rounds })
      : roundName(tournament, stage, round),
    round_deadline
      ? t("The round ends by {time}. Unfinished games are then decided as they stand.", {
          time: dateAndTime(round_deadline),
        })
      : t("The round ends when its last game does."),
  ];
}

/** @param {Tournament} tournament */
function beforeTheStart(tournament) {
  const { starts_at, check_in_seconds, check_in_open, member_count, max_players, waiting_count } =
    tournament;
  const opening =
    starts_at && new Date(Date.parse(starts_at) - 1000 * check_in_seconds).toISOString();
  return sentences(
    max_players < MOST_PLAYERS &&
      tn("Places taken: {taken} of {count}.", "Places taken: {taken} of {count}.", max_players, {
        taken: member_count,
      }),
    waiting_count &&
      tn("{count} player waits for a place.", "{count} players wait for a place.", waiting_count),
    starts_at && t("It starts on {time}, in your time zone.", { time: dateAndTime(starts_at) }),
    !starts_at &&
      (isOrganiser(tournament)
        ? t("Share the link below. When everyone has joined, start it from Organise.")
        : t("It starts when the organiser says so.")),
    opening &&
      check_in_seconds &&
      !check_in_open &&
      t("Players must check in, from {time}.", { time: dateAndTime(opening) }),
  );
}

/** @param {Tournament} tournament @param {Api["TournamentProgress"]} progress */
function whatHasEnded(tournament, { stage, round, stage_finished }) {
  if (!round && !stage_finished) return t("About to begin");
  return t("{round} is over", {
    round: stage_finished ? shortStageName(tournament, stage) : roundName(tournament, stage, round),
  });
}

/** @param {Tournament} tournament @param {Api["TournamentProgress"]} progress */
function nextRound(tournament, { next_round_at, next_round_paired, stage_finished }) {
  const isBetweenSeasons = tournament.league && stage_finished;
  const champions =
    isBetweenSeasons &&
    tournament.winners.length &&
    t("It was won by {names}.", { names: namesOf(tournament.winners) });
  if (next_round_at)
    return sentences(
      champions,
      isBetweenSeasons
        ? t("The next season starts on {time}.", { time: dateAndTime(next_round_at) })
        : t("The next round starts on {time}.", { time: dateAndTime(next_round_at) }),
    );
  if (!next_round_paired || !tournament.review_pairings)
    return sentences(
      champions,
      isBetweenSeasons
        ? t("The next season is paired once it has enough players.")
        : t("The next round is being paired."),
    );
  return sentences(
    champions,
    isOrganiser(tournament)
      ? t("The next round's pairings wait for you, in Organise.")
      : t("The next round waits for the organiser to start it."),
  );
}
