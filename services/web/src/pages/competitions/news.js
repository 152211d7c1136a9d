// The inbox's news of a ladder or a tournament. A call to act is made only while it still holds.

import { competitionPage, pageOf } from "../../api/addresses.js";
import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { t } from "../../ui/messages.js";
import { isLadder, isOrganiser } from "./competition.js";
import { readPairings } from "./next-round.js";

/** @typedef {Api["Notification"]} Entry */
/** @typedef {import("./competition.js").Competition} Competition */
/** @typedef {{competition?: Competition, hasPairings?: boolean}} State Empty if it is mine no more. */

const CALLS = ["check_in_opened", "pairings_ready", "tournament_invited"];

/** @type {Record<string, string>} What happened, and stays true whatever follows. */
const HAPPENED = {
  advanced: t("You went through to the next stage"),
  announced: t("A message from the organiser"),
  bye_given: t("You were given a round with no opponent"),
  deadline_changed: t("The round's deadline was moved"),
  eliminated: t("You were knocked out"),
  ladder_closed: t("This ladder was closed"),
  ladder_handed_over: t("This ladder was handed to you"),
  missed_check_in: t("You did not check in, and lost your place"),
  named_co_organiser: t("You were named a co-organiser"),
  place_given: t("You were given a place from the waiting list"),
  player_substituted: t("A substitute was brought in"),
  promoted: t("You moved up a division"),
  relegated: t("You moved down a division"),
  season_closed: t("A season has closed"),
  start_time_changed: t("The start was moved"),
  too_few_to_start: t("There were too few players to start"),
  tournament_cancelled: t("This tournament was cancelled"),
  tournament_finished: t("This tournament has finished"),
  tournament_handed_over: t("This tournament was handed to you"),
  tournament_won: t("You won"),
  withdrawn_as_absent: t("You missed your game, and were withdrawn"),
};

/** @param {Entry} entry */
export const isCall = ({ type }) => CALLS.includes(type);

/** What a row's heading may hide. @param {Entry[]} entries */
export const earlierNews = (entries) => [
  ...new Set(entries.flatMap(({ type, text }) => (text ? [] : (HAPPENED[type] ?? [])))),
];

/** @param {Entry} entry @param {Competition | undefined} competition @returns {Promise<State>} */
async function stateOf({ type }, competition) {
  if (!competition || !isOrganiser(competition)) return { competition };
  const hasPairings = isLadder(competition)
    ? type === "pairings_ready" && Boolean(await readPairings(competition))
    : competition.progress?.next_round_paired;
  return { competition, hasPairings };
}

/** @param {Entry} entry */
export async function readCompetition(entry) {
  const { ladder_id, tournament_id } = entry;
  const competition = tournament_id
    ? await api("GET /v1/tournaments/{tournament_id}", { tournament_id })
    : await api("GET /v1/ladders/{ladder_id}", { ladder_id: ladder_id ?? "" });
  return stateOf(entry, competition);
}

/** @param {Entry[]} entries @returns {Promise<(entry: Entry) => State>} */
export async function readCompetitions(entries) {
  const own = entries.filter(({ game_id }) => !game_id);
  const lists = await Promise.all([
    own.some((one) => one.ladder_id) ? everyItem("GET /v1/ladders", { mine: true }) : [],
    own.some((one) => one.tournament_id) ? everyItem("GET /v1/tournaments", { mine: true }) : [],
  ]);
  const find = (/** @type {Entry} */ { ladder_id, tournament_id }) =>
    lists.flat().find(({ id }) => id === (ladder_id ?? tournament_id));
  const states = await Promise.all(own.map((entry) => stateOf(entry, find(entry))));
  return (entry) => states[own.indexOf(entry)] ?? {};
}

/** Of an entry that is about no game. @param {Entry} entry @param {State} state */
export function standingIn(entry, state) {
  const { competition } = state;
  const home = competitionPage(entry) ?? undefined;
  const call = pageOf(entry) === home ? callOnPlayer(state) : callOnOrganiser(state);
  const isGone = !competition && entry.type === "ladder_closed";
  const page = competition && isOrganiser(competition) ? pageOf(entry) : home;
  return {
    heading: call || whatHappened(entry, competition?.you),
    needsMe: Boolean(call),
    page: isGone ? undefined : page,
  };
}

/** @param {State} state */
const callOnOrganiser = ({ hasPairings }) => hasPairings && t("The next pairings are ready");

/** @param {State} state */
function callOnPlayer({ competition }) {
  if (!competition?.you) return "";
  const isInvited = competition.you.status === "invited";
  if (isLadder(competition)) return isInvited && t("You are invited to this ladder");
  if (isInvited) return t("You are invited to this tournament");
  const { check_in_open, you } = competition;
  return check_in_open && isIn(you) && !you.checked_in && t("Check in now, or lose your place");
}

/** @param {Competition["you"] | undefined} you */
const isIn = (you) => ["active", "paused", "waiting"].includes(you?.status ?? "");

/** @param {Entry} entry @param {Competition["you"] | undefined} you */
function whatHappened({ type }, you) {
  switch (type) {
    case "ladder_invited":
      return isIn(you) ? t("You have joined this ladder") : t("An invitation is closed");
    case "tournament_invited":
      return isIn(you) ? t("You have joined this tournament") : t("An invitation is closed");
    case "ladder_removed":
      return isIn(you) ? t("You are back in this ladder") : t("You were removed from this ladder");
    case "tournament_removed":
      return isIn(you)
        ? t("You are back in this tournament")
        : t("You were removed from this tournament");
    case "membership_paused":
      return you?.status === "paused"
        ? t("You are paused in this ladder")
        : t("Your pause has ended");
    case "check_in_opened":
      return you && "checked_in" in you && you.checked_in
        ? t("You have checked in")
        : t("There is no need to check in now");
    case "pairings_ready":
      return t("No pairings are waiting now");
    default:
      return HAPPENED[type] ?? t("There is news");
  }
}
