// A group's members, and what its leaders can do with each.

import { api, send } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { input } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { lines } from "../../ui/lists.js";
import { t, tc } from "../../ui/messages.js";
import { saveFile } from "../../ui/sharing.js";
import { html, nothing } from "../../ui/view.js";
import { showCard } from "./printing.js";

/** @typedef {Api["GroupMember"]} Member */
/** @typedef {{group_id: string, account_id: string}} Where */

const SMALL = { kind: "small" };

/** @type {Record<string, string>} */
const ROLES = {
  in_care: t("In the group's care"),
  invited: t("Invited"),
  leader: t("Leader"),
  member: t("Member"),
};

/**
 * @param {Api["GroupView"]} group @param {Member} member
 * @param {import("./printing.js").Entrance | null} entrance Null for one who does not run it.
 */
export function memberRow(group, member, entrance) {
  const { account_id, username, role, care } = member;
  const kidMode = care && (care.kid ? t("kid mode is on") : t("kid mode is off"));
  const text = lines(
    html`<bdi>${username}</bdi>`,
    [ROLES[role], kidMode].filter(Boolean).join(" · "),
  );
  if (!entrance || account_id === account()?.id) return html`<div class="row">${text}</div>`;
  const where = { group_id: group.id, account_id };
  return html`
    <details class="group-member">
      <summary class="row">${text}${icon("chevron-right")}</summary>
      <div class="actions">
        ${care?.full ? fullCare(where, username, entrance, group.role === "leader") : nothing}
        ${care ? anyCare(where, username, care) : leading(where, role)} ${removal(where, member)}
      </div>
    </details>
  `;
}

/** @param {Where} where @param {Api["GroupMemberChanges"]} changes */
const change = (where, changes) =>
  api("PATCH /v1/groups/{group_id}/members/{account_id}", where, changes);

/** @param {Where} where */
export const remove = (where) => api("DELETE /v1/groups/{group_id}/members/{account_id}", where);

/**
 * @param {string} text @param {{title: string, text: string, fields?: View, kind?: string}} question
 * @param {(entries: import("../../ui/forms.js").Entries) => unknown} work
 */
const asking = (text, question, work) =>
  button(text, () => ask({ ...question, yes: text }, thenReload(work)), SMALL);

/** @param {Where} where @param {string} role */
function leading(where, role) {
  if (role === "invited") return nothing;
  if (role === "leader")
    return changeButton(t("No longer a leader"), () => change(where, { leader: false }), SMALL);
  const question = {
    title: t("Make them a leader?"),
    text: t("They can then do all that you can, with every account in the group's care too."),
    kind: "primary",
  };
  return asking(t("Make a leader"), question, () => change(where, { leader: true }));
}

/** @param {Where} where @param {Member} member */
function removal(where, { username, role, care }) {
  if (role === "invited")
    return changeButton(tc("an invitation", "Withdraw"), () => remove(where), SMALL);
  if (care?.kid) return nothing;
  const question = {
    title: t("Remove {username}?", { username }),
    text: care
      ? t("The account stays, and the group no longer looks after it.")
      : t("No link lets them back. Only an invitation by name does."),
  };
  return asking(t("Remove"), question, () => remove(where));
}

/** @param {Where} where @param {string} username @param {Api["Care"]} care */
function anyCare(where, username, { kid, other_groups }) {
  const question = {
    title: t("Switch kid mode off for {username}?", { username }),
    text: t("They can then chat, and play with anyone on this server."),
  };
  return [
    kid
      ? asking(t("Switch kid mode off"), question, () => change(where, { kid: false }))
      : changeButton(t("Switch kid mode on"), () => change(where, { kid: true }), SMALL),
    other_groups.map(({ id, name }) =>
      changeButton(
        t("Take out of {name}", { name }),
        () => remove({ ...where, group_id: id }),
        SMALL,
      ),
    ),
  ];
}

/**
 * @param {Where} where @param {string} username
 * @param {import("./printing.js").Entrance} entrance @param {boolean} isLeader
 */
function fullCare(where, username, entrance, isLeader) {
  const reset = {
    title: t("Give {username} a new password?", { username }),
    text: t("The old one stops working, and their devices are signed out. You get a new card."),
    kind: "primary",
    yes: t("New password"),
  };
  const giveCard = async () =>
    showCard(await api("POST /v1/groups/{group_id}/wards/{account_id}/password", where), entrance);
  const rename = {
    title: t("Rename {username}", { username }),
    text: t("They sign in with the new name, and the same password."),
    kind: "primary",
    fields: input(t("Username"), "username", { value: username }),
  };
  const deletion = {
    title: t("Delete the account of {username}?", { username }),
    text: t("It resigns its games and leaves its competitions. This cannot be undone."),
  };
  const download = () =>
    saveFile(send("GET /v1/groups/{group_id}/wards/{account_id}/export", where), "account.json");
  return [
    isLeader ? button(reset.yes, () => ask(reset, giveCard), SMALL) : nothing,
    asking(t("Rename"), rename, (entries) => change(where, { username: entries.text("username") })),
    isLeader ? button(t("Export"), download, SMALL) : nothing,
    asking(t("Delete"), deletion, () =>
      api("DELETE /v1/groups/{group_id}/wards/{account_id}", where),
    ),
  ];
}
