// An account, as staff see it: what can be done to it, its roles, and its history.

import { playerPage } from "../../api/addresses.js";
import { listing } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, changeButton, moreButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { facts, rows } from "../../ui/lists.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { date } from "../../ui/words.js";
import { card, foldedCard } from "../competitions/frame.js";
import { kidModeButton } from "./kid-mode.js";
import { accountPage, reportCards } from "./report-card.js";
import { sanctionRow } from "./sanction-words.js";
import { mayActOn, sanctionButtons } from "./sanctions.js";

/** @typedef {Api["ListedAccount"]} Listed */

/** @param {string} name */
export async function openOneAccount(name) {
  const listed = await api("GET /v1/admin/accounts/{username}", { username: name });
  const { username } = listed;
  // After a rename.
  if (username !== name) history.replaceState(history.state, "", accountPage(username));
  const [sanctions, ...reports] = await Promise.all([
    listing("GET /v1/admin/accounts/{username}/sanctions", { username }),
    listing("GET /v1/admin/reports", { username, status: "open", limit: 20 }),
    listing("GET /v1/admin/reports", { username, status: "closed", limit: 5 }),
  ]);
  const mayAct = mayActOn(listed.id, listed.admin || listed.moderator);
  return () => html`
    <section class="card">
      <div class="actions">
        <h2><bdi>${username}</bdi></h2>
        ${marksOf(listed)}
      </div>
      ${particulars(listed)}
      <div class="actions">
        <a href=${playerPage(username)}>${t("Profile")}</a>
        ${account()?.admin ? html`<a href="/admin/audit-log?${new URLSearchParams({ about: username })}">${t("In the audit log")}</a>` : nothing}
      </div>
    </section>
    ${mayAct ? card(t("Actions"), actions(listed, sanctions.items)) : nothing}
    ${account()?.admin && !listed.guest ? card(t("Roles"), roles(listed)) : nothing}
    ${account()?.admin && !listed.guest ? lostPassword() : nothing}
    <h2>${t("Sanctions")}</h2>
    ${rows(sanctions.items, onFile, t("None."))} ${moreButton(sanctions)}
    <h2>${t("Reports")}</h2>
    ${reports.some(({ items }) => items.length) ? nothing : html`<p class="empty">${t("None.")}</p>`}
    ${reports.map((list) => [reportCards(list.items), moreButton(list)])}
  `;
}

/** @param {Listed} listed */
export function marksOf({ admin, moderator, kid, bot, suspended, muted, open_reports }) {
  const pills = (/** @type {unknown[]} */ all, kind = "") =>
    all.filter(Boolean).map((words) => html`<span class="pill ${kind}">${words}</span>`);
  const reported = open_reports && tn("{count} open report", "{count} open reports", open_reports);
  return [
    pills([
      admin && t("Admin"),
      moderator && t("Moderator"),
      kid && t("Kid mode"),
      bot && t("Program"),
    ]),
    pills([suspended && t("Suspended"), muted && t("Muted"), reported], "bright"),
  ];
}

/** @param {Listed} listed */
const particulars = ({ created_at, email_verified, second_factor }) =>
  facts([
    [t("Here since"), date(created_at)],
    [t("Confirmed email address"), email_verified ? t("Yes") : t("No")],
    [t("Second factor"), second_factor ? t("On") : t("Off")],
  ]);

const lostPassword = () =>
  foldedCard(
    t("A lost password"),
    html`
      <p>
        ${t("If a group made this account, open that group, tap the name, and press New password.")}
      </p>
      <p>
        ${t("For any other, run “./run admin reset-password NAME --reason forgotten” on the server's own computer, with the same --data as the server. It prints a new one.")}
      </p>
      <a href="/admin/groups">${t("Find the group")}</a>
    `,
  );

/** @param {Api["SanctionOnFile"]} sanction */
const onFile = (sanction) =>
  sanctionRow(sanction, [
    sanction.by_username ? t("By {name}", { name: sanction.by_username }) : "",
    sanction.reason ? t("Note: {note}", { note: sanction.reason }) : "",
  ]);

/** @param {Listed} listed @param {Api["SanctionOnFile"][]} sanctions */
function actions({ username, admin, guest, suspended, muted }, sanctions) {
  const whom = { username };
  const isDoomed = sanctions.some(({ kind, in_force }) => kind === "deletion" && in_force);
  const lift = isDoomed ? t("Undo the deletion") : t("Lift the suspension");
  const without = [...(admin ? ["suspension", "deletion"] : []), ...(guest ? ["rename"] : [])];
  const impose = (/** @type {Api["NewSanction"]} */ order) =>
    api("POST /v1/admin/accounts/{username}/sanctions", whom, order);
  return html`<div class="actions">
    ${suspended ? changeButton(lift, () => api("DELETE /v1/admin/suspensions/{username}", whom), { kind: "primary" }) : nothing}
    ${muted ? changeButton(t("Unmute"), () => api("DELETE /v1/admin/accounts/{username}/mute", whom), { kind: "primary" }) : nothing}
    ${sanctionButtons(username, impose, { without })}
  </div>`;
}

/** Each switch of what an account is has its button here. @param {Listed} listed */
function roles({ username, admin, moderator, kid, bot, suspended }) {
  const whom = { username };
  /** @param {string} yes @param {string} text @param {() => Promise<unknown>} change */
  const switching = (yes, text, change) =>
    button(yes, () => ask({ title: username, text, yes, kind: "primary" }, thenReload(change)));
  /** @param {Parameters<typeof switching>} choice */
  const promoting = (...choice) => (kid || suspended ? nothing : switching(...choice));
  return html`<div class="actions">
    ${
      moderator
        ? switching(
            t("Take away the moderator's role"),
            t("They will no longer deal with reports."),
            () => api("DELETE /v1/admin/moderators/{username}", whom),
          )
        : promoting(
            t("Make a moderator"),
            t("A moderator reads reports, and can warn, mute, rename, suspend and delete players."),
            () => api("PUT /v1/admin/moderators/{username}", whom),
          )
    }
    ${
      admin
        ? switching(
            t("Take away the admin's role"),
            t("They will no longer run this server."),
            () => api("DELETE /v1/admin/admins/{username}", whom),
          )
        : promoting(
            t("Make an admin"),
            t("An admin can do all that you can, and can take your own role away."),
            () => api("PUT /v1/admin/admins/{username}", whom),
          )
    }
    ${admin || moderator || bot ? nothing : kidModeButton({ username, kid })}
  </div>`;
}
