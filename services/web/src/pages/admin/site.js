// The site's name, who may join it, and its terms and privacy notice.

import { api } from "../../api/requests.js";
import { refreshServer } from "../../api/server.js";
import { button, thenReload } from "../../ui/buttons.js";
import { form, textArea } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { DOCUMENTS } from "../about.js";
import { draftOf } from "./drafts.js";
import { doorFields, doorsIn, nameFields, namesIn, saveSite } from "./site-fields.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

export async function openSite() {
  const site = await refreshServer();
  const written = await Promise.all(
    site.documents.map((document) => api("GET /v1/server/documents/{document}", { document })),
  );
  const texts = Object.fromEntries(written.map(({ name, text }) => [name, text]));
  const save = thenReload(async (/** @type {Entries} */ entries) => {
    await saveSite(site, { ...namesIn(entries), ...doorsIn(entries) });
    toast(t("Saved."));
  });
  const editors = Object.keys(DOCUMENTS).map((name) => editor(name, texts[name] ?? "", site));
  return () => html`
    <div class="columns">
      <section class="card">
        <h2>${t("Name, and who may join")}</h2>
        ${form([nameFields(site), doorFields(site)], t("Save"), save)}
      </section>
      <div class="stack">${editors.map((view) => view())}</div>
    </div>
  `;
}

/** @param {string} document @param {string} saved @param {Api["Server"]} site */
function editor(document, saved, site) {
  let text = saved;
  const save = thenReload(async (/** @type {Entries} */ entries) => {
    await api("PUT /v1/admin/documents/{document}", { document }, { text: entries.text("text") });
    toast(t("Saved."));
  });
  const draft = button(t("Start from a draft"), () => (text = draftOf(document, site)));
  return () => html`
    <section class="card long-text">
      <h2>${DOCUMENTS[document]}</h2>
      <p class="faint">
        ${t("Plain text, linked from the foot of every page. Leave it empty to have none.")}
      </p>
      ${form(textArea(DOCUMENTS[document], "text", text), t("Publish"), save, { button: "", beside: text ? nothing : draft })}
    </section>
  `;
}
