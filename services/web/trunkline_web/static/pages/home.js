// The first page: my games, and the quickest way into another.

import { andBack } from "../api/addresses.js";
import { titles } from "../api/catalogue.js";
import { everyItem, listing } from "../api/listing.js";
import { news } from "../api/news.js";
import { api } from "../api/requests.js";
import { account, ensureAccount } from "../api/session.js";
import { shortName } from "../titles/describing.js";
import { button, moreButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { navigate, reload } from "../ui/router.js";
import { isInvitation } from "../ui/seats.js";
import { html, nothing } from "../ui/view.js";
import { cover } from "./covers.js";
import { gameRows } from "./game-rows.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openHome({ signal }) {
  news.whenAnyComes(reload, signal);
  news.refresh();
  const [all, mine] = await Promise.all([titles(), account() ? myGames() : null]);
  const hasPlayed = mine && mine.current.length + mine.finished.items.length > 0;

  const welcome = () => html`
    <header class="hero">
      <h1>All aboard</h1>
      <p>Two railway games, against bots or friends. Play in one sitting, or a turn a day.</p>
    </header>
    ${shelf(all)}
    ${
      account()
        ? nothing
        : html`<p class="centred faint">
            You need no account to play. Have one? <a href="/sign-in">Sign in</a>.
          </p>`
    }
  `;

  const overview = (/** @type {NonNullable<typeof mine>} */ { current, finished }) => html`
    <header class="heading">
      <h1>My games</h1>
      <a class="button primary" href="/new">${icon("plus")}New game</a>
    </header>
    ${gameRows(current, all, "You have no game on. Start one below.")}
    ${
      account()?.guest
        ? html`<p class="note">
            <span>You are a guest, so your games live in this browser alone.</span>
            <a class="button small" href=${andBack("/sign-up")}>Sign up to keep them</a>
          </p>`
        : nothing
    }
    <h2>Start a game</h2>
    ${shelf(all)}
    ${
      finished.items.length
        ? html`<h2>Finished</h2>
            ${gameRows(finished.items, all, "")}${moreButton(finished)}`
        : nothing
    }
  `;

  return {
    title: hasPlayed ? "My games" : "Play",
    view: () => (hasPlayed ? overview(mine) : welcome()),
  };
}

async function myGames() {
  const [running, open, finished] = await Promise.all([
    everyItem("GET /v1/games", { mine: true, status: "running" }),
    everyItem("GET /v1/games", { mine: true, status: "open" }),
    listing("GET /v1/games", { mine: true, status: "finished", limit: 5 }),
  ]);
  const stillIn = running.filter(({ seats, you }) => seats[you ?? -1]?.status === "playing");
  const deadlineOf = (/** @type {Game} */ { seats, you }) => seats[you ?? -1].deadline ?? "9";
  const myTurn = stillIn.filter((game) => game.legal_actions.length);
  myTurn.sort((one, other) => deadlineOf(one).localeCompare(deadlineOf(other)));
  // Each game is where it is first named.
  const current = new Set([...myTurn, ...open.filter(isInvitation), ...stillIn, ...open]);
  return { current: [...current], finished };
}

/** @param {Title[]} all */
const shelf = (all) => html`
  <div class="shelf">
    ${all.map(
      (title) => html`
        <section class="card title-card" aria-label=${title.name}>
          ${cover(title.key, "banner")}
          <h2>${title.name}</h2>
          <p>${title.description}</p>
          <div class="actions">
            ${button("Play a bot", () => playBot(title), {
              kind: "primary",
              label: `Play a bot at ${shortName(title)}`,
            })}
            <a class="button" href="/new?title=${title.key}">More options</a>
            <a class="button quiet" href="/rules/${title.key}">Rules</a>
          </div>
        </section>
      `,
    )}
  </div>
`;

/** @param {Title} title */
export async function playBot({ key }) {
  await ensureAccount();
  const request = { title: key, seats: [{ kind: "me" }, { kind: "bot" }], visibility: "private" };
  const game = await api("POST /v1/games", {}, /** @type {Api["NewGame"]} */ (request));
  await navigate(`/games/${game.id}`);
}
