// A table before its game starts.

import { andBack } from "../api/addresses.js";
import { titles } from "../api/catalogue.js";
import { Refusal } from "../api/refusals.js";
import { api } from "../api/requests.js";
import { account } from "../api/session.js";
import { ensurePlayer, learnWhoIsAdmitted, mustSignIn, waysIn } from "../pages/admittance.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialogs.js";
import { noticePage } from "../ui/failure-page.js";
import { t, tx } from "../ui/messages.js";
import { navigate, reload, reloadNowAndThen } from "../ui/router.js";
import { isInvitation, seatLabel } from "../ui/seats.js";
import { copyable } from "../ui/sharing.js";
import { html, nothing } from "../ui/view.js";
import { date, listed } from "../ui/words.js";
import { neverBegan, whyClosed } from "./closed-tables.js";
import { particulars } from "./menu.js";
import { freeSeats, getUp, invitees, isHost, sitDown, whenItStarts } from "./seating.js";

/** The page of an invitation link. @param {Visit} visit @returns {Promise<Page>} */
export async function openInvitation({ params: { code }, signal }) {
  const [game, all] = await Promise.all([
    api("GET /v1/join/{code}", { code }).catch(nullIfClosed),
    titles(),
    learnWhoIsAdmitted(),
  ]);
  if (!game)
    return noticePage(
      t("This link is no longer open"),
      t(
        "Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games.",
      ),
      account()
        ? nothing
        : html`<a class="button" href=${andBack("/sign-in")}
            >${t("Sign in, if it is for your group")}</a
          >`,
    );
  const title = /** @type {Title} */ (all.find(({ key }) => key === game.title));
  const enter = () => navigate(`/games/${game.id}`, { replace: true });
  if ((game.you !== null || isInvitation(game)) && !signal.aborted) enter();
  // One who has no seat cannot follow a private table's stream.
  if (game.status === "open") reloadNowAndThen(signal);
  const join = async () => {
    await ensurePlayer();
    await api("POST /v1/join/{code}", { code }).catch(showAfresh);
    await enter();
  };
  return { title: t("An invitation"), view: () => fromOutside(game, title, join) };
}

/** @param {unknown} error */
function nullIfClosed(error) {
  if (error instanceof Refusal && error.status === 404) return null;
  throw error;
}

/** A refusal means that the table is not as the page shows it. @param {unknown} error */
async function showAfresh(error) {
  await reload();
  throw error;
}

/** @param {import("./live-game.js").LiveGame} live @param {Title} title @param {import("./chat.js").Chat} chat */
export function waitingRoom({ game, mySeat }, title, chat) {
  if (game.status !== "open" || !mySeat) {
    return fromOutside(game, title, async () => {
      await ensurePlayer();
      await sitDown(game);
      await navigate(location.pathname);
    });
  }
  const facts = { date: date(game.expires_at ?? ""), names: listed(invitees(game)) };
  const text =
    freeSeats(game) || isInvitation(game)
      ? t("The game starts when every seat is taken. The table is open until {date}.", facts)
      : t("Waiting for {names} to accept. The table is open until {date}.", facts);
  const talk = html`<section class="card talk">
    <h2>${t("Chat")}</h2>
    ${chat.view()}
  </section>`;
  return room(game, title, text, seatedControls(game), talk);
}

/** To one who has no seat, or whose table has closed. @param {Game} game @param {Title} title @param {() => Promise<void>} join */
function fromOutside(game, title, join) {
  const another = html`<a class="button" href="/new?title=${title.key}">${t("Start another")}</a>`;
  if (neverBegan(game)) {
    const text = t("This table closed before its game began. {reason}.", {
      reason: whyClosed(game),
    });
    return room(game, title, text, actions(another));
  }
  if (game.status !== "open") {
    const text =
      game.status === "running"
        ? t("Every seat was taken, and the game has started.")
        : t("This table's game is over.");
    const watch = html`<a class="button primary" href="/games/${game.id}">${t("See the game")}</a>`;
    return room(game, title, text, actions(watch, another));
  }
  const warning = html`<p class="faint">${whenItStarts(game)}</p>`;
  if (isInvitation(game)) {
    const decline = button(t("Decline"), () => leave(game));
    const answers = actions(button(t("Accept"), join, { kind: "primary" }), decline);
    return room(game, title, t("A seat is kept for you."), [warning, answers]);
  }
  if (!freeSeats(game))
    return room(game, title, t("Every seat is taken, or kept for someone."), actions(another));
  if (mustSignIn()) return room(game, title, t("This table has room for you."), waysIn());
  const asGuest = tx("You will play as a guest. Or <link>sign in</link> first.", {
    link: (/** @type {string} */ words) => html`<a href=${andBack("/sign-in")}>${words}</a>`,
  });
  return room(game, title, t("This table has room for you."), [
    warning,
    actions(button(t("Take a seat"), join, { kind: "primary" })),
    account() ? nothing : html`<p class="faint">${asGuest}</p>`,
  ]);
}

/** @param {Game} game */
const leave = (game) => getUp(game).then(() => navigate("/"));

/** @param {Game} game */
function seatedControls(game) {
  const link = game.join_url && `${location.origin}/join/${game.join_url.split("/").at(-1)}`;
  const question = isHost(game)
    ? {
        title: t("Call off this table?"),
        text: t("It closes for everyone, and its link and invitations stop working."),
        yes: t("Call off"),
      }
    : {
        title: t("Leave this table?"),
        text: link
          ? t("Someone else can then take your seat.")
          : t("If everyone here was invited by name, the table closes for all of them."),
        yes: t("Leave"),
      };
  // It rejects when the player closes the sheet.
  const share = () => navigator.share({ url: link ?? "" }).catch(() => {});
  const getUpText = isHost(game) ? t("Call off the table") : t("Leave");
  return html`
    ${
      link
        ? html`<h2>${t("Invite with this link")}</h2>
            ${copyable(t("Invitation link"), link)}`
        : nothing
    }
    ${actions(
      link && "share" in navigator ? button(t("Share"), share, { kind: "primary" }) : nothing,
      button(getUpText, () => ask(question, () => leave(game))),
    )}
  `;
}

/** @param {View[]} controls */
const actions = (...controls) => html`<div class="actions">${controls}</div>`;

/** @param {Game} game @param {Seat} seat */
function stateOf(game, { status }) {
  if (status === "declined") return t("Declined");
  if (game.status !== "open" || status === "open") return "";
  return status === "invited" ? t("Invited") : t("Ready");
}

/** @param {Game} game @param {Title} title @param {string} text @param {View} controls @param {View} [more] */
const room = (game, title, text, controls, more) => html`
  <div class="narrow stack">
    <header>
      <h1>${title.name}</h1>
      <p class="faint" role="status">${text}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${t("Seats")}>
        ${game.seats.map(
          (seat) =>
            html`<li>${seatLabel(game, seat.seat)}<small>${stateOf(game, seat)}</small></li>`,
        )}
      </ul>
      ${controls}
    </section>
    ${more}
    <section class="card">
      <h2>${t("At this table")}</h2>
      ${particulars(game, title)}
      <a href="/rules/${title.key}">${t("Read the rules")}</a>
      <a href="/learn/${title.key}">${t("New to it? Learn by playing")}</a>
    </section>
  </div>
`;
