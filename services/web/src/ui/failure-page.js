// Pages that say why the one that was asked for cannot be shown.

import { andBack } from "../api/addresses.js";
import { wasSignedOut } from "../api/credentials.js";
import { send } from "../api/requests.js";
import { knownServer } from "../api/server.js";
import { account, forgetAccount, isChild } from "../api/session.js";
import { button } from "./buttons.js";
import { t } from "./messages.js";
import { reload } from "./router.js";
import { saveFile } from "./sharing.js";
import { html, nothing } from "./view.js";

const MAY_BE_PRIVATE = ["games", "ladders", "tournaments"];

/** @param {string} title @param {string} text @param {View} actions @returns {Page} */
const cardPage = (title, text, actions) => ({
  title,
  view: () => html`
    <section class="card narrow centred">
      <h1>${title}</h1>
      <p>${text}</p>
      <div class="actions">${actions}</div>
    </section>
  `,
});

/** @param {string} title @param {string} text @param {View} [first] An action. */
export const noticePage = (title, text, first) =>
  cardPage(title, text, html`${first}<a class="button" href="/">${t("Go to the start")}</a>`);

/** @param {number} status @returns {Page} */
export function failurePage(status, why = "") {
  const section = location.pathname.split("/")[1];
  const signIn = html`<a class="button primary" href=${andBack("/sign-in")}>${t("Sign in")}</a>`;
  if (status === 0)
    return noticePage(t("No connection"), t("This page will open by itself once you are back."));
  const mayBeMine = status === 401 || (status === 404 && MAY_BE_PRIVATE.includes(section));
  if (mayBeMine && wasSignedOut()) {
    const page = noticePage(
      t("You have been signed out"),
      t("Sign in to go on from here."),
      signIn,
    );
    return { ...page, tellsOfSigningOut: true };
  }
  const site = knownServer();
  const isOutsider = status === 401 || (status === 403 && account()?.guest);
  if (site?.private && isOutsider) return privatePage(site, signIn);
  if (status === 401)
    return noticePage(t("Sign in first"), t("This page belongs to an account."), signIn);
  if (status !== 404) return noticePage(t("That did not work"), why);
  const [title, text] = whatIsMissing(section);
  return noticePage(title, text, mayBeMine && (account()?.guest ?? true) ? signIn : nothing);
}

/** @param {Api["Server"]} site @param {View} signIn */
function privatePage({ name, registration }, signIn) {
  const isOpen = registration === "open";
  const signUp = html`<a class="button" href=${andBack("/sign-up")}>${t("Sign up")}</a>`;
  return {
    title: t("Sign in"),
    view: () => html`
      <section class="card narrow centred">
        <h1>${t("{name} is private", { name })}</h1>
        <p>
          ${isOpen ? t("Sign in or sign up to see it.") : t("Sign in to see it. If you are new, open the invitation link that you were given.")}
          ${account()?.guest ? t("The games that you have played here as a guest come with you.") : ""}
        </p>
        <div class="actions">${signIn}${isOpen ? signUp : nothing}</div>
      </section>
    `,
  };
}

/** @param {string} section The first part of the path. */
function whatIsMissing(section) {
  const name = account()?.username;
  if (section === "games") {
    const why = name
      ? t("It is private and {name} has no seat in it, or the link is incomplete.", { name })
      : t("It is private, or the link is incomplete. If you play in it, sign in.");
    return [t("You cannot see this game"), why];
  }
  if (section === "players" || location.pathname.includes("/members/")) {
    const why = isChild()
      ? t("In kid mode you see only the people in your groups.")
      : t("The account is private or deleted, or was a guest's who has since signed up.");
    return [t("No such player"), why];
  }
  if (section === "tournaments")
    return [t("No such tournament"), t("It is private, or the link is incomplete.")];
  if (section === "imports")
    return [t("No such import"), t("It has been discarded, or is more than a day old.")];
  return section === "ladders"
    ? [t("No such ladder"), t("It is private or deleted, or the link is incomplete.")]
    : [t("Nothing here"), t("The link may be old or incomplete.")];
}

/** Every page is refused then, Settings too, so the way out is here. @param {string} why @returns {Page} */
export function suspendedPage(why) {
  // The server refuses to revoke the token, so it is only forgotten.
  const signOut = button(t("Sign out"), () => forgetAccount().then(reload));
  const warning = account()?.guest ? t("A guest who signs out cannot come back.") : "";
  const download = () => saveFile(send("GET /v1/me/export", {}), "trunkline.json");
  const actions = [button(t("Download my data"), download, { icon: "download" }), signOut];
  return cardPage(t("Account suspended"), `${why} ${warning}`.trim(), actions);
}
