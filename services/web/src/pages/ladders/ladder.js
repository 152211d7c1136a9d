import { playerPage } from "../../api/addresses.js";
import { titles } from "../../api/catalogue.js";
import { everyItem, listing } from "../../api/listing.js";
import { news } from "../../api/news.js";
import { api, send } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { optionsInWords } from "../../titles/describing.js";
import { button, moreButton } from "../../ui/buttons.js";
import { embedButton } from "../../ui/embedding.js";
import { saveFile } from "../../ui/sharing.js";
import { icon } from "../../ui/icons.js";
import { facts } from "../../ui/lists.js";
import { reload, reloadNowAndThen } from "../../ui/router.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { reportCompetitionButton } from "../reporting/report-button.js";
import { clockInWords, date, listed } from "../../ui/words.js";
import { mayGovern } from "../competitions/competition.js";
import { noticeRows, readNotices } from "../competitions/notices.js";
import { gameRows } from "../game-rows.js";
import { membership } from "./membership.js";
import {
  aboutSeason,
  finalTableButton,
  reloadWhileClosing,
  seasonName,
  seasonTabs,
} from "./seasons.js";
import { resultRows } from "./results.js";
import { standingsTable } from "./standings.js";
import { isMember, summaryOf } from "./words.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openLadder({ params, query, signal }) {
  const where = { ladder_id: params.id };
  const season = Number(query.get("season"));
  const ladder = await api("GET /v1/ladders/{ladder_id}", where);
  const around = isMember(ladder.you) && !query.has("top") ? ladder.you?.username : undefined;
  const [all, standings, results, games, myGames, seasons, notices] = await Promise.all([
    titles(),
    season
      ? listing("GET /v1/ladders/{ladder_id}/seasons/{season}/standings", { ...where, season })
      : listing("GET /v1/ladders/{ladder_id}/standings", { ...where, around }),
    listing("GET /v1/ladders/{ladder_id}/results", { ...where, limit: 8 }),
    listing("GET /v1/games", { ...where, status: "running", limit: 6 }),
    ladder.you ? everyItem("GET /v1/games", { ...where, status: "running", mine: true }) : [],
    everyItem("GET /v1/ladders/{ladder_id}/seasons", where),
    readNotices(ladder),
  ]);
  news.whenAnyComes(reload, signal);
  reloadNowAndThen(signal);
  reloadWhileClosing(ladder, signal);
  const here = `/ladders/${ladder.id}`;
  const closed = seasons.filter(({ status }) => status === "closed");
  const final = closed.find(({ number }) => number === season);
  const shownSeason = final ?? ladder.season;
  const othersGames = () => games.items.filter(({ you }) => you === null);
  const isFirst =
    !season &&
    standings.items.some(
      ({ position, account_id }) => position === 1 && account_id === account()?.id,
    );
  const startsLower = (standings.items[0]?.position ?? 1) > 1;

  return {
    title: ladder.name,
    view: () => html`
      <header class="heading">
        <div>
          <h1><bdi>${ladder.name}</bdi></h1>
          <p class="faint">${summaryOf(ladder, all)}</p>
        </div>
        ${
          mayGovern(ladder)
            ? html`<a class="button" href="${here}/organise"
                >${icon("settings")}${t("Organise")}</a
              >`
            : nothing
        }
      </header>
      ${ladder.description ? html`<p class="said" dir="auto" .textContent=${ladder.description}></p>` : nothing}
      <div class="columns">
        <div class="stack">
          ${final ? nothing : myPart(ladder, isFirst, myGames, all)}
          ${
            notices.length && !final
              ? html`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${noticeRows(notices)}
                </section>`
              : nothing
          }
          ${seasonTabs(ladder, closed, final)}
          <div class="heading">
            <h2>
              ${season ? t("Season {number}: final table", { number: season }) : t("Standings")}
            </h2>
            ${final ? finalTableButton(ladder, final) : nothing}
          </div>
          ${shownSeason ? aboutSeason(ladder, shownSeason) : nothing}
          ${startsLower && !season ? html`<a href="${here}?top">${t("Show from the top")}</a>` : nothing}
          ${standingsTable(ladder, standings.items)} ${moreButton(standings)}
          ${final ? nothing : takingAway(ladder)}
        </div>
        <div class="stack">
          ${
            othersGames().length
              ? html`<h2>${t("In play")}</h2>
                  ${gameRows(othersGames(), all, "")}${moreButton(games)}`
              : nothing
          }
          <h2>${t("Results")}</h2>
          ${resultRows(results.items)} ${moreButton(results)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${particulars(ladder, all)}
          </details>
          ${reportCompetitionButton(ladder)}
        </div>
      </div>
    `,
  };
}

/** @param {Ladder} ladder */
function takingAway({ id, name, private: isPrivate }) {
  const download = () =>
    saveFile(send("GET /v1/ladders/{ladder_id}/standings.csv", { ladder_id: id }), "standings.csv");
  return html`<div class="actions">
    ${button(t("Download as CSV"), download, { kind: "small", icon: "download" })}
    ${isPrivate ? nothing : embedButton(`/ladders/${id}`, name, "small")}
  </div>`;
}

/** @param {Ladder} ladder @param {boolean} isFirst @param {Game[]} games @param {Title[]} titles */
const myPart = (ladder, isFirst, games, titles) => html`
  ${ladder.archived_at ? html`<p class="note">${t("This ladder was archived on {date}. No more games start.", { date: date(ladder.archived_at) })}</p>` : membership(ladder, isFirst)}
  ${
    games.length
      ? html`<h2>${t("My games")}</h2>
          ${gameRows(games, titles, "")}`
      : nothing
  }
`;

/** @param {Ladder} ladder @param {Title[]} titles */
function particulars(ladder, titles) {
  const { season, organiser_username: organiser } = ladder;
  const title = titles.find(({ key }) => key === ladder.title);
  return html`
    <p>
      ${
        ladder.format === "rated"
          ? t(
              "The server pairs members of about the same rating, and waits for a new opponent if one may come.",
            )
          : tn(
              "Challenge the member above you. Win, and you move above them.",
              "Challenge one of the {count} members above you. Win, and you move above them.",
              ladder.reach,
            )
      }
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${facts([
      ...(organiser
        ? [[t("Organiser"), html`<a href=${playerPage(organiser)}><bdi>${organiser}</bdi></a>`]]
        : []),
      ...(ladder.co_organisers.length
        ? [[t("Co-organisers"), listed(ladder.co_organisers.map(({ username }) => username))]]
        : []),
      ...(season
        ? [[seasonName(season), t("Closes on {date}", { date: date(season.closes_at) })]]
        : []),
      [t("Clock"), clockInWords(ladder.clock)],
      [t("Vacation stops clocks"), ladder.allow_vacation ? t("Yes") : t("No")],
      [t("Take-backs"), ladder.allow_take_backs ? t("If the others agree") : t("No")],
      ...(title ? optionsInWords(title, ladder.options) : []),
    ])}
  `;
}
