import { memberPage } from "../api/addresses.js";
import { titles } from "../api/catalogue.js";
import { everyItem } from "../api/listing.js";
import { api } from "../api/requests.js";
import { account } from "../api/session.js";
import { nameOfTitle } from "../titles/describing.js";
import { changeButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { lines, rows } from "../ui/lists.js";
import { t, tn } from "../ui/messages.js";
import { html, nothing } from "../ui/view.js";
import { date, ordinal } from "../ui/words.js";
import { cover } from "./covers.js";
import { rating } from "./ladders/words.js";
import { reportPlayerButton } from "./reporting/report-button.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openPlayer({ params }) {
  const [profile, all, blocks] = await Promise.all([
    api("GET /v1/players/{username}", { username: params.username }),
    titles(),
    account() ? everyItem("GET /v1/me/blocks", {}) : [],
  ]);
  const { username, account_id, away_until } = profile;
  const since = { date: date(profile.created_at) };
  const isBlocked = blocks.some((block) => block.account_id === account_id);
  const blocking = isBlocked
    ? changeButton(t("Unblock"), () => api("DELETE /v1/me/blocks/{username}", { username }))
    : changeButton(t("Block"), () => api("PUT /v1/me/blocks/{username}", { username }));
  const approaches = html`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({ invite: username })}"
      >${t("Invite")}</a
    >
    ${account() ? blocking : nothing} ${reportPlayerButton(profile)}
  </div>`;

  const record = (/** @type {Api["TitleRecord"]} */ { title, games, wins }) => html`
    <div class="row">
      ${cover(title, "thumbnail")}
      ${lines(nameOfTitle(all, title), tn("Won {wins} of {count} game", "Won {wins} of {count} games", games, { wins }))}
    </div>
  `;
  const standing = (/** @type {Api["LadderRating"]} */ entry) => html`
    <a class="row" href=${memberPage(entry.ladder_id, username)}>
      ${lines(entry.ladder_name, tn("{count} game", "{count} games", entry.games))}<b
        >${rating(entry)}</b
      >
    </a>
  `;
  const win = (/** @type {Api["TournamentWin"]} */ won) => {
    const particulars = [
      won.season && t("Season {number}", { number: won.season }),
      nameOfTitle(all, won.title),
      tn("{count} player", "{count} players", won.players),
      date(won.at),
    ];
    return html`
      <a
        class="row"
        href="/tournaments/${won.tournament_id}${won.season ? `?stage=${won.season}` : ""}"
      >
        ${icon("trophy")}
        ${lines(html`<bdi>${won.tournament_name}</bdi>`, particulars.filter(Boolean).join(" · "))}
      </a>
    `;
  };
  const recent = (/** @type {Api["RecentGame"]} */ game) => html`
    <a class="row" href="/games/${game.game_id}">
      ${lines(nameOfTitle(all, game.title), date(game.created_at))}
      <span>${t("{place} of {players}", { place: ordinal(game.rank), players: game.seats })}</span>
    </a>
  `;

  return {
    title: username,
    view: () => html`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${username}</bdi></h1>
          <p class="faint">
            ${profile.bot_account ? t("A program, playing since {date}.", since) : t("Playing since {date}.", since)}
            ${away_until ? t("On vacation until {date}.", { date: date(away_until) }) : ""}
          </p>
        </div>
        ${account_id === account()?.id ? nothing : approaches}
      </header>
      ${rows(profile.records, record, t("No finished games yet."))}
      ${
        profile.tournament_wins.length
          ? html`<h2>${t("Tournaments won")}</h2>
              ${rows(profile.tournament_wins, win, "")}`
          : nothing
      }
      ${
        profile.ratings.length
          ? html`<h2>${t("Ladders")}</h2>
              ${rows(profile.ratings, standing, "")}`
          : nothing
      }
      ${
        profile.recent_games.length
          ? html`<h2>${t("Recent games")}</h2>
              ${rows(profile.recent_games, recent, "")}`
          : nothing
      }
    `,
  };
}
