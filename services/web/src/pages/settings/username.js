// Changing one's own name.

import { api } from "../../api/requests.js";
import { thenReload } from "../../ui/buttons.js";
import { form, input } from "../../ui/forms.js";
import { t, tn } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html } from "../../ui/view.js";

export function usernameForm(kind = "primary") {
  const save = thenReload(async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const renamed = await api("PUT /v1/me/username", {}, { username: entries.text("username") });
    entries.clear();
    toast(t("You are now {name}.", { name: renamed.username }));
  });
  return form(input(t("New username"), "username"), t("Take this name"), save, { button: kind });
}

/** @param {Api["Server"]} server */
export const usernameCard = ({ limits }) => html`
  <section class="card">
    <h2>${t("Username")}</h2>
    <p class="faint">
      ${tn("You can change it once a day, and nobody else can take the old one for that long.", "You can change it once in {count} days, and nobody else can take the old one for that long.", limits.days_between_renamings)}
      ${t("You then sign in with the new one.")}
    </p>
    ${usernameForm("")}
  </section>
`;
