// A row for each game, ladder or tournament that has had news. Its heading is how that stands now.

import { competitionPage, pageOf } from "../api/addresses.js";
import { titles } from "../api/catalogue.js";
import { news } from "../api/news.js";
import { api } from "../api/requests.js";
import { account } from "../api/session.js";
import { ENTRIES_READ } from "../api/unread.js";
import { nameOfTitle } from "../titles/describing.js";
import { failurePage } from "../ui/failure-page.js";
import { rows } from "../ui/lists.js";
import { t } from "../ui/messages.js";
import { reload } from "../ui/router.js";
import { companyOf } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { ago } from "../ui/words.js";
import { earlierNews, readCompetitions, standingIn } from "./competitions/news.js";
import { standingOf } from "./game-standing.js";
import { gameNews, MODERATION_NEWS, organisersWords } from "./news-words.js";

/** @typedef {Api["Notification"]} Entry */
/** @typedef {{id: string, latest: Entry, fresh: Entry[]}} Thread `id` is its page. */
/** @typedef {{heading: string, subject: string, page?: string, needsMe?: boolean}} Summary */

const MOST_READ_SHOWN = 40;
const MOST_QUOTED = 5;
const GAMES_AT_ONCE = 100;

/** Opening the page marks all as read, but what was new stays so until it is left. */
let readThrough = 0;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openInbox({ signal, isReload }) {
  if (!account()) return failurePage(401);
  await news.whenKnown();
  news.whenAnyComes(reload, signal);
  const [overview, all] = await Promise.all([api("GET /v1/me/overview", {}), titles()]);
  const last = Number(overview.last_notification_id);
  if (!isReload) readThrough = last - overview.unread_notifications;
  const after = String(Math.max(0, last - ENTRIES_READ));
  const { items } = await api("GET /v1/me/notifications", { after, limit: ENTRIES_READ });
  const threads = threadsOf(items);
  const [games, competitions] = await Promise.all([
    gamesIn(threads),
    readCompetitions(threads.map(({ latest }) => latest)),
  ]);
  if (!signal.aborted && items.some(({ read }) => !read)) news.markRead(threads[0].latest.id);

  /** @param {Entry} entry @returns {Summary} */
  function summaryOf(entry) {
    const game = games.get(entry.game_id ?? "");
    const name = entry.ladder_name ?? entry.tournament_name;
    if (game) {
      const { text, needsMe } = standingOf(game);
      return {
        heading: text,
        subject: nameOfGame(game, all, name),
        page: pageOf(entry),
        needsMe,
      };
    }
    // A sealed game is hidden from one whose seat has gone to a substitute.
    if (entry.game_id && name)
      return {
        heading: t("You no longer have this seat"),
        subject: name,
        page: competitionPage(entry) ?? undefined,
      };
    // A private table is hidden from one who has given up their seat.
    if (entry.game_id)
      return { heading: t("You gave up your seat"), subject: t("A private table") };
    if (entry.type in MODERATION_NEWS) {
      const page = pageOf(entry) === location.pathname ? undefined : pageOf(entry);
      return { heading: MODERATION_NEWS[entry.type], subject: t("Moderation"), page };
    }
    if (entry.type === "group_invited")
      return { heading: t("You were invited to a group"), subject: t("Groups"), page: "/groups" };
    if (entry.type === "disk_filling")
      return {
        heading: t("The server's disk will soon be full"),
        subject: t("Health"),
        page: pageOf(entry),
      };
    if (entry.type === "server_restored")
      return { heading: t("The server was restored"), subject: t("Recent turns may be lost") };
    return { ...standingIn(entry, competitions(entry)), subject: name ?? "" };
  }

  return {
    title: t("Inbox"),
    view: () => html`
      <header class="heading">
        <h1>${t("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${t("Notifications")}</a>
      </header>
      ${rows(
        threads,
        (thread) => row(thread, summaryOf(thread.latest), games.get(thread.latest.game_id ?? "")),
        t("Nothing yet. Turns, invitations and results will show here."),
      )}
    `,
  };
}

/** The one with the latest news first. @param {Entry[]} entries The oldest first. */
function threadsOf(entries) {
  /** @type {Map<string, Thread>} */
  const threads = new Map();
  for (const entry of entries.toReversed()) {
    // News with no page of its own is about one thing each.
    const id = pageOf(entry) === "/inbox" ? entry.type : pageOf(entry);
    const thread = threads.get(id) ?? { id, latest: entry, fresh: [] };
    if (Number(entry.id) > readThrough) thread.fresh.unshift(entry);
    threads.set(id, thread);
  }
  return [...threads.values()].filter(({ fresh }, at) => fresh.length || at < MOST_READ_SHOWN);
}

/** By id. @param {Thread[]} threads */
async function gamesIn(threads) {
  const wanted = threads.flatMap(({ latest }) => latest.game_id ?? []);
  const requests = [];
  while (wanted.length) {
    const ids = wanted.splice(0, GAMES_AT_ONCE).join();
    requests.push(api("GET /v1/games", { ids, limit: GAMES_AT_ONCE }));
  }
  const games = (await Promise.all(requests)).flatMap(({ items }) => items);
  return new Map(games.map((game) => [game.id, game]));
}

/** @param {Game} game @param {Title[]} all @param {string | null} competition */
function nameOfGame(game, all, competition) {
  const [title, names] = [nameOfTitle(all, game.title), companyOf(game)];
  if (competition)
    return t("{title} with {names}, in {competition}", { title, names, competition });
  return names ? t("{title} with {names}", { title, names }) : title;
}

/** @param {Thread} thread @param {Summary} summary @param {Game} [game] */
function row({ latest, fresh }, { heading, subject, page, needsMe }, game) {
  const entries = fresh.length ? fresh : [latest];
  const told = [
    ...(game ? [gameNews(entries, game)] : earlierNews(entries).filter((one) => one !== heading)),
    ...entries.map(organisersWords).filter(Boolean).slice(-MOST_QUOTED),
  ];
  const content = html`
    <span class="lines">
      <b class=${needsMe ? "call" : nothing}>${heading}</b>
      <small>${subject}</small>
      ${told.filter(Boolean).map((words) => html`<small class="told said" .textContent=${words}></small>`)}
    </span>
    <span class="lines end">
      ${fresh.length ? html`<span class="pill bright">${t("New")}</span>` : nothing}
      <small>${ago(latest.at)}</small>
    </span>
  `;
  return page
    ? html`<a class="row" href=${page}>${content}</a>`
    : html`<div class="row">${content}</div>`;
}
