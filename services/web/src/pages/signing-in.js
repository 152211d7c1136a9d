import { notificationOptions } from "../api/catalogue.js";
import { renewPush } from "../api/push.js";
import { api } from "../api/requests.js";
import { account, signIn, signUp } from "../api/session.js";
import { checkbox, form, input, password } from "../ui/forms.js";
import { t, tx } from "../ui/messages.js";
import { navigate } from "../ui/router.js";
import { html, nothing } from "../ui/view.js";
import { contact, invitationNeeded, learnWhoIsAdmitted, needsInvitation } from "./admittance.js";
import { pastHurdles } from "./sign-in-hurdles.js";
import { acceptedBySigningUp } from "./site-notices.js";

/** @typedef {import("../ui/forms.js").Entries} Entries */

const NO_MAIL = t("This server sends no mail. If you forget your password, its host can reset it.");

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openSignIn({ query }) {
  await learnWhoIsAdmitted();
  const submit = pastHurdles(async (entries, code) => {
    const bringsGames = !entries.isOn("leave_games");
    await signIn(entries.text("username"), entries.exact("password"), { bringsGames, code });
    // A guest's push messages go on for the account. Settings can mend a failure.
    renewPush().catch(() => {});
    await goOn(query);
  });
  const beside = html`<a href="/forgot-password">${t("Forgot your password?")}</a>`;
  const fields = () => [
    whoIsHere(),
    usernameField(),
    password("current"),
    account()?.guest
      ? checkbox(t("The guest's games are not mine"), "leave_games", {
          hint: t("Then the guest resigns them, and is deleted."),
        })
      : nothing,
  ];
  const link = linkTo("/sign-up");
  const footer = needsInvitation()
    ? tx("New here? <link>You need an invitation</link>", { link })
    : tx("New here? <link>Sign up</link>", { link });
  return entrance(t("Sign in"), () => form(fields(), t("Sign in"), submit, { beside }), footer);
}

function whoIsHere() {
  const me = account();
  if (!me) return nothing;
  const text = me.guest
    ? t("The games that you have played here as a guest come with you.")
    : t("You are signed in as {name}. Signing in again signs that account out here.", {
        name: me.username,
      });
  return html`<p class="note">${text}</p>`;
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openSignUp({ query }) {
  const [{ mail }] = await Promise.all([notificationOptions(), learnWhoIsAdmitted()]);
  const submit = async (/** @type {Entries} */ entries) => {
    await signUp(newcomerIn(entries));
    await goOn(query);
  };
  const body = () => {
    const me = account();
    if (me && !me.guest)
      return html`
        <p>
          ${t("You already have an account, and are signed in as {name}.", { name: me.username })}
        </p>
        <div class="actions">
          <a class="button primary" href=${nextPage(query)}>${t("Go on")}</a>
        </div>
      `;
    // A guest may have come by invitation, which only the server knows.
    if (needsInvitation() && !me) return invitationNeeded();
    const fields = html`
      ${needsInvitation() ? [html`<p>${t("Only a guest who came by invitation can sign up.")}</p>`, contact()] : nothing}
      <p class="faint">
        ${t("Play on any device, and join ladders.")} ${me ? t("Your games come with you.") : ""}
      </p>
      ${usernameField()} ${password("new")} ${emailField(mail)} ${acceptedBySigningUp()}
    `;
    return form(fields, t("Sign up"), submit, { isCheckedByServer: true });
  };
  const footer = tx("Have an account? <link>Sign in</link>", { link: linkTo("/sign-in") });
  return entrance(t("Sign up"), body, account()?.guest === false ? nothing : footer);
}

/** @returns {Promise<Page>} */
export async function openForgotPassword() {
  const title = t("Reset your password");
  const footer = html`<a href="/sign-in">${t("Back to signing in")}</a>`;
  if ((await notificationOptions()).mail !== "sent")
    return entrance(title, () => [html`<p>${NO_MAIL}</p>`, fromACard()], footer);
  let isSent = false;
  const submit = async (/** @type {Entries} */ entries) => {
    const who = entries.text("username");
    await api(
      "POST /v1/password-resets",
      {},
      who.includes("@") ? { email: who } : { username: who },
    );
    isSent = true;
  };
  const sent = t(
    "If that account has a confirmed address, a link is on its way. It works for an hour.",
  );
  const body = () =>
    isSent
      ? html`<p role="status">${sent}</p>`
      : [form(usernameField(t("Username or email")), t("Send a link"), submit), fromACard()];
  return entrance(title, body, footer);
}

const fromACard = () =>
  html`<p class="faint">
    ${t("Did a teacher or a parent give you a card? Ask them for a new one.")}
  </p>`;

/** @param {Entries} entries */
export const newcomerIn = (entries) => ({
  username: entries.text("username"),
  password: entries.exact("password"),
  email: entries.text("email") || null,
});

/** @param {string} mail What becomes of the server's mail. */
export const emailField = (mail) =>
  input(t("Email (optional)"), "email", {
    type: "email",
    autocomplete: "email",
    optional: true,
    hint: mail === "sent" ? t("The only way to reset a forgotten password.") : NO_MAIL,
  });

export const usernameField = (label = t("Username")) =>
  input(label, "username", { autocomplete: "username" });

/** It keeps the page to go on to. @param {string} path */
const linkTo = (path) => (/** @type {string} */ words) =>
  html`<a href="${path}${location.search}">${words}</a>`;

/** @param {string} title @param {() => View} body @param {View} footer @returns {Page} */
const entrance = (title, body, footer) => ({
  title,
  tellsOfSigningOut: true,
  view: () => html`
    <div class="narrow slim stack">
      <h1>${title}</h1>
      <div class="card">${body()}</div>
      <p class="centred">${footer}</p>
    </div>
  `,
});

/** Only ever a page of this site. @param {URLSearchParams} query */
function nextPage(query) {
  const next = query.get("next") ?? "";
  return /^\/\w[\w%/.'-]*(\?\S*)?$/.test(next) ? next : "/";
}

/** @param {URLSearchParams} query */
const goOn = (query) => navigate(nextPage(query), { replace: true });
