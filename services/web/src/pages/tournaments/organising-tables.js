// A tournament's tables: rulings on those of the running round, and correcting any result.

import { listing } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { html, keyed, nothing } from "../../ui/view.js";
import { listed, ordinal } from "../../ui/words.js";
import { homeOf } from "../competitions/competition.js";
import { foldedCard } from "../competitions/frame.js";
import { correctButton, reseatButton } from "../competitions/rulings.js";
import {
  howItStands,
  peoplePlaying,
  rulingsInPlay,
  unfoldingRow,
  watchLink,
} from "../competitions/running-games.js";
import { chatButton } from "../competitions/table-talk.js";
import { groupNames, roundName, shortStageName } from "./words.js";

/** @typedef {Api["TournamentView"]} Tournament */
/** @typedef {Api["TournamentRound"]} Round */
/** @typedef {Api["RoundTable"]} Table */
/** @typedef {Awaited<ReturnType<typeof readRounds>>} Rounds */
/** @typedef {import("../competitions/notices.js").Notice} Notice */

/** Any further tables show only what their round tells. */
const GAMES_READ = 50;

/** @param {Tournament} tournament @param {number} wanted The stage whose results to show, or 0. */
export async function readRounds({ id, progress }, wanted) {
  const where = { tournament_id: id };
  const ofStage = async (/** @type {number} */ stage) => {
    if (!stage) return [];
    // A large tournament's pages are short of their limit, though more follow.
    const list = await listing("GET /v1/tournaments/{tournament_id}/rounds", { ...where, stage });
    while (list.next) await list.extend();
    return list.items;
  };
  const lastStage = progress ? progress.stage - (progress.round ? 0 : 1) : 0;
  const [latest, games] = await Promise.all([
    ofStage(lastStage),
    progress?.round_running
      ? api("GET /v1/games", { ...where, status: "running", limit: GAMES_READ })
      : { items: [] },
  ]);
  const stage = wanted > 0 && wanted < lastStage ? wanted : lastStage;
  const shown = stage === lastStage ? latest : await ofStage(stage);
  return {
    running: latest.find(({ finished_at }) => !finished_at),
    games: games.items,
    finished: shown.filter(({ finished_at }) => finished_at).toReversed(),
    stage,
    lastStage,
  };
}

/** @param {Table} table */
const nameOf = ({ number }) => t("Table {number}", { number });

/** Those that are still playing come first. @param {Tournament} tournament @param {Rounds} rounds @param {Notice[]} notices */
export function runningTables(tournament, { running, games }, notices) {
  if (!running || tournament.finished_at) return nothing;
  const tables = running.tables.toSorted((one, other) => +one.finished - +other.finished);
  const groupOf = groupNames(tournament, tables);
  const row = (/** @type {Table} */ table) => {
    const game = games.find(({ id }) => id === table.game_id);
    return tableInRound(tournament, table, groupOf(table), game, notices);
  };
  return html`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${tables.some(({ sealed }) => sealed) ? t("The tables share their deals, so you cannot open a game until the round ends.") : nothing}
        </p>
      </div>
      ${rows(tables, row, "")}
      ${running.byes.length ? html`<small>${t("No opponent: {names}.", { names: listed(running.byes.map(({ username }) => username)) })}</small>` : nothing}
    </section>
  `;
}

/** @param {Tournament} competition @param {Table} table @param {string} group @param {Game | undefined} game @param {Notice[]} notices */
function tableInRound(competition, table, group, game, notices) {
  const { game_id, usernames: seated, finished, sealed } = table;
  const people = game ? peoplePlaying(game) : seated;
  const ruled = { competition, game_id, name: nameOf(table), seated, people };
  const unseated = table.unseated.map(({ username }) => username);
  const arePaused = !finished && (game?.clocks_paused ?? pausedByRuling(game_id, notices));
  const standing = finished ? t("Finished") : game ? howItStands(game) : t("In play");
  const notes = [
    placings(table),
    standing,
    unseated.length ? t("Dealt without {names}", { names: listed(unseated) }) : "",
    correctionOf(table),
  ];
  const title = [ruled.name, group].filter(Boolean).join(" · ");
  return unfoldingRow({ title, notes, arePaused }, [
    finished ? nothing : rulingsInPlay(ruled, arePaused),
    isCounted(table) ? correctButton(competition, game_id, table.players, "") : nothing,
    reseatButton(ruled, unseated, sealed),
    sealed ? nothing : [chatButton(competition, game_id), watchLink(game_id)],
  ]);
}

/** Only the feed tells of a sealed game's clocks. @param {string} gameId @param {Notice[]} notices */
function pausedByRuling(gameId, notices) {
  const rulings = notices.flatMap((notice) =>
    notice.type === "ruling_made" && notice.game_id === gameId ? notice.data.ruling : [],
  );
  const latest = rulings.find((ruling) => ruling.startsWith("clocks_"));
  return latest ? latest === "clocks_paused" : undefined;
}

/** @param {Table} table */
const isCounted = ({ players }) => players.every(({ rank }) => rank !== null);

/** @param {Table} table */
const placings = (table) =>
  isCounted(table)
    ? table.players
        .toSorted((one, other) => (one.rank ?? 0) - (other.rank ?? 0))
        .map(({ rank, username }) => `${ordinal(rank ?? 0)}\u00a0${username}`)
        .join(", ")
    : listed(table.usernames);

/** @param {Table} table */
const correctionOf = ({ correction_reason: reason }) =>
  reason ? t("Corrected: {reason}", { reason }) : "";

/** @param {Tournament} tournament @param {Rounds} rounds */
export function earlierResults(tournament, { finished, stage, lastStage }) {
  if (!finished.length && lastStage < 2) return nothing;
  const tab = (/** @type {number} */ number) =>
    html`<a
      href="${homeOf(tournament)}/organise?stage=${number}"
      aria-current=${number === stage ? "page" : nothing}
      >${shortStageName(tournament, number)}</a
    >`;
  const row = (/** @type {Table} */ table) => html`
    <div class="row wrapping">
      <a class="lines" href="/games/${table.game_id}">
        <b>${nameOf(table)}</b><small>${placings(table)}</small
        ><small>${correctionOf(table)}</small>
      </a>
      ${isCounted(table) ? correctButton(tournament, table.game_id, table.players) : nothing}
      ${chatButton(tournament, table.game_id, "small")}
    </div>
  `;
  const stages = Array.from({ length: lastStage }, (_, index) => index + 1);
  const folded = (/** @type {Round} */ round) => {
    const name = roundName(tournament, round.stage, round.round);
    return keyed(name, foldedCard(name, rows(round.tables, row, t("No game was played."))));
  };
  return html`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${lastStage > 1 ? html`<nav class="tabs" aria-label=${t("Stages")}>${stages.map(tab)}</nav>` : nothing}
      ${finished.length ? finished.map(folded) : html`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `;
}
