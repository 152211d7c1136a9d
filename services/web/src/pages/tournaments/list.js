import { titles } from "../../api/catalogue.js";
import { everyItem, listing } from "../../api/listing.js";
import { account, isChild } from "../../api/session.js";
import { moreButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { reloadNowAndThen } from "../../ui/router.js";
import { searchBox, searchOf } from "../../ui/search.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";
import { NONE_FOR_A_CHILD } from "../competitions/privacy.js";
import { cover } from "../covers.js";
import { namesOf } from "../competitions/notice-words.js";
import { callOf } from "./calls.js";
import { isOver, roundName, summaryOf } from "./words.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openTournaments(visit) {
  const search = searchOf(visit);
  const wanted = { search: search || undefined };
  const [all, listed, mine] = await Promise.all([
    titles(),
    listing("GET /v1/tournaments", wanted),
    account() ? everyItem("GET /v1/tournaments", { ...wanted, mine: true }) : [],
  ]);
  reloadNowAndThen(visit.signal);
  mine.sort((one, other) => Number(isOver(one)) - Number(isOver(other)));
  const others = () => listed.items.filter(({ id }) => !mine.some((one) => one.id === id));
  const row = (/** @type {Tournament} */ tournament) => html`
    <a class="row" href="/tournaments/${tournament.id}">
      ${cover(tournament.title, "thumbnail")}
      <span class="lines">
        <b><bdi>${tournament.name}</bdi></b>
        <small>${summaryOf(tournament, all)}</small>
        <small class="told">${stateOf(tournament)}</small>
      </span>
      ${callOf(tournament) ? html`<span class="pill bright">${callOf(tournament)}</span>` : nothing}
    </a>
  `;
  const apology = search
    ? t("No tournament has “{search}” in its name.", { search })
    : isChild()
      ? NONE_FOR_A_CHILD
      : t("There is no tournament yet. Anyone with an account can start one.");
  return {
    title: t("Tournaments"),
    view: () => html`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        ${isChild() ? nothing : html`<a class="button primary" href="/tournaments/new">${icon("plus")}${t("New tournament")}</a>`}
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${searchBox(!mine.length && !listed.items.length && apology)}
      ${
        mine.length
          ? html`<h2>${t("Mine")}</h2>
              ${rows(mine, row, "")}`
          : nothing
      }
      ${mine.length && others().length ? html`<h2>${t("Others")}</h2>` : nothing}
      ${others().length ? rows(others(), row, "") : nothing} ${moreButton(listed)}
    `,
  };
}

/** @param {Tournament} tournament */
function stateOf(tournament) {
  const { status, progress, starts_at, winners, access } = tournament;
  if (status === "cancelled") return t("Called off");
  if (status === "finished") return t("Won by {names}", { names: namesOf(winners) });
  if (progress) return roundName(tournament, progress.stage, progress.round || 1);
  if (starts_at) return t("Starts on {time}", { time: dateAndTime(starts_at) });
  return access === "open" ? t("Open for sign-up") : t("By invitation only");
}
