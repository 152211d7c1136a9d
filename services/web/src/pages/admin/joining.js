// The admin's sections for invitations and groups.

import { listing } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { card } from "../competitions/frame.js";
import { groupRows } from "../joining/groups.js";
import { linkRows, newLinkForm } from "../joining/links.js";
import { importForm, importRows } from "../joining/new-import.js";
import { SERVER } from "../joining/places.js";

export async function openInvitations() {
  const [links, imports] = await Promise.all([
    listing("GET /v1/admin/invitation-links", {}),
    api("GET /v1/imports", SERVER),
  ]);
  const about = t("Whoever opens it can sign up, even while the server is closed to others.");
  const children = t("For children, import into a group, whose leaders can reset their passwords.");
  return () => html`
    <div class="columns">
      <div class="stack">
        ${card(t("A link to the server"), [html`<p class="faint">${about}</p>`, newLinkForm(SERVER)])}
        ${links.items.length ? card(t("Everyone's links"), linkRows(links, { named: true })) : nothing}
      </div>
      ${card(t("Import a list"), [importRows(imports.items), html`<p>${children}</p>`, importForm(SERVER)])}
    </div>
  `;
}

export async function openEveryGroup() {
  const groups = await listing("GET /v1/admin/groups", {});
  return () => html`
    ${groupRows(groups, t("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${t("Start a group")}</a></div>
  `;
}
