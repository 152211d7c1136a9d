// My entry in a tournament: how it stands, and joining, checking in and withdrawing.

import { andBack } from "../../api/addresses.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { checkbox } from "../../ui/forms.js";
import { t, tc } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { ordinal } from "../../ui/words.js";
import { afterLeaving } from "../competitions/privacy.js";
import { hasJoined, mustCheckIn } from "./calls.js";
import { isMe, isOrganiser, isOver, sentences } from "./words.js";

/** @typedef {import("./my-part.js").MyPart} MyPart */
/** @typedef {[text: string, ...controls: View[]]} Offer */

/** @type {Record<string, string>} */
const WHY_I_LEFT = {
  asked: t("You have withdrawn."),
  no_show: t("You made no move in your game, so you were withdrawn."),
  not_checked_in: t("You did not check in, so it started without you."),
  removed: t("The organiser has removed you from this tournament."),
  replaced: t("Another player has taken your place."),
  suspended: t("You were withdrawn while your account was suspended."),
};

/** @param {Tournament} tournament @param {MyPart} part */
export function myEntry(tournament, part) {
  const { your_game_id } = tournament;
  const [text, ...controls] = isOver(tournament)
    ? [howIDid(tournament, part)]
    : hasJoined(tournament)
      ? asPlayer(tournament, part)
      : asOutsider(tournament);
  if (your_game_id)
    controls.unshift(
      html`<a class="button primary" href="/games/${your_game_id}">${t("Go to my game")}</a>`,
    );
  return html`
    <p class="entry" role="status">${text || nothing}</p>
    ${controls.some(Boolean) ? html`<div class="actions">${controls.filter(Boolean)}</div>` : nothing}
  `;
}

/** @param {Tournament} tournament @param {MyPart} part */
function howIDid({ status, winners }, { line }) {
  if (status !== "finished" || !line) return "";
  return winners.some(isMe)
    ? t("You won. Well played!")
    : t("You came {place}.", { place: ordinal(line.position) });
}

/** @param {Tournament} tournament @param {MyPart} part @returns {Offer} */
function asPlayer(tournament, part) {
  const checkIn = () =>
    api("POST /v1/tournaments/{tournament_id}/check-in", { tournament_id: tournament.id });
  const queue =
    part.queuePlace &&
    t("You are {place} on the waiting list.", { place: ordinal(part.queuePlace) });
  if (mustCheckIn(tournament)) {
    const text = sentences(queue, t("Check in before the start, or it starts without you."));
    return [
      text,
      changeButton(t("Check in"), checkIn, { kind: "primary" }),
      withdrawButton(tournament),
    ];
  }
  if (part.line?.fate === "eliminated") return [t("You are out. Thank you for playing.")];
  const checkedIn = tournament.check_in_open && t("You have checked in.");
  return [sentences(queue || whatIsNext(tournament, part), checkedIn), withdrawButton(tournament)];
}

/** @param {Tournament} tournament @param {MyPart} part */
function whatIsNext({ progress, league, your_game_id }, { line, hasBye, isSeated }) {
  if (!progress) return t("You have a place.");
  if (your_game_id) return t("Your game is on.");
  if (hasBye) return t("You have a bye in this round, which counts as a win.");
  if (isSeated) return t("Your game is over. The round goes on until every table has finished.");
  if (!line && league) return t("You play from the next season, in the bottom division.");
  if (progress.round_running)
    return t("You have no game in this round. You will be told when you have one.");
  if (line?.fate === "advanced") return t("You go on to the next stage.");
  if (line?.fate === "promoted") return t("You go up a division.");
  if (line?.fate === "relegated") return t("You go down a division.");
  return t("You will be told when you have a game.");
}

/** @param {Tournament} tournament @returns {Offer} */
function asOutsider(tournament) {
  const { id, you, access, takes_entries, league, member_count, max_players } = tournament;
  const where = { tournament_id: id };
  const join = (/** @type {string} */ label) =>
    changeButton(label, () => api("POST /v1/tournaments/{tournament_id}/join", where), {
      kind: "primary",
    });
  const isFull = member_count >= max_players;
  if (you?.status === "invited") {
    const decline = () =>
      api("POST /v1/tournaments/{tournament_id}/leave", { ...where, if_status: "invited" }).then(
        () => afterLeaving(tournament),
      );
    const wait = (isFull || !takes_entries) && t("If you accept, you go on the waiting list.");
    return [
      sentences(t("You are invited."), wait),
      join(t("Accept")),
      changeButton(t("Decline"), decline),
    ];
  }
  const reason = you?.left_reason;
  const why = reason ? WHY_I_LEFT[reason] : "";
  const keepsAPlace = you?.has_a_place && !league;
  if (reason === "replaced" || (you?.status === "removed" && !isOrganiser(tournament)))
    return [why];
  if (!takes_entries && !keepsAPlace) return [sentences(why, t("Sign-up has closed."))];
  const mayReturn = reason && reason !== "asked";
  const isAdmitted = access === "open" || mayReturn || isOrganiser(tournament);
  const me = account();
  if (!me || me.guest) {
    return [
      isAdmitted
        ? t("Tournaments are for players with an account.")
        : t("You need an account and an invitation to join."),
      html`<a class="button primary" href=${andBack("/sign-up")}>${t("Sign up")}</a>`,
      html`<a class="button" href=${andBack("/sign-in")}>${t("Sign in")}</a>`,
    ];
  }
  if (!isAdmitted)
    return [
      sentences(
        why,
        t(
          "You need an invitation to join. Ask the organiser to invite your username, {username}.",
          { username: me.username },
        ),
      ),
    ];
  if (keepsAPlace)
    return [sentences(why, t("You can rejoin, and your results stand.")), join(t("Rejoin"))];
  const lateness = league
    ? t("Newcomers play from the next season.")
    : t("You can still join, from the next round.");
  return [
    sentences(why, tournament.progress && lateness),
    join(isFull ? t("Join the waiting list") : tc("a tournament", "Join")),
  ];
}

/** @param {Tournament} tournament */
function withdrawButton(tournament) {
  const { id, you, your_game_id, progress, access, waiting_count } = tournament;
  const withdraw = thenReload((/** @type {import("../../ui/forms.js").Entries} */ entries) =>
    api("POST /v1/tournaments/{tournament_id}/leave", {
      tournament_id: id,
      if_status: you?.status === "waiting" ? "waiting" : "active",
      // A game that began while the question was open is not resigned unawares.
      after_this_game: !your_game_id || entries.isOn("after_this_game"),
    }).then(() => afterLeaving(tournament)),
  );
  const question = {
    title: t("Withdraw from this tournament?"),
    text: sentences(
      your_game_id && t("This resigns your running game, unless you finish it first."),
      progress
        ? t("You get no more games, and your results so far stand.")
        : t("You give up your place."),
      waiting_count &&
        you?.status === "active" &&
        tournament.takes_entries &&
        t("Someone on the waiting list takes it."),
      access !== "open" &&
        !isOrganiser(tournament) &&
        t("You will need a new invitation to return."),
    ),
    fields: your_game_id
      ? checkbox(t("Let me finish my game first"), "after_this_game", { on: true })
      : undefined,
    yes: tc("from a tournament", "Withdraw"),
  };
  return button(tc("from a tournament", "Withdraw"), () => ask(question, withdraw), {
    kind: "quiet",
  });
}
