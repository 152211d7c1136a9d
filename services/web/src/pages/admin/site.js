import { api } from "../../api/requests.js";
import { thenReload } from "../../ui/buttons.js";
import { form, input } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";

export async function openSite() {
  const site = await api("GET /v1/server", {});
  const save = thenReload((/** @type {import("../../ui/forms.js").Entries} */ entries) =>
    api("PATCH /v1/admin/site", {}, { name: entries.text("name") }),
  );
  const name = input(t("Name"), "name", { value: site.name });
  return () => html`<section class="card">${form(name, t("Save"), save)}</section>`;
}
