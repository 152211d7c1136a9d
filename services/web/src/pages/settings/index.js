import { account, isChild } from "../../api/session.js";
import { failurePage } from "../../ui/failure-page.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { later } from "../on-demand.js";
import { openAccount } from "./account.js";
import { openNotifications } from "./notifications.js";
import { openPrivacy } from "./privacy.js";
import { openTokens } from "./tokens.js";
import { openVacation } from "./vacation.js";

/** @type {[path: string, name: string, open: (signal: AbortSignal) => Promise<() => View>][]} */
const SECTIONS = [
  ["account", t("Account"), openAccount],
  ["notifications", t("Notifications"), openNotifications],
  ["privacy", t("Privacy"), openPrivacy],
  ["safety", t("Safety"), async () => (await later()).safetySection()],
  ["vacation", t("Vacation"), openVacation],
  ["apps", t("Apps"), async () => (await later()).appsSection()],
  ["tokens", t("Tokens"), openTokens],
];

/** A child runs no programs. */
const sections = () => SECTIONS.filter(([path]) => path !== "tokens" || !isChild());

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openSettings({ params: { section = "account" }, signal }) {
  const [, title, open] = sections().find(([path]) => path === section) ?? [];
  if (!title || !open) return failurePage(404);
  if (!account()) return failurePage(401);
  const body = await open(signal);
  const tabs = sections().map(
    ([path, name]) =>
      html`<a href="/settings/${path}" aria-current=${path === section ? "page" : nothing}
        >${name}</a
      >`,
  );
  return {
    title,
    view: () => html`
      <div class="narrow stack">
        <h1>${t("Settings")}</h1>
        <nav class="tabs" aria-label=${t("Settings")}>
          ${tabs}<a href="/groups">${t("Groups")}</a>
        </nav>
        ${body()}
      </div>
    `,
  };
}
