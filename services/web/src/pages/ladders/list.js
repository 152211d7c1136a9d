import { titles } from "../../api/catalogue.js";
import { everyItem, listing } from "../../api/listing.js";
import { account, isChild } from "../../api/session.js";
import { moreButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tn } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { html, live, nothing } from "../../ui/view.js";
import { DAY, secondsUntil } from "../../ui/words.js";
import { NONE_FOR_A_CHILD } from "../competitions/privacy.js";
import { cover } from "../covers.js";
import { isOrganiser } from "../competitions/competition.js";
import { isMember, rating, summaryOf } from "./words.js";

const LONGEST_SEARCH = 100;
const TYPING_PAUSE = 250;

/** It runs ahead of the address, which holds the search that is shown. */
let typed = "";
let pausing = 0;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openLadders({ query, isReload }) {
  const search = (query.get("search") ?? "").slice(0, LONGEST_SEARCH);
  if (!isReload) typed = search;
  const wanted = { order: /** @type {const} */ ("active"), search: search || undefined };
  const [all, ladders, forBots, mine] = await Promise.all([
    titles(),
    listing("GET /v1/ladders", { ...wanted, bots_only: false }),
    everyItem("GET /v1/ladders", { search: wanted.search, bots_only: true }),
    account() ? everyItem("GET /v1/ladders", { ...wanted, mine: true }) : [],
  ]);
  const row = (/** @type {Ladder} */ ladder) => html`
    <a class="row" href="/ladders/${ladder.id}">
      ${cover(ladder.title, "thumbnail")}
      ${lines(html`<bdi>${ladder.name}</bdi>`, `${summaryOf(ladder, all)} · ${activity(ladder)}`)}
      ${myPart(ladder)}
    </a>
  `;
  const isNotMine = (/** @type {Ladder} */ { id }) => !mine.some((one) => one.id === id);
  const others = () => ladders.items.filter(isNotMine);
  const isFruitless = Boolean(search) && !mine.length && !ladders.items.length && !forBots.length;
  return {
    title: t("Ladders"),
    view: () => html`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        ${isChild() ? nothing : html`<a class="button primary" href="/ladders/new">${icon("plus")}${t("New ladder")}</a>`}
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${LONGEST_SEARCH}
          .value=${live(typed)}
          @input=${onTyping}
        />
        <div role="status">
          ${isFruitless ? html`<p class="empty">${t("No ladder has “{search}” in its name.", { search })}</p>` : nothing}
        </div>
      </div>
      ${
        mine.length
          ? html`<h2>${t("Mine")}</h2>
              ${rows(mine, row, "")}`
          : nothing
      }
      ${mine.length && others().length ? html`<h2>${t("Others")}</h2>` : nothing}
      ${others().length ? rows(others(), row, "") : nothing} ${moreButton(ladders)}
      ${
        forBots.some(isNotMine)
          ? html`<h2>${t("For bots")}</h2>
              ${rows(forBots.filter(isNotMine), row, "")}`
          : nothing
      }
      ${isChild() && !search && !mine.length ? html`<p class="empty">${NONE_FOR_A_CHILD}</p>` : nothing}
    `,
  };
}

/** @param {{target: HTMLInputElement}} event */
function onTyping({ target }) {
  typed = target.value;
  clearTimeout(pausing);
  pausing = setTimeout(() => {
    if (!target.isConnected) return;
    const search = typed.trim();
    history.replaceState(
      history.state,
      "",
      search ? `?${new URLSearchParams({ search })}` : location.pathname,
    );
    reload();
  }, TYPING_PAUSE);
}

/** @param {Ladder} ladder */
function activity({ last_game_on }) {
  if (!last_game_on) return t("no games yet");
  const days = Math.floor(-secondsUntil(last_game_on) / DAY);
  // The day is UTC's, so "today" could be the player's yesterday.
  return days < 2
    ? t("new games lately")
    : tn("no new game for {count} day", "no new game for {count} days", days);
}

/** @param {Ladder} ladder */
function myPart(ladder) {
  const { you } = ladder;
  if (you?.status === "invited") return html`<span class="pill bright">${t("Invited")}</span>`;
  if (you && isMember(you)) return html`<b>${rating(you)}</b>`;
  return isOrganiser(ladder) ? html`<span class="pill">${t("Organiser")}</span>` : nothing;
}
