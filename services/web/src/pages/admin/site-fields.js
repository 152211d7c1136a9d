// The server's own settings, as fields. Setting up and the Site page share them.

import { api } from "../../api/requests.js";
import { refreshServer } from "../../api/server.js";
import { checkbox, input, select } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

/** @type {Record<string, string>} */
const WHO_JOINS = {
  open: t("Anyone"),
  invitation: t("People whom a member invites"),
  closed: t("Only people whom an admin invites"),
};

/** @param {Api["Server"]} site */
export const nameFields = ({ name, contact }) => [
  input(t("The site's name"), "name", { value: name, hint: t("It heads every page.") }),
  input(t("Whom players can write to"), "contact", {
    value: contact,
    optional: true,
    hint: t("Such as an email address. Everyone can read it, and it goes with every warning."),
  }),
];

/** @param {Entries} entries */
export const namesIn = (entries) => ({
  name: entries.text("name"),
  contact: entries.text("contact"),
});

/** @param {Api["Server"]} site */
export const doorFields = (site) => [
  site.registration_is_fixed
    ? html`<p class="note">
        ${t("Who may sign up is fixed by the setting TRUNKLINE_REGISTRATION: {who}.", { who: WHO_JOINS[site.registration] })}
      </p>`
    : select(t("Who may sign up"), "registration", Object.entries(WHO_JOINS), {
        value: site.registration,
        hint: t(
          "If only admins invite, only they can make pupils' accounts. To let each teacher do that, choose “People whom a member invites”.",
        ),
      }),
  checkbox(t("Private"), "private", {
    on: site.private,
    hint: t("Nothing shows to anyone who is not signed in, and there are no guests."),
  }),
  checkbox(t("Guests may play"), "guests", {
    on: site.guests,
    hint: t("They need no account."),
  }),
  checkbox(t("Chat at tables"), "chat", {
    on: site.chat,
    hint: t("Children in kid mode have only set phrases in any case."),
  }),
  checkbox(t("Ladders for bots"), "bot_ladders", {
    on: site.bot_ladders,
    hint: t("Programs that players have written can play each other, and the house bots."),
  }),
];

/** @param {Entries} entries */
export const doorsIn = (entries) => ({
  registration: /** @type {Api["SiteChanges"]["registration"]} */ (
    entries.text("registration") || undefined
  ),
  private: entries.isOn("private"),
  guests: entries.isOn("guests"),
  chat: entries.isOn("chat"),
  bot_ladders: entries.isOn("bot_ladders"),
});

/**
 * Only what was edited, so that another admin's change is not undone.
 * @param {Api["Server"]} shown @param {Api["SiteChanges"]} wanted
 */
export async function saveSite(shown, wanted) {
  const edited = Object.entries(wanted).filter(
    ([name, value]) => value !== shown[/** @type {keyof typeof wanted} */ (name)],
  );
  await api("PATCH /v1/admin/site", {}, Object.fromEntries(edited));
  return refreshServer();
}
