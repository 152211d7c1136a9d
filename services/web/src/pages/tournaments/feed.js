// A tournament's news, newest first. Each game's start and result is left to the rounds.

import { api } from "../../api/requests.js";
import { rows } from "../../ui/lists.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";
import { namesOf, noticeInWords } from "../competitions/notice-words.js";
import { portion, showMore } from "./reading.js";
import { roundName } from "./words.js";

/** @typedef {Exclude<Api["TournamentEvent"], {type: "UnknownTournamentEvent"}>} Entry */

const STRETCH = 500;

/** @type {{id: string, stretches: Map<number, Entry[]>}} Whole stretches of a feed, which do not change. */
let kept = { id: "", stretches: new Map() };

/** @type {import("./tournament.js").Reader} */
export async function readNews(tournament) {
  const entries = [];
  // The feed runs oldest first, and is numbered without gaps.
  for (
    let index = Math.floor(tournament.last_feed_seq / STRETCH);
    index >= 0 && entries.length <= portion;
    index--
  )
    entries.push(...(await stretchOf(tournament, index)));
  const shown = entries.slice(0, portion);
  const hasMore = entries.length > shown.length;
  const row = (/** @type {Entry} */ entry) => {
    const quoted =
      entry.type === "ruling_made" || entry.type === "result_annulled"
        ? entry.data.reason
        : entry.type === "announced" && entry.data.text;
    return html`
      <div class="row">
        <span class="lines">
          <span>${inWords(tournament, entry)}</span>
          ${quoted ? html`<span class="said quoted" dir="auto" .textContent=${quoted}></span>` : nothing}
          <small
            >${dateAndTime(entry.at)}
            ${entry.game_id ? html`· <a href="/games/${entry.game_id}">${t("See the game")}</a>` : nothing}</small
          >
        </span>
      </div>
    `;
  };
  return {
    view: () => html`
      <h2 class="on-paper">${t("News")}</h2>
      ${rows(
        shown.map((entry) => ({ ...entry, id: entry.seq })),
        row,
        t("Nothing has happened yet."),
      )}
      ${showMore(hasMore)}
    `,
  };
}

/** Those that are told of, newest first. @param {Tournament} tournament @param {number} index */
async function stretchOf(tournament, index) {
  if (kept.id !== tournament.id) kept = { id: tournament.id, stretches: new Map() };
  const { stretches } = kept;
  const known = stretches.get(index);
  if (known) return known;
  const wanted = { tournament_id: tournament.id, after: String(index * STRETCH), limit: STRETCH };
  const { items } = await api("GET /v1/tournaments/{tournament_id}/feed", wanted);
  const told = /** @type {Entry[]} */ (items)
    .filter((entry) => inWords(tournament, entry))
    .reverse();
  if (items.length === STRETCH) stretches.set(index, told);
  return told;
}

/** @param {Tournament} tournament @param {Entry} entry */
function inWords(tournament, entry) {
  const names = namesOf(entry.players);
  switch (entry.type) {
    case "announced":
    case "ruling_made":
      return noticeInWords(entry);
    case "result_annulled":
      return t("A result was struck out.");
    case "game_dropped":
      return t("A game was cancelled, and counts for nothing.");
    case "member_joined":
      return t("{names} joined.", { names });
    case "member_left":
      return departureInWords(entry.data.reason, names);
    case "settings_changed":
      return changeInWords(entry.data.fields);
    case "check_in_opened":
      return t("Check-in opened.");
    case "tournament_started":
      return t("Play began.");
    case "round_started":
      return t("{round} started.", {
        round: roundName(tournament, entry.data.stage, entry.data.round),
      });
    case "round_finished":
      return t("{round} ended.", {
        round: roundName(tournament, entry.data.stage, entry.data.round),
      });
    case "stage_finished":
      return (
        entry.data.is_a_season &&
        t("Season {number} was won by {names}.", { number: entry.data.stage, names })
      );
    case "tournament_finished":
      return tn("The winner is {names}.", "The winners are {names}.", entry.players.length, {
        names,
      });
    case "tournament_cancelled":
      return t("The tournament was called off.");
  }
}

/** @param {string} reason @param {string} names */
const departureInWords = (reason, names) =>
  ({
    no_show: t("{names} did not turn up, and was withdrawn.", { names }),
    not_checked_in: t("{names} did not check in.", { names }),
    removed: t("{names} was removed.", { names }),
    replaced: t("{names} was replaced.", { names }),
  })[reason] ?? t("{names} withdrew.", { names });

/** @param {string[]} fields */
function changeInWords(fields) {
  if (fields.includes("round_deadline")) return t("The round's deadline was changed.");
  if (fields.includes("starts_at")) return t("The start time was changed.");
  return fields.includes("seeds") ? t("The seeds were set.") : t("The settings were changed.");
}
