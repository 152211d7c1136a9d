import { notificationOptions } from "../api/catalogue.js";
import { api } from "../api/requests.js";
import { account, signIn, signUp } from "../api/session.js";
import { form, input, password } from "../ui/forms.js";
import { navigate } from "../ui/router.js";
import { html, nothing } from "../ui/view.js";

/** @typedef {import("../ui/forms.js").Entries} Entries */

const NO_MAIL = "This server sends no mail. If you forget your password, its host can reset it.";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openSignIn({ query }) {
  const submit = async (/** @type {Entries} */ entries) => {
    await signIn(entries.text("username"), entries.exact("password"));
    await goOn(query);
  };
  const wasGuest = account()?.guest;
  const fields = html`
    ${
      wasGuest
        ? html`<p class="note">
            Signing in leaves this guest's games behind for good. To keep them, sign up instead.
          </p>`
        : nothing
    }
    ${input("Username", "username", { autocomplete: "username" })} ${password("current")}
  `;
  const beside = html`<a href="/forgot-password">Forgot your password?</a>`;
  const footer = html`New here? <a href="/sign-up${location.search}">Sign up</a>`;
  return entrance("Sign in", () => form(fields, "Sign in", submit, { beside }), footer);
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openSignUp({ query }) {
  const { mail } = await notificationOptions();
  const submit = async (/** @type {Entries} */ entries) => {
    const email = entries.text("email") || null;
    await signUp({
      username: entries.text("username"),
      password: entries.exact("password"),
      email,
    });
    await goOn(query);
  };
  const fields = html`
    <p class="faint">
      Play on any device, and join ladders. ${account()?.guest ? "Your games come with you." : ""}
    </p>
    ${input("Username", "username", { autocomplete: "username" })} ${password("new")}
    ${input("Email (optional)", "email", {
      type: "email",
      autocomplete: "email",
      optional: true,
      hint: mail === "sent" ? "The only way to reset a forgotten password." : NO_MAIL,
    })}
  `;
  const footer = html`Have an account? <a href="/sign-in${location.search}">Sign in</a>`;
  return entrance(
    "Sign up",
    () => form(fields, "Sign up", submit, { isCheckedByServer: true }),
    footer,
  );
}

/** @returns {Promise<Page>} */
export async function openForgotPassword() {
  const footer = html`<a href="/sign-in">Back to signing in</a>`;
  if ((await notificationOptions()).mail !== "sent")
    return entrance("Reset your password", () => html`<p>${NO_MAIL}</p>`, footer);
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
  const body = () =>
    isSent
      ? html`<p role="status">
          If that account has a confirmed address, a link is on its way. It works for an hour.
        </p>`
      : form(
          input("Username or email", "username", { autocomplete: "username" }),
          "Send a link",
          submit,
        );
  return entrance("Reset your password", body, footer);
}

/** @param {string} title @param {() => View} body @param {View} footer @returns {Page} */
const entrance = (title, body, footer) => ({
  title,
  view: () => html`
    <div class="narrow slim stack">
      <h1>${title}</h1>
      <div class="card">${body()}</div>
      <p class="centred">${footer}</p>
    </div>
  `,
});

/** Only ever to a page of this site. @param {URLSearchParams} query */
function goOn(query) {
  const next = query.get("next") ?? "";
  return navigate(/^\/\w[\w%/.'-]*$/.test(next) ? next : "/", { replace: true });
}
