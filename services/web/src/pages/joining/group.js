// A group's page, for its members, its leaders and admins.

import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { server } from "../../api/server.js";
import { account } from "../../api/session.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { failurePage } from "../../ui/failure-page.js";
import { checkbox, form, input } from "../../ui/forms.js";
import { rows } from "../../ui/lists.js";
import { language, t } from "../../ui/messages.js";
import { navigate, reloadNowAndThen } from "../../ui/router.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { adminsNote, card, foldedCard } from "../competitions/frame.js";
import { isClosedToMe, readBringingIn } from "./bringing-in.js";
import { readGroupEntry } from "./group-entry.js";
import { memberRow, remove } from "./group-members.js";
import { aboutGroup } from "./groups.js";
import { readEntrance, showCard } from "./printing.js";

/** @typedef {Api["GroupView"]} Group */
/** @typedef {import("../../ui/forms.js").Entries} Entries */

const INLINE = { kind: "inline", button: "" };
const NAMES = new Intl.Collator(language, { numeric: true });

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openGroup({ params: { id }, signal }) {
  if (!account()) return failurePage(401);
  const group = await api("GET /v1/groups/{group_id}", { group_id: id });
  const body = await (group.role === "invited" ? () => invited(group) : readInside(group));
  reloadNowAndThen(signal);
  const isWide = group.role !== "invited" && runs(group);
  return {
    title: group.name,
    view: () => html`
      <div class="stack ${isWide ? "" : "narrow"}">
        <header class="lines">
          <h1><bdi>${group.name}</bdi></h1>
          <p class="faint"><a href="/groups">${t("Groups")}</a> · ${aboutGroup(group)}</p>
        </header>
        ${body()}
      </div>
    `,
  };
}

/** @param {Group} group */
const runs = ({ role }) => role === "leader" || Boolean(account()?.admin);

/** @param {Group} group @returns {Promise<() => View>} */
async function readInside(group) {
  const [members, entrance, bringingIn, entry, site] = await Promise.all([
    everyItem("GET /v1/groups/{group_id}/members", { group_id: group.id }),
    runs(group) ? readEntrance() : null,
    runs(group) ? readBringingIn({ to: "group", to_id: group.id }) : null,
    group.role === "leader" ? readGroupEntry(group.id) : null,
    server(),
  ]);
  const leads = (/** @type {Api["GroupMember"]} */ { role }) => Number(role === "leader");
  members.sort((a, b) => leads(b) - leads(a) || NAMES.compare(a.username, b.username));
  const list = () => rows(members, (member) => memberRow(group, member, entrance), t("Nobody."));
  if (!entrance) return () => [list(), html`<div class="actions">${leaveButton(group)}</div>`];
  return () => html`
    ${group.role === "leader" ? nothing : adminsNote()}
    <div class="columns">
      <div class="stack">${members.length > 1 ? entry?.(members) : nothing} ${list()}</div>
      <div class="stack">
        ${isClosedToMe(site) || group.role !== "leader" ? nothing : card(t("Add a child"), newWard(group, entrance))}
        ${bringingIn?.()} ${foldedCard(t("Invite by username"), inviting(group))}
        ${foldedCard(t("Rename, leave or delete"), upkeep(group))}
      </div>
    </div>
  `;
}

/** @param {Group} group */
const leave = ({ id }) =>
  remove({ group_id: id, account_id: account()?.id ?? "" }).then(() => navigate("/groups"));

/** @param {Group} group */
function invited(group) {
  const join = () => api("POST /v1/groups/{group_id}/join", { group_id: group.id });
  return html`
    <div class="card">
      <p>${t("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${changeButton(t("Join"), join, { kind: "primary" })}
        ${button(t("Decline"), () => leave(group))}
      </div>
    </div>
  `;
}

/** @param {Group} group */
function leaveButton(group) {
  if (!group.role || group.role === "in_care" || account()?.kid) return nothing;
  const question = {
    title: t("Leave this group?"),
    text: t("To come back, you need an invitation."),
    yes: t("Leave"),
  };
  return button(t("Leave the group"), () => ask(question, () => leave(group)));
}

/** @param {Group} group @param {import("./printing.js").Entrance} entrance */
function newWard({ id }, entrance) {
  async function make(/** @type {Entries} */ entries) {
    const wanted = { username: entries.text("username"), kid: entries.isOn("kid") };
    const made = await api("POST /v1/groups/{group_id}/wards", { group_id: id }, wanted);
    entries.clear();
    if (made.password) showCard(made, entrance);
    else toast(t("The account was made, but its card was lost. Give it a new password."));
  }
  const fields = [
    input(t("Their username"), "username", {
      hint: t("A first name or a nickname is best. They get a sign-in card, and need no email."),
    }),
    checkbox(t("Kid mode"), "kid", { on: true }),
  ];
  return form(fields, t("Make the account"), thenReload(make));
}

/** @param {Group} group */
function inviting({ id }) {
  async function invite(/** @type {Entries} */ entries) {
    const who = { username: entries.text("username") };
    await api("POST /v1/groups/{group_id}/invitations", { group_id: id }, who);
    entries.clear();
  }
  const hint = t("Once they have joined, you can make them a leader too.");
  const field = input(t("Invite a player"), "username", { hint });
  return form(field, t("Invite"), thenReload(invite), INLINE);
}

/** @param {Group} group */
function upkeep(group) {
  const where = { group_id: group.id };
  const rename = (/** @type {Entries} */ entries) =>
    api("PATCH /v1/groups/{group_id}", where, { name: entries.text("name") });
  const question = {
    title: t("Delete this group?"),
    text: t("Its links stop working. Its members keep their accounts."),
    yes: t("Delete the group"),
  };
  const deletion = () => api("DELETE /v1/groups/{group_id}", where).then(() => navigate("/groups"));
  return html`
    ${form(input(t("Its name"), "name", { value: group.name }), t("Rename"), thenReload(rename), INLINE)}
    <div class="actions">
      ${leaveButton(group)} ${button(question.yes, () => ask(question, deletion))}
    </div>
  `;
}
