// The second factor, and what the moderators have done to this account.

import { api } from "../../api/requests.js";
import { refreshAccount } from "../../api/session.js";
import { thenReload } from "../../ui/buttons.js";
import { form, input } from "../../ui/forms.js";
import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { whomToAsk } from "../../ui/restrictions.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { sanctionRow } from "../admin/sanction-words.js";
import { secondFactorCard } from "./second-factor.js";

export async function safetySection() {
  const [me, factor, { sanctions, contact }] = await Promise.all([
    refreshAccount(),
    api("GET /v1/me/second-factor", {}),
    api("GET /v1/me/conduct", {}),
  ]);
  const mayChooseName =
    !me.kid && sanctions.some(({ kind, in_force }) => kind === "rename" && in_force);
  const conduct = () => html`
    <section class="card">
      <h2>${t("From the moderators")}</h2>
      ${rows(sanctions, (sanction) => sanctionRow(sanction), "")}
      <p>${whomToAsk(contact)}</p>
    </section>
  `;
  return () => html`
    ${mayChooseName ? newName(me) : nothing} ${sanctions.length ? conduct() : nothing}
    ${me.guest || (me.kid && !factor.on_since) ? nothing : secondFactorCard(me, factor)}
    <section class="card">
      <h2>${t("If someone is unkind")}</h2>
      <p>
        ${t("Press the flag beside a message, or Report on a player's page. A moderator will look, and the player is never told who reported them.")}
      </p>
    </section>
  `;
}

/** @param {Api["Account"]} me */
function newName({ username }) {
  const save = thenReload(async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const renamed = await api("PUT /v1/me/username", {}, { username: entries.text("username") });
    toast(t("You are now {name}.", { name: renamed.username }));
  });
  return html`<section class="card">
    <h2>${t("Choose a new name")}</h2>
    <p>${t("For now you are {name}. You can choose another name, once.", { name: username })}</p>
    ${form(input(t("New username"), "username"), t("Take this name"), save)}
  </section>`;
}
