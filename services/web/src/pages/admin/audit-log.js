import { listing } from "../../api/listing.js";
import { Refusal } from "../../api/refusals.js";
import { moreButton } from "../../ui/buttons.js";
import { form, input, select } from "../../ui/forms.js";
import { rows } from "../../ui/lists.js";
import { t, tc } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { html, nothing } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";
import { pair } from "../rule-fields.js";

/** @type {Record<string, string>} */
const DEEDS = {
  read_report: t("Read a report"),
  uphold_report: t("Acted on a report"),
  dismiss_report: t("Dismissed a report"),
  warn: t("Warned a player"),
  mute: t("Muted a player"),
  unmute: t("Ended a mute"),
  rename: t("Took a username away"),
  suspend: t("Suspended an account"),
  reinstate: t("Lifted a suspension"),
  delete_account: t("Set an account to be deleted"),
  remove_message: t("Removed a message"),
  clear_wording: t("Removed what an organiser wrote"),
  read_chat: t("Read a game's chat"),
  find_by_email: t("Found an account by its email address"),
  promote: t("Made an admin"),
  demote: t("Took away an admin's role"),
  name_moderator: t("Made a moderator"),
  drop_moderator: t("Took away a moderator's role"),
  reset_password: t("Reset a password"),
  clear_second_factor: t("Switched off a second factor"),
  end_game: t("Ended a game"),
  annul_game: t("Annulled a game"),
  change_ladder: t("Changed a ladder"),
  hand_over_ladder: t("Handed over a ladder"),
  delete_ladder: t("Deleted a ladder"),
  change_tournament: t("Changed a tournament"),
  hand_over_tournament: t("Handed over a tournament"),
  cancel_tournament: t("Cancelled a tournament"),
  change_site: t("Changed the site's settings"),
  change_document: t("Changed a document"),
  announce: t("Made an announcement"),
  end_announcement: t("Took an announcement down"),
  back_up: t("Asked for a backup"),
  send_test_mail: t("Sent a test mail"),
  set_kid_mode: t("Set kid mode"),
  lift_kid_mode: t("Lifted kid mode"),
  make_invitation: t("Made an invitation link"),
  revoke_invitation: t("Revoked an invitation link"),
  import_members: t("Imported members"),
  read_cards: t("Read sign-in cards"),
  change_group: t("Changed a group"),
  change_group_member: t("Changed a group's member"),
  delete_group: t("Deleted a group"),
  delete_ward: t("Deleted an account in a group's care"),
  change_words: t("Changed the list of words"),
  retry_job: t("Tried a parked job again"),
};
const ON_A_GAME = ["read_chat", "remove_message", "end_game", "annul_game"];
/** Or on a competition or the server, which the log can name. */
const ON_A_GROUP = [
  "make_invitation",
  "revoke_invitation",
  "import_members",
  "read_cards",
  "change_group",
];
/** @type {Record<string, string>} */
const SUBJECTS = { server: "", terms: t("Terms of use"), privacy: t("Privacy notice") };
const FILTERS = ["action", "by", "about"];

/** @param {(name: string) => string | null} valueOf Only those with a value are kept. */
const filtersFrom = (valueOf) =>
  Object.fromEntries(FILTERS.map((name) => [name, valueOf(name)]).filter(([, value]) => value));

/** @param {Visit} visit */
export async function openAuditLog({ query }) {
  const wanted = filtersFrom((name) => query.get(name));
  const log = await listing("GET /v1/admin/audit-log", wanted).catch((error) => {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
  });
  const deeds = [pair("", t("Anything")), ...Object.entries(DEEDS)];
  const fields = html`<div class="pair">
    ${select(t("What was done"), "action", deeds, { value: wanted.action ?? "" })}
    ${input(t("By (username)"), "by", { value: wanted.by, optional: true })}
    ${input(t("About (username)"), "about", { value: wanted.about, optional: true })}
  </div>`;
  const filter = (/** @type {import("../../ui/forms.js").Entries} */ entries) =>
    navigate(`/admin/audit-log?${new URLSearchParams(filtersFrom(entries.text))}`);
  return () => html`
    <details class="card" ?open=${Object.keys(wanted).length > 0}>
      <summary>${t("Filter")}</summary>
      ${form(fields, t("Show"), filter, { button: "" })}
    </details>
    ${log ? [rows(log.items, row, t("Nothing like that has been done.")), moreButton(log)] : html`<p class="empty">${t("Nobody has that username. Check its spelling.")}</p>`}
  `;
}

/** @param {Api["AuditEntry"]} entry */
function row({ action, admin_username, subject, subject_name, subject_username, reason, at }) {
  const game = ON_A_GAME.includes(action) && subject.split("/")[0];
  const group =
    ON_A_GROUP.includes(action) && !subject_name && !subject_username && !(subject in SUBJECTS);
  const about =
    subject_name ?? subject_username ?? (game || group ? "" : (SUBJECTS[subject] ?? subject));
  const deed = DEEDS[action] ?? action.replaceAll("_", " ");
  return html`<div class="row">
    <span class="lines">
      <b>${about ? t("{deed}: {about}", { deed, about }) : deed}</b>
      ${reason ? html`<span class="said" dir="auto" .textContent=${reason}></span>` : nothing}
      <small><bdi>${admin_username ?? t("The host")}</bdi> · ${dateAndTime(at)}</small>
    </span>
    ${game ? html`<a href="/admin/games/${game}">${tc("one that is played", "Game")}</a>` : nothing}
    ${group ? html`<a href="/groups/${subject}">${t("Group")}</a>` : nothing}
  </div>`;
}
