// A tournament's page. Its views are named in the query, so that the page keeps its place between them.

import { titles } from "../../api/catalogue.js";
import { api } from "../../api/requests.js";
import { button } from "../../ui/buttons.js";
import { embedButton } from "../../ui/embedding.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/messages.js";
import { html, nothing, timeless } from "../../ui/view.js";
import { reportCompetitionButton } from "../reporting/report-button.js";
import { latestMessage, readNotices } from "../competitions/notices.js";
import { howItWorks, shareLink } from "./about.js";
import { knockoutsOf, readBracket } from "./bracket.js";
import { readCrossTable } from "./cross-table.js";
import { myEntry } from "./entry.js";
import { readNews } from "./feed.js";
import { fileLink } from "./files.js";
import { myPartIn } from "./my-part.js";
import { whatIsOn } from "./now.js";
import { readPlayers } from "./players.js";
import { resetPortion, showAll } from "./reading.js";
import { readRoundView } from "./rounds.js";
import { readStandings } from "./standings.js";
import { CROWD, watch } from "./watching.js";
import { isOver, mayGovern, summaryOf } from "./words.js";

/** @typedef {{view(): View, file?: string}} Part `file` is its CSV, under the tournament's address. */
/** @typedef {(tournament: Tournament, query: URLSearchParams) => Promise<Part>} Reader */

/** Those that have something to show, the usual one first. @param {Tournament} tournament */
function viewsOf(tournament) {
  const { progress } = tournament;
  const knockouts = knockoutsOf(tournament).length;
  /** @type {[key: string, name: string, read: Reader, isShown: unknown][]} */
  const views = [
    ["standings", t("Standings"), readStandings, progress],
    ["rounds", t("Rounds"), readRoundView, progress],
    ["bracket", t("Bracket"), readBracket, knockouts],
    ["cross-table", t("Cross table"), readCrossTable, progress && progress.stage > knockouts],
    ["players", t("Players"), readPlayers, true],
    ["news", t("News"), readNews, true],
  ];
  return views
    .filter(([, , , isShown]) => isShown)
    .map(([key, name, read]) => ({ key, name, read }));
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openTournament({ params, query, signal, isReload }) {
  if (!isReload) resetPortion();
  const tournament = await api("GET /v1/tournaments/{tournament_id}", { tournament_id: params.id });
  const views = viewsOf(tournament);
  const chosen = views.find(({ key }) => key === query.get("view")) ?? views[0];
  const [all, mine, part, notices] = await Promise.all([
    titles(),
    myPartIn(tournament),
    chosen.read(tournament, query),
    // A crowd's feed is too long for every open page to follow.
    isOver(tournament) || tournament.member_count > CROWD ? [] : readNotices(tournament),
  ]);
  watch(tournament, signal);
  const tab = (/** @type {typeof chosen} */ view) =>
    html`<a href="?view=${view.key}" aria-current=${view === chosen ? "page" : nothing}
      >${view.name}</a
    >`;
  // Before the start, it matters more than who has joined.
  const aside = html`<div class="stack aside">
    ${shareLink(tournament)} ${howItWorks(tournament, all)}
  </div>`;
  return {
    title: tournament.name,
    view: () => html`
      ${heading(tournament, all)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${whatIsOn(tournament)} ${myEntry(tournament, mine)} ${latestMessage(notices)}
        </section>
        ${tournament.progress ? nothing : aside}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${views.map(tab)}</nav>
          ${timeless(part.view)} ${takeAway(tournament, part)}
        </div>
        ${tournament.progress ? aside : nothing}
      </div>
    `,
  };
}

/** @param {Tournament} tournament @param {Title[]} all */
function heading(tournament, all) {
  const { id, name, description } = tournament;
  return html`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${name}</bdi></h1>
        <p class="faint">${summaryOf(tournament, all)}</p>
      </div>
      ${
        mayGovern(tournament)
          ? html`<div class="actions">
              <a class="button" href="/tournaments/${id}/organise"
                >${icon("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${id}/settings"
                >${icon("settings")}${t("Edit")}</a
              >
            </div>`
          : nothing
      }
    </header>
    ${description ? html`<p class="said" dir="auto" .textContent=${description}></p>` : nothing}
  `;
}

/** @param {Tournament} tournament @param {Part} part */
const takeAway = (tournament, { file }) => html`
  <div class="actions">
    ${file ? fileLink(tournament, file, file.split("?")[0], [icon("download"), t("Download as CSV")], "button small") : nothing}
    ${file?.startsWith("standings") && !tournament.private ? embedButton(`/tournaments/${tournament.id}`, tournament.name, "small") : nothing}
    ${button(t("Print"), () => showAll().then(() => print()), { kind: "small" })}
    ${reportCompetitionButton(tournament)}
  </div>
`;
