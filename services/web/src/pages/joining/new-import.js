// Handing in a list of members.

import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { checkbox, form, input, textArea } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tn } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { html, nothing } from "../../ui/view.js";
import { ago } from "../../ui/words.js";

const LARGEST_FILE = 2 * 1024 * 1024;

/** @type {Record<string, string>} */
const STAGES = { running: t("Being imported"), done: t("Imported") };

/** @param {import("./places.js").Place} place */
export function importForm(place) {
  async function send(/** @type {import("../../ui/forms.js").Entries} */ entries) {
    const file = /** @type {File} */ (entries.data.get("file"));
    if (file.size > LARGEST_FILE)
      throw unreadable(t("That file is too large. Remove the columns that are not needed."));
    const list = file.name ? { file: await inBase64(file) } : { text: entries.exact("text") };
    const request = { ...place, ...list, kid_mode: entries.isOn("kid_mode") };
    const { id } = await api("POST /v1/imports", {}, request).catch((error) => {
      // Only the server's own sentence names the row.
      throw error instanceof Refusal && error.errors.list
        ? unreadable(error.errors.list[0])
        : error;
    });
    await navigate(`/imports/${id}`);
  }
  const asChildren = checkbox(t("They are children"), "kid_mode", {
    on: true,
    hint: t("Their accounts start in kid mode, and each gets a sign-in card and no mail."),
  });
  const fields = html`
    <p class="faint">
      ${t("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${input(t("A CSV file"), "file", { type: "file", optional: true, hint: t("In Excel, choose Save As, and then CSV.") })}
    ${textArea(t("Or paste the rows"), "text", "")} ${place.to === "group" ? asChildren : nothing}
  `;
  return form(fields, t("Preview the import"), send, { button: "" });
}

/** @param {Api["ImportView"][]} imports */
export function importRows(imports) {
  const row = (/** @type {Api["ImportView"]} */ { id, status, counts, created_at }) => html`
    <a class="row" href="/imports/${id}">
      ${lines(tn("A list of {count} person", "A list of {count} people", counts.rows), `${STAGES[status] ?? t("Not imported yet")} · ${ago(created_at)}`)}
    </a>
  `;
  return imports.length ? rows(imports, row, "") : nothing;
}

/** @param {string} detail */
const unreadable = (detail) => new Refusal({ status: 422, detail });

/** As bytes, so that the server can tell how its text is encoded. @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
