// The second factor, and what the moderators have done to this account.

import { api } from "../../api/requests.js";
import { refreshAccount } from "../../api/session.js";
import { rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { whomToAsk } from "../../ui/restrictions.js";
import { html, nothing } from "../../ui/view.js";
import { sanctionRow } from "../admin/sanction-words.js";
import { secondFactorCard } from "./second-factor.js";
import { usernameForm } from "./username.js";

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
  return html`<section class="card">
    <h2>${t("Choose a new name")}</h2>
    <p>${t("For now you are {name}. You can choose another name, once.", { name: username })}</p>
    ${usernameForm()}
  </section>`;
}
