// Telling a person who asks for what, before they let an app in.

import { andBack } from "../../api/addresses.js";
import { account, isChild } from "../../api/session.js";
import { button, changeButton } from "../../ui/buttons.js";
import { t, tx } from "../../ui/messages.js";
import { html, nothing, redraw } from "../../ui/view.js";
import { ensurePlayer, learnWhoIsAdmitted, mustSignIn, waysIn } from "../admittance.js";

const READING_TIME = 700;

/** Each with the scopes that allow it. @type {[string[], string][]} */
const POWERS = [
  [["public", "notify", "read", "play", "organise"], t("See your username.")],
  [["public"], t("See what is public, as anyone can.")],
  [
    ["notify"],
    t("Receive your notifications, and see your games without their secret cards or chat."),
  ],
  [
    ["read", "play"],
    t(
      "See your games with their secret cards, your chat, your inbox, whom you block, and any warnings from moderators.",
    ),
  ],
  [["play"], t("Play as you: start games, take turns, resign, chat and join competitions.")],
  [["play"], t("Receive your notifications, start your vacation, and block or report players.")],
  [["organise"], t("Create, run and delete your ladders and tournaments.")],
];

/** @param {string} title @param {() => View} body @returns {Page} */
export const consentPage = (title, body) => ({
  title,
  view: () => html`
    <div class="narrow slim stack">
      <h1>${title}</h1>
      <div class="card consent">${body()}</div>
    </div>
  `,
});

export async function signInFirst() {
  await learnWhoIsAdmitted();
  const orAsAGuest = () => html`
    <div class="actions">
      <a class="button primary" href=${andBack("/sign-in")}>${t("Sign in")}</a>
      <a class="button" href=${andBack("/sign-up")}>${t("Sign up")}</a>
      ${changeButton(t("Go on as a guest"), ensurePlayer, { kind: "quiet" })}
    </div>
  `;
  return consentPage(
    t("Connect an app"),
    () => html`
      <p>
        ${t("An app asks to use your account. Sign in here first. It never sees your password.")}
      </p>
      ${mustSignIn() ? waysIn() : orAsAGuest()}
    `,
  );
}

/**
 * @param {Api["Consent"]} consent
 * @param {string} whereTo What the person should check before they agree.
 * @param {(allow: boolean) => Promise<unknown>} answer
 * @param {AbortSignal} signal
 */
export function question({ app, scopes }, whereTo, answer, signal) {
  const hasBeenSeen = whenSeen(signal);
  const powers = POWERS.filter(([allowedBy]) => scopes.some((one) => allowedBy.includes(one)));
  const name = html`<b><bdi>${app.name}</bdi></b>`;
  const link = (/** @type {string} */ words) => html`<a href=${andBack("/sign-in")}>${words}</a>`;
  return () => html`
    <p>
      ${tx("{name} asks to use your account, {username}. It will be able to:", {
        name,
        username: html`<b><bdi>${account()?.username}</bdi></b>`,
      })}
    </p>
    <ul>
      ${powers.map(([, power]) => html`<li>${power}</li>`)}
    </ul>
    <p>${t("It cannot see or change your password or your email address.")}</p>
    <p class="note">
      ${whereTo}
      ${app.owner ? t("The app was registered by {name}.", { name: app.owner }) : nothing}
      ${t("Anyone can register an app under any name, and this server has not checked it.")}
      ${isChild() ? t("Ask a parent or a teacher first.") : nothing}
    </p>
    <div class="actions">
      ${button(t("Allow"), () => answer(true), { kind: "primary", disabled: !hasBeenSeen() })}
      ${button(t("Decline"), () => answer(false))}
    </div>
    <p class="faint">
      ${t("You can disconnect it in Settings.")}
      ${tx("Not your account? <link>Sign in</link>", { link })}
    </p>
  `;
}

/** Another window could vanish between the two halves of a double click. @param {AbortSignal} signal */
function whenSeen(signal) {
  let [isSeen, timer] = [false, 0];
  const mark = (/** @type {boolean} */ seen) => {
    isSeen = seen;
    redraw();
  };
  const restart = () => {
    clearTimeout(timer);
    mark(false);
    timer = setTimeout(mark, READING_TIME, true);
  };
  restart();
  addEventListener("focus", restart, { signal });
  document.addEventListener("visibilitychange", restart, { signal });
  return () => isSeen;
}
