import { andBack, playerPage } from "../../api/addresses.js";
import { notificationOptions } from "../../api/catalogue.js";
import { everyItem } from "../../api/listing.js";
import { api, send } from "../../api/requests.js";
import { server } from "../../api/server.js";
import { deleteAccount, refreshAccount, signOut } from "../../api/session.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { form, input, password, select } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { saveFile } from "../../ui/sharing.js";
import { chooseTheme, theme } from "../../ui/theme.js";
import { languagePicker } from "../language.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { date, listed } from "../../ui/words.js";
import { pair } from "../rule-fields.js";
import { kidModeCard } from "./privacy.js";
import { usernameCard } from "./username.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

const THEMES = [
  pair("auto", t("As the device has it")),
  pair("light", t("Light")),
  pair("dark", t("Dark")),
];

export async function openAccount() {
  const [me, blocks, { mail }, { items: revocations }, site] = await Promise.all([
    refreshAccount(),
    everyItem("GET /v1/me/blocks", {}),
    notificationOptions(),
    api("GET /v1/me/revocations", {}),
    server(),
  ]);
  const care = me.kid ? await api("GET /v1/me/privacy", {}) : null;
  const blocked = (/** @type {Api["Block"]} */ { username, created_at }) => html`
    <div class="row">
      ${lines(username, t("Since {date}", { date: date(created_at) }))}
      ${changeButton(t("Unblock"), () => api("DELETE /v1/me/blocks/{username}", { username }), { kind: "small", label: t("Unblock {name}", { name: username }) })}
    </div>
  `;
  return () => html`
    <section class="card">
      <h2><bdi>${me.username}</bdi></h2>
      ${me.guest ? html`<p>${t("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>` : nothing}
      <div class="actions">
        ${
          me.guest
            ? html`<a class="button primary" href=${andBack("/sign-up")}>${t("Sign up")}</a>
                <a class="button" href="/sign-in">${t("Sign in")}</a>`
            : button(t("Sign out"), () => signOut().then(() => navigate("/")))
        }
        <a class="button quiet" href=${playerPage(me.username)}>${t("My profile")}</a>
      </div>
      ${languagePicker()}
      ${select(t("Colours"), "theme", THEMES, { value: theme(), onChange: chooseTheme })}
    </section>
    ${care ? kidModeCard(care) : nothing} ${me.guest || me.kid ? nothing : usernameCard(site)}
    ${me.guest || me.kid ? nothing : emailSection(me, mail)}
    ${me.guest ? nothing : passwordSection(me, revocations[0])}
    <section class="card">
      <h2>${t("Blocked players")}</h2>
      ${rows(blocks, blocked, t("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${dataSection(me, !care?.guardian_group_name)}
  `;
}

/** @param {Api["Account"]} me @param {Api["MailDelivery"]} mail */
function emailSection({ email, email_verified, pending_email }, mail) {
  const address = pending_email ?? (email_verified ? null : email) ?? "";
  const save = thenReload(async (/** @type {Entries} */ entries) => {
    await api(
      "PUT /v1/me/email",
      {},
      { email: entries.text("email") || null, password: entries.exact("password") },
    );
    entries.clear();
    toast(t("Saved."));
  });
  const resend = async () => {
    await api("POST /v1/me/email/resend", {});
    toast(mail === "sent" ? t("A new link is on its way.") : t("The host has a new link for you."));
  };
  const [advice, again] =
    mail === "sent"
      ? [t("Open the link that was sent to {address}.", { address }), t("Send it again")]
      : [
          t("Ask the host for the link that confirms {address}.", { address }),
          t("Make a new link"),
        ];
  const fields = [
    input(t("Email address"), "email", {
      type: "email",
      value: pending_email ?? email,
      optional: true,
      autocomplete: "email",
    }),
    password("current", t("Your password")),
  ];
  return html`
    <section class="card">
      <h2>${t("Email")}</h2>
      ${mail === "sent" ? nothing : html`<p class="faint">${t("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${
        address && mail !== "none"
          ? html`<p class="note">
              <span>${advice}</span>
              ${button(again, resend, { kind: "small" })}
            </p>`
          : nothing
      }
      ${form(fields, t("Save address"), save, { button: "" })}
    </section>
  `;
}

/** @param {Api["Account"]} me @param {Api["Revocation"] | undefined} revocation */
function passwordSection({ username }, revocation) {
  const save = thenReload(async (/** @type {Entries} */ entries) => {
    await api(
      "PUT /v1/me/password",
      {},
      { password: entries.exact("password"), new_password: entries.exact("new_password") },
    );
    entries.clear();
    toast(t("Your password is changed, and your other devices are signed out."));
  });
  const fields = [
    // It tells a password manager which entry to update.
    html`<input hidden autocomplete="username" value=${username} />`,
    password("current", t("Current password")),
    password("new", t("New password"), "new_password"),
  ];
  return html`<section class="card">
    <h2>${t("Password")}</h2>
    <p class="faint">
      ${t("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${form(fields, t("Change password"), save, { button: "" })}
    ${revocation ? whatWasRevoked(revocation) : nothing}
  </section>`;
}

/** @param {Api["Revocation"]} revocation */
function whatWasRevoked({
  at,
  devices,
  personal_tokens,
  apps = [],
  webhooks,
  email_addresses,
  second_factor,
}) {
  const named = {
    [t("Devices signed out")]: devices,
    [t("Personal tokens revoked")]: personal_tokens,
    [t("Apps disconnected")]: apps,
    [t("Webhooks removed")]: webhooks,
    [t("Email addresses dropped")]: email_addresses,
    [t("Switched off")]: second_factor ? [t("Second factor")] : [],
  };
  const lists = Object.entries(named).filter(([, items]) => items.length);
  const row = (/** @type {[string, string[]]} */ [heading, items]) =>
    html`<div class="row">${lines(heading, listed(items))}</div>`;
  return html`<h3>${t("Last changed on {date}", { date: date(at) })}</h3>
    ${rows(lists, row, t("There was nothing to revoke."))}`;
}

/** @param {Api["Account"]} me @param {boolean} mayDelete */
function dataSection({ guest }, mayDelete) {
  const question = {
    title: t("Delete your account?"),
    text: t(
      "You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone.",
    ),
    yes: t("Delete for good"),
    fields: guest ? undefined : password("current"),
  };
  const erase = async (/** @type {Entries} */ entries) => {
    await deleteAccount(entries.exact("password") || null);
    await navigate("/");
  };
  return html`
    <section class="card">
      <h2>${t("Your data")}</h2>
      <div class="actions">
        ${button(t("Download it all"), () => saveFile(send("GET /v1/me/export", {}), "trunkline.json"), { icon: "download" })}
        ${mayDelete ? button(t("Delete account"), () => ask(question, erase)) : nothing}
      </div>
    </section>
  `;
}
