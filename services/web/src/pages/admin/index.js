// The pages of admins and moderators.

import { refreshAccount, account } from "../../api/session.js";
import { failurePage, noticePage } from "../../ui/failure-page.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/messages.js";
import { html, nothing, redraw } from "../../ui/view.js";
import { openAccounts } from "./accounts.js";
import { openAnnouncements } from "./announcements.js";
import { openAuditLog } from "./audit-log.js";
import { openCompetitions } from "./competitions.js";
import { openGames } from "./games.js";
import { openHealth } from "./health.js";
import { openReports } from "./reports.js";
import { openEveryGroup, openInvitations } from "./joining.js";
import { openSite } from "./site.js";
import { openWords } from "./words.js";

/** @typedef {(visit: Visit) => Promise<() => View>} OpenSection `params.item` may name one thing. */

/** @type {[path: string, name: string, role: "moderator" | "admin", open: OpenSection][]} */
const SECTIONS = [
  ["reports", t("Reports"), "moderator", openReports],
  ["accounts", t("Accounts"), "moderator", openAccounts],
  ["groups", t("Groups"), "admin", openEveryGroup],
  ["invitations", t("Invitations"), "admin", openInvitations],
  ["games", t("Games"), "moderator", openGames],
  ["competitions", t("Competitions"), "moderator", openCompetitions],
  ["announcements", t("Announcements"), "admin", openAnnouncements],
  ["words", t("Words"), "admin", openWords],
  ["site", t("Site"), "admin", openSite],
  ["health", t("Health"), "admin", openHealth],
  ["audit-log", t("Audit log"), "admin", openAuditLog],
];

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openAdmin(visit) {
  if (!account()) return failurePage(401);
  const me = await refreshAccount();
  const mine = SECTIONS.filter(([, , role]) => me.admin || me[role]);
  const { section = mine[0]?.[0] } = visit.params;
  const [, title, , open] = mine.find(([path]) => path === section) ?? [];
  if (section && !SECTIONS.some(([path]) => path === section)) return failurePage(404);
  if (!title || !open)
    return noticePage(t("Not for this account"), t("This page is for those who run the server."));
  const body = await open(visit);
  const tabs = mine.map(
    ([path, name]) =>
      html`<a href="/admin/${path}" aria-current=${path === section ? "page" : nothing}
        >${name}</a
      >`,
  );
  const heading = me.admin ? t("Admin") : t("Moderation");
  let isUnfolded = false;
  const toggle = () => {
    isUnfolded = !isUnfolded;
    redraw();
  };
  const unfolder = () => html`
    <button class="button unfolder" aria-expanded=${isUnfolded} @click=${toggle}>
      ${title}${icon("chevron-right")}
    </button>
  `;
  return {
    title,
    view: () => html`
      <div class="stack admin">
        <header class="heading">
          <h1>${heading}</h1>
          ${me.admin ? unfolder() : nothing}
        </header>
        <nav class="tabs" aria-label=${heading}>${tabs}</nav>
        ${body()}
      </div>
    `,
  };
}
