import { andBack } from "../api/addresses.js";
import { hold } from "../api/credentials.js";
import { account } from "../api/session.js";
import { t } from "./messages.js";
import { html, nothing } from "./view.js";

/** @param {number} status @returns {Page} */
export function failurePage(status, why = "") {
  const [title, text] = explained(status, why);
  const maySignIn = [401, 404].includes(status) && (account()?.guest ?? true);
  return {
    title,
    view: () => html`
      <section class="card narrow centred">
        <h1>${title}</h1>
        <p>${text}</p>
        <div class="actions">
          ${
            maySignIn
              ? html`<a class="button primary" href=${andBack("/sign-in")}>${t("Sign in")}</a>`
              : nothing
          }
          <a class="button" href="/">${t("Go to the start")}</a>
        </div>
      </section>
    `,
  };
}

/** @param {number} status @param {string} why */
function explained(status, why) {
  if (status === 0)
    return [t("No connection"), t("This page will open by itself once you are back.")];
  if (status === 401) return [t("Sign in first"), t("This page belongs to an account.")];
  if (status !== 404) return [t("That did not work"), why];
  return [
    t("Nothing here"),
    t("The link may be old or incomplete. A private game shows only to those who play in it."),
  ];
}

/** Every page is refused then, Settings too, so the way out is here. @param {string} why @returns {Page} */
export function suspendedPage(why) {
  // The server refuses to revoke the token, so it is only forgotten.
  const forget = () => hold(null, false);
  return {
    title: t("Account suspended"),
    view: () => html`
      <section class="card narrow centred">
        <h1>${t("Account suspended")}</h1>
        <p>${why} ${account()?.guest ? t("A guest who signs out cannot come back.") : ""}</p>
        <div class="actions"><button class="button" @click=${forget}>${t("Sign out")}</button></div>
      </section>
    `,
  };
}
