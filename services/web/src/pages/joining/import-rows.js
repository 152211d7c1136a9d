// An import's rows: what each will do, and mending one.

import { api } from "../../api/requests.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { input } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";

/** @typedef {Api["ImportRow"]} Row */

/** @param {Api["ImportView"]} of @param {Row} row @param {boolean} mayChange */
export const importRow = (of, row, mayChange) => html`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${row.number}</span> <bdi>${row.name || t("No name")}</bdi></b>
      <small class=${row.plan === "problem" ? "fault" : nothing}>${planInWords(row)}</small>
    </span>
    ${mayChange ? html`<div class="actions">${choices(of, row)}</div>` : nothing}
  </div>
`;

/** @param {Row} row */
function planInWords({ plan, name, username, email, by_mail, detail }) {
  const way = by_mail ? t("A mail goes to {email}.", { email: email ?? "" }) : t("Gets a card.");
  const named = { username: username ?? "" };
  /** @type {Record<string, string>} */
  const words = {
    create: `${username === name ? t("A new account.") : t("A new account, as {username}.", named)} ${way}`,
    rename: `${t("That name is taken, so the new account is {username}.", named)} ${way}`,
    invite: t("Has an account, and is only invited."),
    member: t("Is in already. If this is someone else, change the name."),
    skip: t("Left out."),
    problem: detail ?? "",
  };
  return words[plan ?? ""] ?? "";
}

/** @param {Api["ImportView"]} of @param {Row} row */
function choices({ id, to }, { number, name, email, plan }) {
  const change = (/** @type {Api["ImportRowChanges"]} */ changes) =>
    api("PATCH /v1/imports/{import_id}/rows/{row}", { import_id: id, row: number }, changes);
  const looks = (/** @type {string} */ text) => ({
    kind: "small quiet",
    label: t("Row {number}: {text}", { number, text }),
  });
  const wish = (/** @type {string} */ text, /** @type {"create" | "invite" | "skip"} */ wish) =>
    changeButton(text, () => change({ wish }), looks(text));
  if (plan === "skip") return wish(t("Put back"), "create");
  const question = {
    title: t("Row {number}", { number }),
    text: t("The name becomes their username, which other players see."),
    yes: t("Save"),
    kind: "primary",
    fields: [
      input(t("Name"), "name", { value: name }),
      email ? input(t("Email"), "email", { value: email, optional: true }) : nothing,
    ],
  };
  const save = thenReload((/** @type {import("../../ui/forms.js").Entries} */ entries) =>
    change({ name: entries.text("name"), email: entries.text("email") }),
  );
  return [
    plan === "rename" && to !== "server" ? wish(t("It is theirs: invite"), "invite") : nothing,
    plan === "invite" ? wish(t("Not theirs: new account"), "create") : nothing,
    button(t("Change"), () => ask(question, save), looks(t("Change"))),
    wish(t("Leave out"), "skip"),
  ];
}
