import { everyItem } from "../../api/listing.js";
import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { isChild } from "../../api/session.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { form, input, textArea } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tx } from "../../ui/messages.js";
import { copyable } from "../../ui/sharing.js";
import { html, nothing } from "../../ui/view.js";
import { lastUse, scopesInWords } from "./tokens.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

export async function appsSection() {
  const [connected, own] = await Promise.all([
    everyItem("GET /v1/me/connected-apps", {}),
    everyItem("GET /v1/me/apps", {}),
  ]);
  const link = (/** @type {string} */ words) => html`<a href="/device">${words}</a>`;
  return () => html`
    <section class="card" aria-label=${t("Connected apps")}>
      <h2>${t("Connected apps")}</h2>
      ${rows(connected, connectedRow, t("No app can use your account."))}
      <p class="faint">${tx("Does an app show you a code? <link>Enter it</link>", { link })}</p>
    </section>
    ${isChild() ? nothing : ownApps(own)}
  `;
}

/** @param {Api["ConnectedApp"]} connected */
function connectedRow(connected) {
  const { client_id, name, owner } = connected.app;
  const details = [
    owner && t("Registered by {name}", { name: owner }),
    scopesInWords(connected.scopes),
    lastUse(connected),
  ];
  const disconnect = () => api("DELETE /v1/me/connected-apps/{client_id}", { client_id });
  const question = {
    title: t("Disconnect {name}?", { name }),
    text: t("It is signed out on every device, and gets no more of your notifications."),
    yes: t("Disconnect"),
  };
  const looks = { kind: "small", label: t("Disconnect {name}", { name }) };
  return html`<div class="row">
    ${lines(name, details.filter(Boolean).join(" · "))}
    ${button(t("Disconnect"), () => ask(question, thenReload(disconnect)), looks)}
  </div>`;
}

/** @param {Api["App"][]} apps */
function ownApps(apps) {
  const register = thenReload(async (/** @type {Entries} */ entries) => {
    await withAddresses(entries, (redirect_uris) =>
      api("POST /v1/me/apps", {}, { name: entries.text("name"), redirect_uris }),
    );
    entries.clear();
  });
  return html`
    <section class="card" aria-label=${t("Apps that you write")}>
      <h2>${t("Apps that you write")}</h2>
      <p class="faint">
        ${t("Register one to get its client ID. It then signs people in by OAuth. One for a terminal or a television needs no redirect address.")}
      </p>
      ${apps.length ? rows(apps, ownRow, "") : nothing}
      ${form([input(t("Name"), "name"), addressesField([])], t("Register app"), register)}
    </section>
  `;
}

/** @param {Api["App"]} app */
function ownRow({ client_id, name, redirect_uris }) {
  const change = (/** @type {Entries} */ entries) =>
    withAddresses(entries, (typed) =>
      api("PATCH /v1/me/apps/{client_id}", { client_id }, { redirect_uris: typed }),
    );
  const changing = {
    title: name,
    text: t("A browser is sent back only to one of these."),
    fields: addressesField(redirect_uris),
    yes: t("Save"),
    kind: "primary",
  };
  const remove = () => api("DELETE /v1/me/apps/{client_id}", { client_id });
  const removing = {
    title: t("Delete {name}?", { name }),
    text: t("Everyone who uses it is signed out of it. This cannot be undone."),
    yes: t("Delete"),
  };
  return html`<div class="row own-app">
    ${lines(name, redirect_uris.join(" · "))}
    ${copyable(t("Client ID of {name}", { name }), client_id)}
    <div class="actions">
      ${button(t("Change"), () => ask(changing, thenReload(change)), { kind: "small", label: t("Change {name}", { name }) })}
      ${button(t("Delete"), () => ask(removing, thenReload(remove)), { kind: "small", label: t("Delete {name}", { name }) })}
    </div>
  </div>`;
}

/** @param {string[]} addresses */
const addressesField = (addresses) =>
  textArea(t("Redirect addresses, one on each line"), "redirect_uris", addresses.join("\n"));

/** A fault in any line shows at the one field. @param {Entries} entries @param {(addresses: string[]) => Promise<unknown>} send */
async function withAddresses(entries, send) {
  try {
    await send(entries.text("redirect_uris").match(/\S+/g) ?? []);
  } catch (error) {
    const faults = error instanceof Refusal ? error.faults : {};
    for (const [path, fault] of Object.entries(faults)) {
      delete faults[path];
      faults[path.split(".")[0]] = fault;
    }
    throw error;
  }
}
