// Whether the server is well, and what to do if not.

import { notificationOptions } from "../../api/catalogue.js";
import { api, pause } from "../../api/requests.js";
import { changeButton } from "../../ui/buttons.js";
import { facts, lines, rows } from "../../ui/lists.js";
import { language, t, tn } from "../../ui/messages.js";
import { reload, reloadNowAndThen } from "../../ui/router.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";
import { testMailForm } from "./test-mail.js";

const TIME_FOR_A_SMALL_BACKUP = 2000;

/** @type {Record<string, string>} */
const PARTS = {
  workers: t("Workers"),
  backups: t("Backups"),
  disk: t("Disk"),
  mail: t("Mail"),
  push: t("Push messages"),
  address: t("Address"),
};
/** @type {Record<string, string>} */
const STATUSES = { well: t("Well"), warning: t("Have a look"), failing: t("Failing") };

/** @param {Visit} visit */
export async function openHealth({ signal }) {
  const [{ findings, backups }, parked, { mail }] = await Promise.all([
    api("GET /v1/admin/health", {}),
    api("GET /v1/admin/parked-jobs", { limit: 20 }),
    notificationOptions(),
  ]);
  reloadNowAndThen(signal);
  /** @param {Api["Finding"]} finding */
  const remedies = ({ part, code }) => {
    if (part === "workers" && parked.items.length) return parkedJobs(parked.items);
    if (part === "backups" && code !== "off") return backupList(backups);
    return part === "mail" && mail === "sent" ? testMailForm(reload) : nothing;
  };
  const failing = findings.filter(({ status }) => status === "failing").length;
  return () => html`
    <p role="status">
      ${failing ? tn("{count} part of the server is failing.", "{count} parts of the server are failing.", failing) : t("Nothing is failing.")}
    </p>
    <div class="columns">${findings.map((finding) => card(finding, remedies(finding)))}</div>
  `;
}

/** @param {Api["Finding"]} finding @param {View} remedies */
const card = ({ part, status, summary, advice }, remedies) => html`
  <section class="card finding ${status}" aria-label=${PARTS[part] ?? part}>
    <header class="heading">
      <h2>${PARTS[part] ?? part}</h2>
      <span class="pill">${STATUSES[status]}</span>
    </header>
    <p>${summary}</p>
    ${advice ? html`<p class="faint">${advice}</p>` : nothing} ${remedies}
  </section>
`;

/** @param {Api["ParkedJob"][]} jobs */
const parkedJobs = (jobs) => html`
  ${rows(jobs, ({ key, last_error }) => html`<div class="row written">${lines(key, last_error ?? t("Its worker died."))}</div>`, "")}
  <div class="actions">
    ${changeButton(t("Try them again"), () => api("POST /v1/admin/parked-jobs/retry", {}, {}))}
  </div>
`;

/** @param {Api["BackupFile"][]} backups */
function backupList(backups) {
  const backUp = async () => {
    await api("POST /v1/admin/backups", {});
    toast(t("The backup will be listed here once it has been checked."));
    await pause(TIME_FOR_A_SMALL_BACKUP);
  };
  const size = (/** @type {number} */ bytes) =>
    Math.max(0.1, bytes / 1e6).toLocaleString(language, {
      style: "unit",
      unit: "megabyte",
      maximumFractionDigits: 1,
    });
  return html`
    ${facts(backups.slice(0, 10).map(({ made_at, bytes }) => [dateAndTime(made_at), size(bytes)]))}
    <div class="actions">${changeButton(t("Back up now"), backUp)}</div>
  `;
}
