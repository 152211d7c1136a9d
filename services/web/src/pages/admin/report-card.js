// A report, with its evidence.

import { t, tn } from "../../ui/messages.js";
import { html, nothing, repeat } from "../../ui/view.js";
import { ago, date, dateAndTime } from "../../ui/words.js";
import { decisions } from "./deciding.js";

/** @typedef {Api["Report"]} Report */

const MOST_UNFOLDED = 6;

/** @param {string} username */
export const accountPage = (username) => `/admin/accounts/${encodeURIComponent(username)}`;

/** @param {Report[]} reports */
export const reportCards = (reports) => repeat(reports, ({ id }) => id, card);

/** @param {Report} report */
function card(report) {
  const { username, current_username: now, reporter_username, sealed_messages, outcome } = report;
  const name = html`<bdi>${username}</bdi>`;
  const sealed = tn(
    "{count} message is from a sealed game, and shows once its round ends.",
    "{count} messages are from a sealed game, and show once its round ends.",
    sealed_messages,
  );
  return html`
    <article class="card report-card" aria-label=${t("Report about {name}", { name: username })}>
      <div class="lines">
        <h3>${now ? html`<a href=${accountPage(now)}>${name}</a>` : name}</h3>
        <small>${historyOf(report)}</small>
      </div>
      <div class="lines">
        <small
          >${t("{name} reported, {time}:", { name: reporter_username ?? "", time: ago(report.created_at) })}</small
        >
        <b class="said" dir="auto" .textContent=${report.reason}></b>
      </div>
      ${report.competition ? wording(report.competition) : nothing} ${chat(report)}
      ${sealed_messages ? html`<p class="note">${sealed}</p>` : nothing}
      ${outcome ? html`<p>${endOf(report)}</p>` : decisions(report)}
      <small>
        ${outcome ? "" : t("Each of these also closes the report.")}
        ${t("This copy is kept until {date}.", { date: date(report.expires_at) })}
      </small>
    </article>
  `;
}

/** @param {Report} report */
const historyOf = ({ username, current_username: now, earlier_sanctions, other_reports }) =>
  [
    !now && t("Has deleted their account"),
    now && now !== username && t("Now called {name}", { name: now }),
    now && !earlier_sanctions && t("No sanctions so far"),
    earlier_sanctions && tn("{count} sanction", "{count} sanctions", earlier_sanctions),
    other_reports && tn("{count} other report", "{count} other reports", other_reports),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Report} report */
function endOf({ outcome, closed_by_username, closed_at }) {
  const closing = { name: closed_by_username ?? t("the host"), date: date(closed_at ?? "") };
  return outcome === "upheld"
    ? t("Acted on by {name}, on {date}.", closing)
    : t("Dismissed by {name}, on {date}.", closing);
}

/** @param {Api["CopiedCompetition"]} competition */
const wording = ({ id, kind, name, description, announcements }) => html`
  <div class="evidence">
    <p>
      <small>${kind === "ladder" ? t("Their ladder") : t("Their tournament")}</small>
      <a href="/${kind}s/${id}"><bdi>${name}</bdi></a>
    </p>
    ${[description, ...announcements].filter(Boolean).map((text) => html`<p class="said" dir="auto" .textContent=${text}></p>`)}
  </div>
`;

/** A long chat is folded, but for what was pointed at or else the player's latest. @param {Report} report */
function chat({ messages, account_id, competition, sealed_messages }) {
  const copied = (/** @type {Api["CopiedMessage"]} */ message) => html`
    <p
      class="${message.account_id === account_id ? "theirs" : ""} ${message.reported ? "pointed" : ""}"
    >
      <small>
        <bdi>${message.username}</bdi> · ${dateAndTime(message.at)}
        ${message.reported ? html`<span class="pill bright">${t("Reported")}</span>` : nothing}
      </small>
      <span class="said" dir="auto" .textContent=${message.text}></span>
    </p>
  `;
  const shown = (/** @type {typeof messages} */ some) =>
    some.length ? html`<div class="evidence">${some.map(copied)}</div>` : nothing;
  if (!messages.length)
    return competition || sealed_messages
      ? nothing
      : html`<p class="faint">${t("There is no chat to show.")}</p>`;
  if (messages.length <= MOST_UNFOLDED) return shown(messages);
  const pointed = messages.filter(({ reported }) => reported);
  const theirs = messages.filter((message) => message.account_id === account_id);
  return html`
    ${shown(pointed.length ? pointed : theirs.slice(-MOST_UNFOLDED))}
    <details>
      <summary>${tn("All {count} message", "All {count} messages", messages.length)}</summary>
      ${shown(messages)}
    </details>
  `;
}
