import { listing } from "../../api/listing.js";
import { news } from "../../api/news.js";
import { api } from "../../api/requests.js";
import { moreButton } from "../../ui/buttons.js";
import { t } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { html, nothing } from "../../ui/view.js";
import { reportCards } from "./report-card.js";

/** @param {Visit} visit */
export async function openReports({ query, signal }) {
  const status = query.get("status") === "closed" ? "closed" : "open";
  const [reports, factor] = await Promise.all([
    listing("GET /v1/admin/reports", { status, limit: 20 }),
    api("GET /v1/me/second-factor", {}),
  ]);
  news.whenAnyComes(reload, signal);
  const isOpen = status === "open";
  const urging = html`<p class="note">
    <span>${t("Protect this account with a second factor.")}</span>
    <a href="/settings/safety">${t("Set it up")}</a>
  </p>`;
  return () => html`
    ${factor.on_since ? nothing : urging}
    <div class="heading">
      <h2>${isOpen ? t("Open reports") : t("Closed reports")}</h2>
      <a href="/admin/reports${isOpen ? "?status=closed" : ""}"
        >${isOpen ? t("Show closed") : t("Show open")}</a
      >
    </div>
    ${reports.items.length ? reportCards(reports.items) : html`<p class="empty">${isOpen ? t("No report is waiting.") : t("None has been closed lately.")}</p>`}
    ${moreButton(reports)}
  `;
}
