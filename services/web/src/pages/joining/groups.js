// The list of one's groups.

import { andBack } from "../../api/addresses.js";
import { listing } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { moreButton } from "../../ui/buttons.js";
import { failurePage } from "../../ui/failure-page.js";
import { form, input } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tn } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { html, nothing } from "../../ui/view.js";
import { listed } from "../../ui/words.js";
import { card } from "../competitions/frame.js";

/** @returns {Promise<Page>} */
export async function openGroups() {
  if (!account()) return failurePage(401);
  const groups = await listing("GET /v1/groups", {});
  return {
    title: t("Groups"),
    view: () => html`
      <div class="narrow stack">
        <h1>${t("Groups")}</h1>
        ${groupRows(groups, t("You are in no group."))}
        ${account()?.kid ? nothing : card(t("Start a group"), starting())}
      </div>
    `,
  };
}

/** @param {import("../../api/listing.js").Listing<Api["GroupView"]>} groups @param {string} ifEmpty */
export function groupRows(groups, ifEmpty) {
  const row = (/** @type {Api["GroupView"]} */ group) => html`
    <a class="row" href="/groups/${group.id}">
      ${lines(html`<bdi>${group.name}</bdi>`, aboutGroup(group))}
      ${group.role === "invited" ? html`<span class="pill bright">${t("Invited")}</span>` : nothing}
    </a>
  `;
  return [rows(groups.items, row, ifEmpty), moreButton(groups)];
}

/** @param {Api["GroupView"]} group */
export function aboutGroup({ member_count, leaders }) {
  const led = leaders.length ? t("led by {names}", { names: listed(leaders) }) : t("no leader");
  return `${tn("{count} member", "{count} members", member_count)} · ${led}`;
}

function starting() {
  const about = html`<p class="faint">
    ${t("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;
  if (account()?.guest)
    return html`${about}
      <div class="actions">
        <a class="button primary" href=${andBack("/sign-up")}>${t("Sign up first")}</a>
      </div>`;
  async function create(/** @type {import("../../ui/forms.js").Entries} */ entries) {
    const { id } = await api("POST /v1/groups", {}, { name: entries.text("name") });
    await navigate(`/groups/${id}`);
  }
  return [about, form(input(t("Its name"), "name"), t("Create"), create, { kind: "inline" })];
}
