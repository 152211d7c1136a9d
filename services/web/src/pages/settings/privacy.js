import { api } from "../../api/requests.js";
import { isChild } from "../../api/session.js";
import { thenReload } from "../../ui/buttons.js";
import { checkbox, form, select } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html } from "../../ui/view.js";
import { pair } from "../rule-fields.js";

const INVITERS = [
  pair("anyone", t("Anyone")),
  pair("groups", t("Only people in my groups")),
  pair("nobody", t("Nobody")),
];

export async function openPrivacy() {
  const shown = await api("GET /v1/me/privacy", {});
  const save = thenReload(async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const invitations = entries.text("invitations");
    const chat = entries.isOn("chat");
    // Only what was edited, so that an old page undoes nothing.
    const edits = {
      ...(invitations !== shown.invitations && { invitations }),
      ...(chat !== shown.chat && { chat }),
    };
    await api("PATCH /v1/me/privacy", {}, /** @type {Api["PrivacyChanges"]} */ (edits));
    toast(t("Saved."));
  });
  const fields = [
    select(t("Who may invite me"), "invitations", INVITERS.slice(isChild() ? 1 : 0), {
      value: shown.invitations,
      hint: t("To a game, a rematch, a ladder or a tournament. You can still join by yourself."),
    }),
    checkbox(t("Chat at tables"), "chat", {
      on: shown.chat,
      hint: t("With this off, you send no messages and see none."),
    }),
  ];
  return () => html`
    <section class="card">
      <h2>${t("Invitations and chat")}</h2>
      ${form(fields, t("Save"), save)}
    </section>
  `;
}

/** @param {Api["Privacy"]} privacy */
export const kidModeCard = ({ guardian_group_name: group }) => html`
  <section class="card" aria-label=${t("Kid mode")}>
    <h2>${t("Kid mode is on")}</h2>
    <p>
      ${t("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${group ? t("Only a leader of {group}, or whoever runs this site, can turn it off.", { group }) : t("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;
