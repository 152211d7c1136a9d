// What the host's settings mean for a visitor who has no account.

import { andBack } from "../api/addresses.js";
import { Refusal } from "../api/refusals.js";
import { knownServer, server } from "../api/server.js";
import { account, ensureAccount } from "../api/session.js";
import { t } from "../ui/messages.js";
import { navigate } from "../ui/router.js";
import { html, nothing } from "../ui/view.js";

/** Until it is known, pages take the server to be open. It has the last word anyway. */
export const learnWhoIsAdmitted = () => server().catch(() => null);

export const needsInvitation = () => (knownServer()?.registration ?? "open") !== "open";

export const mustSignIn = () =>
  !account() && (needsInvitation() || knownServer()?.guests === false);

/** @param {unknown} error @returns {error is Refusal} */
const isNotAdmitted = (error) =>
  error instanceof Refusal && ["registration_closed", "guests_off"].includes(error.code);

/** A newcomer becomes a guest or, where there are none, is led to sign in and come back. */
export async function ensurePlayer() {
  try {
    if (!mustSignIn()) return await ensureAccount();
  } catch (error) {
    if (!isNotAdmitted(error)) throw error;
  }
  await navigate(andBack("/sign-in"));
  // Not for people: it ends the work of the button that was pressed.
  throw new DOMException("", "AbortError");
}

export function contact() {
  const whom = knownServer()?.contact;
  return whom
    ? html`<p class="faint">${t("To ask, write to {contact}", { contact: whom })}</p>`
    : nothing;
}

export const invitationNeeded = () => html`
  <p>${t("New players need an invitation here. If you have a link or a QR code, open it.")}</p>
  ${contact()}
`;

/** In place of a button that would make the visitor a guest. */
export const waysIn = () => html`
  ${needsInvitation() ? invitationNeeded() : html`<p>${t("You need an account to play here.")}</p>`}
  <div class="actions">
    <a class="button primary" href=${andBack("/sign-in")}>${t("Sign in to play")}</a>
    ${needsInvitation() ? nothing : html`<a class="button" href=${andBack("/sign-up")}>${t("Sign up")}</a>`}
  </div>
`;
