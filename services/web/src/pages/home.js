// The first page: a newcomer's way into a first game, and a regular's into the day's turns.

import { andBack } from "../api/addresses.js";
import { once, titles } from "../api/catalogue.js";
import { everyItem, listing } from "../api/listing.js";
import { news } from "../api/news.js";
import { account } from "../api/session.js";
import { moreButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { t, tc, tn, tx } from "../ui/messages.js";
import { reload } from "../ui/router.js";
import { html, nothing } from "../ui/view.js";
import { learnWhoIsAdmitted, mustSignIn, waysIn } from "./admittance.js";
import { suggestedLevels } from "./bot-levels.js";
import { gameRows } from "./game-rows.js";
import { isMyTurn, standingOf } from "./game-standing.js";
import { shelf } from "./shelf.js";
import { callRows, tournamentsCallingMe } from "./tournaments/calls.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openHome({ signal }) {
  // Not waited for, so that a first visit is no slower.
  if (!account()) learnWhoIsAdmitted();
  const [all, mine, groups] = await Promise.all([
    titles(),
    account() ? myGames(signal) : null,
    groupsThatILead(),
  ]);
  return mine?.current.length || mine?.past.items.length || mine?.calls.length
    ? { title: t("My games"), view: () => [groupLinks(groups), overview(all, mine)] }
    : {
        title: tc("the home page, in a short tab", "Play"),
        view: () => [groupLinks(groups), welcome(all)],
      };
}

/** @param {AbortSignal} signal */
async function myGames(signal) {
  await news.whenKnown();
  news.whenAnyComes(reload, signal);
  const [games, past, calls] = await Promise.all([
    everyItem("GET /v1/games", { stage: "current" }),
    listing("GET /v1/games", { stage: "past", limit: 5 }),
    tournamentsCallingMe(),
  ]);
  // The page is read again at every turn, and only a game's end can change these.
  const [last] = past.items;
  const suggest = () => titles().then(suggestedLevels);
  const suggested = last ? await once(`levels-${last.id}-${last.you}`, suggest) : {};
  const deadlineOf = (/** @type {Game} */ { seats, you }) => seats[you ?? -1].deadline ?? "9";
  const myTurn = games.filter(isMyTurn);
  myTurn.sort((one, other) => deadlineOf(one).localeCompare(deadlineOf(other)));
  const asking = games.filter((game) => standingOf(game).needsMe);
  const running = games.filter(({ status }) => status === "running");
  // Each game is where it is first named.
  const current = [...new Set([...myTurn, ...asking, ...running, ...games])];
  return { myTurn, current, past, calls, suggested };
}

async function groupsThatILead() {
  const me = account();
  if (!me || me.guest || me.kid) return [];
  return (await everyItem("GET /v1/groups", {})).filter(({ role }) => role === "leader");
}

/** @param {Api["GroupView"][]} groups */
const groupLinks = (groups) =>
  groups.length
    ? html`<nav class="actions my-groups" aria-label=${t("My groups")}>
        ${groups.map(({ id, name }) => html`<a class="button small" href="/groups/${id}">${icon("users")}<bdi>${name}</bdi></a>`)}
      </nav>`
    : nothing;

/** @param {Title[]} all */
function welcome(all) {
  const offer = tx("You need no account to play. Have one? <link>Sign in</link>.", {
    link: (/** @type {string} */ words) => html`<a href="/sign-in">${words}</a>`,
  });
  return html`
    <header class="hero">
      <h1>${t("All aboard")}</h1>
      <p>
        ${t("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${mustSignIn() ? html`<section class="card">${waysIn()}</section>` : nothing} ${shelf(all, [])}
    ${account() || mustSignIn() ? nothing : html`<p class="centred faint">${offer}</p>`}
  `;
}

/** @param {Title[]} all @param {Awaited<ReturnType<typeof myGames>>} mine */
const overview = (all, { myTurn, current, past, calls, suggested }) => html`
  <header class="heading">
    <h1>${t("My games")}</h1>
    <a class="button ${myTurn.length ? "" : "primary"}" href="/new"
      >${icon("plus")}${t("New game")}</a
    >
  </header>
  ${myTurn.length ? firstTurn(myTurn) : nothing} ${callRows(calls)}
  ${gameRows(current, all, t("You have no game on. Start one below."))}
  ${
    account()?.guest
      ? html`<p class="note">
          <span>${t("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${andBack("/sign-up")}>${t("Sign up to play anywhere")}</a>
        </p>`
      : nothing
  }
  ${
    past.items.length
      ? html`<h2>${t("Past games")}</h2>
          ${gameRows(past.items, all, "")}${moreButton(past)}`
      : nothing
  }
  <h2>${t("Start a game")}</h2>
  ${shelf(all, [...current, ...past.items], suggested)}
`;

/** @param {Game[]} games The most urgent first. */
const firstTurn = (games) => html`
  <a class="button primary first-turn" href="/games/${games[0].id}">
    <span class="lines">
      <b>${tn("Take your turn", "Take your turns", games.length)}</b>
      <span>${tn("{count} game waits for you", "{count} games wait for you", games.length)}</span>
    </span>
    ${icon("chevron-right")}
  </a>
`;
