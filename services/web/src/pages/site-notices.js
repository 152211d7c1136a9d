// What the host has to say on every page: announcements above it, and small print below.

import { knownServer } from "../api/server.js";
import { account } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { iconButton } from "../ui/buttons.js";
import { t, tx } from "../ui/messages.js";
import { html, nothing } from "../ui/view.js";
import { secondsUntil } from "../ui/words.js";
import { languagePicker } from "./language.js";

const DISMISSED = "dismissed-announcements";

export const siteName = () => knownServer()?.name ?? t("Trunkline");

export function announcements() {
  const all = knownServer()?.announcements ?? [];
  const dismissed = (all.length && recall(DISMISSED)) || [];
  const dismiss = (/** @type {string} */ id) =>
    remember(DISMISSED, [id, ...dismissed].slice(0, 20));
  return all
    .filter(({ id, ends_at }) => !dismissed.includes(id) && secondsUntil(ends_at) > 0)
    .map(
      ({ id, text }) => html`
        <aside class="note announcement" aria-label=${t("Announcement")}>
          <span class="written" dir="auto">${text}</span>
          ${iconButton("x", t("Dismiss the announcement"), () => dismiss(id))}
        </aside>
      `,
    );
}

export function smallPrint() {
  const { contact, documents = [] } = knownServer() ?? {};
  const links = [
    contact && html`<a href="/about">${t("Contact")}</a>`,
    documents.includes("terms") && html`<a href="/about/terms">${t("Terms")}</a>`,
    documents.includes("privacy") && html`<a href="/about/privacy">${t("Privacy")}</a>`,
  ].filter(Boolean);
  return html`${account() ? nothing : html`<div class="language">${languagePicker()}</div>`}
  ${links.length ? html`<footer class="small-print">${links}</footer>` : nothing}`;
}

/** The links open apart, so that the form keeps what was typed. */
export function acceptedBySigningUp() {
  const written = knownServer()?.documents ?? [];
  const linkTo = (/** @type {string} */ name) => ({
    link: (/** @type {string} */ words) =>
      html`<a href="/about/${name}" target="_blank">${words}</a>`,
  });
  const terms = tx("By signing up you accept the <link>terms of use</link>.", linkTo("terms"));
  const privacy = tx("The <link>privacy notice</link> says what is kept.", linkTo("privacy"));
  if (!written.length) return nothing;
  return html`<p class="faint">
    ${written.includes("terms") ? terms : nothing}
    ${written.includes("privacy") ? privacy : nothing}
  </p>`;
}

export function staffLink() {
  const me = account();
  if (!me?.admin && !me?.moderator) return nothing;
  return html`<a class="button small staff-link" href="/admin"
    >${me.admin ? t("Admin") : t("Moderation")}</a
  >`;
}
