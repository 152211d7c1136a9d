// The host's contact, terms and privacy notice.

import { api } from "../api/requests.js";
import { refreshServer } from "../api/server.js";
import { t } from "../ui/messages.js";
import { html, nothing } from "../ui/view.js";
import { date } from "../ui/words.js";

/** @type {Record<string, string>} */
export const DOCUMENTS = { terms: t("Terms of use"), privacy: t("Privacy notice") };

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openAbout({ params: { document } }) {
  if (document) return documentPage(await api("GET /v1/server/documents/{document}", { document }));
  const { name, contact, documents } = await refreshServer();
  const title = t("About {name}", { name });
  const links = documents.map(
    (one) => html`<a class="button" href="/about/${one}">${DOCUMENTS[one]}</a>`,
  );
  return {
    title,
    view: () => html`
      <section class="card narrow">
        <h1>${title}</h1>
        <h2>${t("Whom to write to")}</h2>
        <p class="written">${contact ? linked(contact) : t("The host has named nobody yet.")}</p>
        ${links.length ? html`<div class="actions">${links}</div>` : nothing}
      </section>
    `,
  };
}

/** Its email addresses become links, and the rest stays text. @param {string} contact */
const linked = (contact) =>
  contact
    .split(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/)
    .map((part, place) => (place % 2 ? html`<a href="mailto:${part}">${part}</a>` : part));

/** @param {Api["SiteDocument"]} written @returns {Page} */
const documentPage = ({ name, text, changed_at }) => ({
  title: DOCUMENTS[name],
  view: () => html`
    <section class="card narrow">
      <h1>${DOCUMENTS[name]}</h1>
      <p class="faint">${t("Last changed on {date}", { date: date(changed_at) })}</p>
      <p class="written" dir="auto">${text}</p>
    </section>
  `,
});
