// What a tournament needs of its organiser now: its start, its next round, or the running one.

import { everyItem } from "../../api/listing.js";
import { api, serverTime } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { timeSpan } from "../../ui/forms.js";
import { t, tc, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime, DAY, HOUR, listed, MINUTE, timeLeft } from "../../ui/words.js";
import { card } from "../competitions/frame.js";
import { pairings } from "../competitions/pairings.js";
import { movedOn, refuseIfMovedOn } from "./organising-live.js";
import { groupNames, roundName } from "./words.js";

/** @typedef {Api["TournamentView"]} Tournament */
/** @typedef {Api["TournamentEntry"]} Entry */

const MOST_NAMED = 20;

/** @param {Tournament} tournament @param {Entry[]} entries @param {Api["NextRound"] | null} next @param {Api["TournamentRound"]} [running] */
export function whatNow(tournament, entries, next, running) {
  const [title, content] = titleAndContent(tournament, entries, next, running);
  return card(title, content, "pressing");
}

/** @type {(...given: Parameters<typeof whatNow>) => [string, View]} */
function titleAndContent(tournament, entries, next, running) {
  const { status, league, stages, winners, progress } = tournament;
  const says = (/** @type {string} */ text) => html`<p>${text}</p>`;
  if (status === "registering")
    return [
      tournament.check_in_open ? t("Check-in is open") : t("Sign-up is open"),
      beforeTheStart(tournament, entries),
    ];
  if (status === "cancelled")
    return [tc("a tournament", "Cancelled"), says(t("No more games start."))];
  if (status === "finished") {
    const names = listed(winners.map(({ username }) => username));
    const won = tn("{names} won", "{names} won", winners.length, { names });
    return [
      winners.length ? won : tc("a tournament", "Finished"),
      says(t("The tournament is over.")),
    ];
  }
  if (running)
    return [roundName(tournament, running.stage, running.round), duringARound(tournament, running)];
  if (!next && progress?.stage === 1 && !progress.round)
    return [t("About to begin"), says(t("The first round is being paired."))];
  if (!next) return [t("Between rounds"), says(t("The next pairings will show here."))];
  const [stage, round] = [next.stage ?? 1, next.round ?? 1];
  const isScheduled = stages[league ? 0 : stage - 1].format === "round_robin";
  return [
    t("{round}: pairings", { round: roundName(tournament, stage, round) }),
    pairings(tournament, next, isScheduled, groupNames(tournament, next.tables)),
  ];
}

/** @param {Entry[]} entries */
const signedUp = (entries) =>
  entries.filter(({ status }) => ["active", "waiting"].includes(status));

/** @param {Tournament} tournament @param {Entry[]} entries */
const toBeDropped = ({ check_in_open }, entries) =>
  signedUp(entries)
    .filter(({ checked_in, bot_level }) => check_in_open && !checked_in && !bot_level)
    .map(({ username }) => username);

/** @param {string[]} names */
const someOf = (names) =>
  listed(
    names.length > MOST_NAMED
      ? [
          ...names.slice(0, MOST_NAMED),
          tn("{count} other", "{count} others", names.length - MOST_NAMED),
        ]
      : names,
  );

/** @param {Tournament} tournament @param {Entry[]} entries */
function beforeTheStart(tournament, entries) {
  const { member_count, waiting_count, check_in_open, starts_at } = tournament;
  const missing = toBeDropped(tournament, entries);
  const ready = signedUp(entries).length - missing.length;
  const sentences = [
    tn("{count} player has a place.", "{count} players have a place.", member_count),
    waiting_count &&
      tn("{count} is on the waiting list.", "{count} are on the waiting list.", waiting_count),
    check_in_open && tn("{count} has checked in.", "{count} have checked in.", ready),
    starts_at
      ? t("It starts by itself on {when}.", { when: dateAndTime(starts_at) })
      : t("It starts when you say."),
    ready < 2 && t("It needs at least two players."),
  ];
  return html`
    <p>${sentences.filter(Boolean).join(" ")}</p>
    ${missing.length ? html`<p class="note">${t("Not checked in: {names}.", { names: someOf(missing) })}</p>` : nothing}
    <div class="actions">${startButton(tournament, ready, missing)}</div>
  `;
}

/** @param {Tournament} tournament @param {number} ready @param {string[]} missing */
function startButton(tournament, ready, missing) {
  const where = { tournament_id: tournament.id };
  const playing = Math.min(ready, tournament.max_players);
  const sentences = [
    tn("It starts with {count} player.", "It starts with {count} players.", playing),
    missing.length &&
      tn(
        "{names} has not checked in, and will be dropped.",
        "{names} have not checked in, and will be dropped.",
        missing.length,
        { names: someOf(missing) },
      ),
    tournament.review_pairings
      ? t("You see the first round's pairings before its games begin.")
      : t("The first round's games begin at once."),
  ];
  const question = {
    title: t("Start the tournament?"),
    text: sentences.filter(Boolean).join(" "),
    yes: t("Start"),
    kind: missing.length ? "danger" : "primary",
  };
  const start = thenReload(async () => {
    await refuseIfMovedOn(tournament);
    const latest = await everyItem("GET /v1/tournaments/{tournament_id}/members", where);
    if (toBeDropped(tournament, latest).some((name) => !missing.includes(name))) throw movedOn();
    await api("POST /v1/tournaments/{tournament_id}/start", where);
  });
  const looks = { kind: "primary", icon: "play", disabled: ready < 2 };
  return button(t("Start the tournament"), () => ask(question, start), looks);
}

/** @param {Tournament} tournament @param {Api["TournamentRound"]} round */
function duringARound(tournament, { tables, deadline }) {
  const left = tables.filter(({ finished }) => !finished).length;
  return html`
    <p>
      <b
        >${tn("{count} of {total} tables is still playing.", "{count} of {total} tables are still playing.", left, { total: tables.length })}</b
      >
      ${deadline ? t("Games end on their scores on {when} ({left}).", { when: dateAndTime(deadline), left: timeLeft(deadline) }) : t("The round has no deadline.")}
    </p>
    <div class="actions">${deadlineButtons(tournament, deadline)}</div>
  `;
}

/** @param {Tournament} tournament @param {string | null} deadline */
function deadlineButtons(tournament, deadline) {
  const move = thenReload(async (/** @type {number | null} */ seconds) => {
    await refuseIfMovedOn(tournament);
    await api(
      "PUT /v1/tournaments/{tournament_id}/round-deadline",
      { tournament_id: tournament.id },
      { deadline: seconds ? new Date(serverTime() + 1000 * seconds).toISOString() : null },
    );
  });
  const units = tournament.clock.bank_seconds < DAY ? [MINUTE, HOUR, DAY] : [DAY, HOUR, MINUTE];
  const moving = {
    title: t("When should this round end?"),
    text: t(
      "Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length.",
    ),
    yes: t("Set the deadline"),
    kind: "primary",
    fields: timeSpan(t("From now"), "deadline", { units, min: MINUTE, max: 365 * DAY }),
  };
  const lifting = {
    title: t("Lift this round's deadline?"),
    text: t("The round then lasts until its last game ends. Every player is told."),
    yes: t("Lift the deadline"),
    kind: "primary",
  };
  return [
    button(deadline ? t("Move the deadline") : t("Set a deadline"), () =>
      ask(moving, (entries) => move(entries.seconds("deadline"))),
    ),
    deadline ? button(t("Lift the deadline"), () => ask(lifting, () => move(null))) : nothing,
  ];
}
