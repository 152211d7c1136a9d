// What can be done about a report. Each choice also closes it.

import { api } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { atLeastOne, checkbox, input } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { mayActOn, sanctionButtons, wordsFields, wordsIn } from "./sanctions.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/** @typedef {Api["Report"]} Report */

const LONGEST_LABEL = 80;

/** @param {Report} report @param {Api["ReportDecision"]} decision */
const close = ({ id }, decision) =>
  api("POST /v1/admin/reports/{report_id}/close", { report_id: id }, decision);

/** @param {Report} report */
export function decisions(report) {
  const { account_id, current_username: name, is_staff } = report;
  const mayAct = mayActOn(account_id, is_staff);
  // A deleted account's messages have gone with it, but not what it wrote for a competition.
  const removable = mayAct ? [...(name ? messageBoxes(report) : []), ...wordingBoxes(report)] : [];
  const fields = removable.length
    ? html`<fieldset>
        <legend>${t("Also remove")}</legend>
        ${removable}
      </fieldset>`
    : nothing;
  const impose = (/** @type {Api["NewSanction"]} */ order, /** @type {Entries} */ entries) =>
    close(report, { outcome: "upheld", ...order, ...removalsIn(entries) });
  return html`<div class="actions">
    ${removable.length ? removeButton(report, removable) : nothing}
    ${name && mayAct ? sanctionButtons(name, impose, { fields }) : nothing} ${closeButton(report)}
  </div>`;
}

/** @param {Report} report */
const messageBoxes = ({ messages, account_id }) =>
  messages
    .filter((message) => message.account_id === account_id)
    .map(({ game_id, id, text, reported }) =>
      checkbox([...text].slice(0, LONGEST_LABEL).join(""), "remove", {
        value: `${game_id}/${id}`,
        on: reported,
      }),
    );

/** @param {Report} report */
function wordingBoxes({ competition }) {
  if (!competition) return [];
  const parts = [
    ["name", t("Its name"), competition.name],
    ["description", t("Its description"), competition.description],
    ["announcements", t("All their messages to its members"), competition.announcements[0]],
  ];
  return parts.flatMap(([value, label, text]) => (text ? checkbox(label, "clear", { value }) : []));
}

/** @param {Entries} entries */
const removalsIn = (entries) => ({
  remove_messages: entries.all("remove").map((value) => {
    const [game_id, id] = value.split("/");
    return { game_id, id };
  }),
  clear: /** @type {Api["Clearing"]["clear"]} */ (entries.all("clear")),
});

/** @param {Report} report @param {View} boxes */
function removeButton(report, boxes) {
  const question = {
    title: t("Remove what they wrote?"),
    text: t("It goes for everyone. This report keeps its copy."),
    yes: t("Remove"),
    fields: [atLeastOne(t("What to remove"), boxes), wordsFields()],
  };
  const remove = thenReload(async (/** @type {Entries} */ entries) => {
    await close(report, { outcome: "upheld", ...wordsIn(entries), ...removalsIn(entries) });
    toast(t("It is removed, and the report is closed."));
  });
  return button(t("Remove text"), () => ask(question, remove));
}

/** @param {Report} report */
function closeButton(report) {
  const question = {
    title: t("Close this report?"),
    text: t("Nothing is done to the player. The reporter hears that it has been read."),
    yes: t("Close report"),
    fields: [
      checkbox(t("It has been dealt with in another way"), "upheld", {
        hint: t("The reporter then hears that it was acted on."),
      }),
      input(t("Note for staff (optional)"), "reason", { optional: true }),
    ],
    kind: "primary",
  };
  const dismiss = thenReload(async (/** @type {Entries} */ entries) => {
    const outcome = entries.isOn("upheld") ? "upheld" : "dismissed";
    await close(report, { outcome, reason: entries.text("reason") || undefined });
    toast(t("The report is closed."));
  });
  return button(t("No action"), () => ask(question, dismiss));
}
