// The page of an invitation link, for a newcomer, a guest, a member or a parent.

import { notificationOptions } from "../../api/catalogue.js";
import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { account, refreshAccount, signIn, signUp } from "../../api/session.js";
import { button, thenReload } from "../../ui/buttons.js";
import { noticePage } from "../../ui/failure-page.js";
import { atLeastOne, checkbox, form, password } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { navigate, reload } from "../../ui/router.js";
import { toast } from "../../ui/toasts.js";
import { html, keyed, nothing } from "../../ui/view.js";
import { contact, learnWhoIsAdmitted } from "../admittance.js";
import { card } from "../competitions/frame.js";
import { pastHurdles } from "../sign-in-hurdles.js";
import { emailField, newcomerIn, usernameField } from "../signing-in.js";
import { acceptedBySigningUp } from "../site-notices.js";
import { pageOfPlace } from "./places.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/** @typedef {Api["InvitationPreview"] & {code: string}} Invitation */

/** @type {Record<string, (names: {by: string}) => string>} */
const INVITES = {
  group: (names) => t("{by} invites you to this group.", names),
  ladder: (names) => t("{by} invites you to this ladder.", names),
  server: (names) => t("{by} invites you to play here.", names),
  tournament: (names) => t("{by} invites you to this tournament.", names),
};

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openInvitationLink({ params: { code } }) {
  const [found, { mail }] = await Promise.all([
    api("GET /v1/invitations/{invitation}", { invitation: code }).catch(ifRefused),
    notificationOptions(),
    learnWhoIsAdmitted(),
  ]);
  if (found instanceof Refusal) return noticePage(t("This link cannot be used"), found.message);
  const invitation = { ...found, code };
  let hasAnAccount = !invitation.admits_newcomers;
  function signedOut() {
    const other = hasAnAccount ? t("I am new here") : t("I have an account");
    const swap = button(other, () => (hasAnAccount = !hasAnAccount), { kind: "quiet" });
    const beside = invitation.admits_newcomers ? swap : nothing;
    return keyed(
      hasAnAccount,
      hasAnAccount ? signingIn(invitation, beside) : signingUp(invitation, mail, beside),
    );
  }
  return {
    title: t("An invitation"),
    tellsOfSigningOut: true,
    view: () => html`
      <div class="narrow slim stack">
        <h1><bdi>${invitation.name}</bdi></h1>
        <p>${INVITES[invitation.to]?.({ by: invitation.invited_by })}</p>
        ${invitation.wards.length ? card(t("Your children"), enrolling(invitation)) : nothing}
        <div class="card">
          ${invitation.for_children && !invitation.joined ? childrensNote() : nothing}
          ${account()?.guest === false ? signedIn(invitation) : signedOut()}
        </div>
      </div>
    `,
  };
}

/** @param {unknown} error */
function ifRefused(error) {
  if (error instanceof Refusal && [403, 404, 409].includes(error.status)) return error;
  throw error;
}

const childrensNote = () =>
  html`<p class="note">
    ${t("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;

/** @param {Invitation} invitation @param {string} mail @param {View} beside */
function signingUp(invitation, mail, beside) {
  async function submit(/** @type {Entries} */ entries) {
    await signUp({ ...newcomerIn(entries), invitation: invitation.code });
    await arrive(invitation);
  }
  const fields = html`
    ${account() ? html`<p class="faint">${t("Your games come with you.")}</p>` : nothing}
    ${usernameField()} ${password("new")} ${invitation.for_children ? nothing : emailField(mail)}
    ${acceptedBySigningUp()}
  `;
  return form(fields, t("Sign up and join"), submit, { beside, isCheckedByServer: true });
}

/** @param {Invitation} invitation @param {View} beside */
function signingIn(invitation, beside) {
  const submit = pastHurdles(async (entries, code) => {
    await signIn(entries.text("username"), entries.exact("password"), { bringsGames: true, code });
    try {
      const now = await api("GET /v1/invitations/{invitation}", { invitation: invitation.code });
      // A parent has a choice to make, and nobody goes into kid mode without being asked again.
      await (now.wards.length || now.for_children ? reload() : accept(invitation));
    } catch (error) {
      await reload();
      throw error;
    }
  });
  const onlyForMembers = html`
    <p>${t("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${contact()}
  `;
  const fields = [
    invitation.admits_newcomers ? nothing : onlyForMembers,
    usernameField(),
    password("current"),
  ];
  const text = invitation.for_children ? t("Sign in") : t("Sign in and join");
  return form(fields, text, submit, { beside });
}

/** @param {Invitation} invitation */
function signedIn(invitation) {
  const name = account()?.username ?? "";
  if (invitation.joined)
    return html`
      <p>${t("You are in already, as {name}.", { name })}</p>
      <div class="actions">
        <a class="button primary" href=${pageOfPlace(invitation)}>${t("Go on")}</a>
      </div>
    `;
  const who = html`<p>${t("You are signed in as {name}.", { name })}</p>`;
  if (!invitation.for_children) {
    const text = invitation.wards.length ? t("Join myself") : t("Join");
    return form(who, text, () => accept(invitation));
  }
  const confirm = (/** @type {Entries} */ entries) => accept(invitation, entries.exact("password"));
  return form([who, password("current")], t("Put this account in kid mode"), confirm);
}

/** @param {Invitation} invitation */
function enrolling({ code, wards }) {
  async function enrol(/** @type {Entries} */ entries) {
    const chosen = { account_ids: entries.all("account_ids") };
    await api("POST /v1/invitations/{invitation}/enrol", { invitation: code }, chosen);
    toast(t("They are enrolled."));
    entries.clear();
  }
  const ticks = wards.map((ward) =>
    checkbox(ward.username, "account_ids", { value: ward.account_id }),
  );
  return form(atLeastOne(t("Who should join?"), ticks), t("Enrol them"), thenReload(enrol));
}

/** @param {Invitation} invitation @param {string} [password] */
async function accept(invitation, password) {
  const where = { invitation: invitation.code };
  await api("POST /v1/invitations/{invitation}/accept", where, { password });
  if (invitation.for_children) await refreshAccount();
  await arrive(invitation);
}

/** It takes the link's place in the history, for whoever next uses the device. @param {Invitation} invitation */
const arrive = (invitation) => navigate(pageOfPlace(invitation), { replace: true });
