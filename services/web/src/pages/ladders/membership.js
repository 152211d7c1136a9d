// My place in a ladder: joining, pausing and leaving.

import { andBack, playerPage } from "../../api/addresses.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { form, input } from "../../ui/forms.js";
import { t, tx } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { isOrganiser } from "../competitions/competition.js";
import { afterLeaving } from "../competitions/privacy.js";
import { enteringABot } from "./for-bots.js";
import { holdNotes } from "./holds.js";
import { isMember, MOST_GAMES_AT_ONCE } from "./words.js";

// Joining and leaving each do several things. So each request names the status that its button was
// shown for, and is refused if that has changed.

/** @param {Ladder} ladder @param {boolean} isFirst */
export const membership = (ladder, isFirst) => html`
  <section class="card" aria-label=${t("Your membership")}>
    ${ladder.you && isMember(ladder.you) ? asMember(ladder, ladder.you, isFirst) : [asOutsider(ladder), holdNotes(ladder)]}
  </section>
`;

/** @param {Ladder} ladder */
function asOutsider(ladder) {
  const { id, you, access } = ladder;
  if (ladder.bots_only && !account()?.bot) return enteringABot();
  const isInvited = you?.status === "invited";
  const isOpen = access === "open" && you?.status !== "removed";
  if (!isInvited && !isOpen && !isOrganiser(ladder)) return uninvited(ladder);
  const where = { ladder_id: id };
  const join = () => api("POST /v1/ladders/{ladder_id}/join", where, {});
  const decline = () =>
    api("POST /v1/ladders/{ladder_id}/leave", { ...where, if_status: "invited" }).then(() =>
      afterLeaving(ladder),
    );
  if (account()?.guest ?? true) {
    return html`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${andBack("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${andBack("/sign-in")}>${t("Sign in")}</a>
      </div>
    `;
  }
  return html`
    <p>${isInvited ? t("You are invited to this ladder.") : t("You are not in this ladder.")}</p>
    <div class="actions">
      ${changeButton(t("Join the ladder"), join, { kind: "primary" })}
      ${isInvited ? changeButton(t("Decline"), decline) : nothing}
    </div>
  `;
}

/** @param {Ladder} ladder */
function uninvited({ organiser_username: name, you }) {
  const me = account();
  const organiser = name
    ? html`<a href=${playerPage(name)}><bdi>${name}</bdi></a>`
    : t("the organiser");
  if (me && !me.guest) {
    const username = html`<b><bdi>${me.username}</bdi></b>`;
    return html`<p>
      ${you?.status === "removed" ? t("The organiser has removed you from this ladder.") : nothing}
      ${tx("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.", { organiser, username })}
    </p>`;
  }
  return html`
    <p>
      ${tx("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.", { organiser })}
    </p>
    <div class="actions">
      <a class="button" href=${andBack("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${andBack("/sign-in")}>${t("Sign in")}</a>
    </div>
  `;
}

/** @param {Ladder} ladder @param {Api["Membership"]} you @param {boolean} isFirst */
function asMember(ladder, you, isFirst) {
  const { id, format, holds } = ladder;
  const asShown = { ladder_id: id, if_status: /** @type {"active" | "paused"} */ (you.status) };
  const join = (/** @type {Api["JoinRequest"]} */ wish) =>
    api("POST /v1/ladders/{ladder_id}/join", asShown, wish);
  const isPaused = you.status === "paused";
  const atOnce = input(t("Games at once"), "max_games", {
    type: "number",
    value: you.max_games,
    min: 1,
    max: MOST_GAMES_AT_ONCE,
  });
  const setGames = thenReload((/** @type {import("../../ui/forms.js").Entries} */ entries) =>
    join({ max_games: entries.number("max_games") }),
  );
  const rating = html`<b>${you.rating}</b>`;
  return html`
    <p>
      ${you.provisional ? tx("Your rating is {rating}, a guess until you have played ten games.", { rating }) : tx("Your rating is {rating}.", { rating })}
      ${holds.length ? nothing : whatNext(format, isFirst)}
    </p>
    ${holdNotes(ladder)}
    ${format === "rated" && !isPaused ? form(atOnce, t("Set"), setGames, { kind: "inline", button: "" }) : nothing}
    <div class="actions">
      ${isPaused ? changeButton(t("Come back"), () => join({}), { kind: "primary" }) : pauseButton(ladder)}
      ${leaveButton(ladder)}
    </div>
  `;
}

/** @param {string} format @param {boolean} isFirst */
function whatNext(format, isFirst) {
  if (format === "rated")
    return t(
      "You get a game as soon as there is a new opponent, which can take until another game ends.",
    );
  return isFirst
    ? t("You are in first place, so the challenges come to you.")
    : t("Challenge a member above you to climb.");
}

/** @param {Ladder} ladder */
function pauseButton({ id, format }) {
  const pause = thenReload(() => api("POST /v1/ladders/{ladder_id}/pause", { ladder_id: id }));
  const question = {
    title: t("Pause, and give up a place?"),
    text: t(
      "You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on.",
    ),
    yes: t("Pause"),
  };
  return button(t("Pause"), format === "rated" ? pause : () => ask(question, pause));
}

/** @param {Ladder} ladder */
function leaveButton(ladder) {
  const leave = thenReload(() =>
    api("POST /v1/ladders/{ladder_id}/leave", { ladder_id: ladder.id }).then(() =>
      afterLeaving(ladder),
    ),
  );
  const sentences = [
    t("Your running games go on, and your rating is kept."),
    ladder.format !== "rated" && t("If you return, you start last."),
    ladder.access !== "open" &&
      !isOrganiser(ladder) &&
      t("You will need a new invitation to return."),
  ];
  const question = {
    title: t("Leave this ladder?"),
    text: sentences.filter(Boolean).join(" "),
    yes: t("Leave"),
  };
  return button(t("Leave"), () => ask(question, leave), { kind: "quiet" });
}
