// Letting in an app that runs elsewhere, and shows a code.

import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { form, input } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { consentPage, question, signInFirst } from "./consent.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openDeviceApproval({ query, signal }) {
  if (!account()) return signInFirst();
  const lookUp = async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const user_code = entries.text("user_code");
    const consent = await api("POST /v1/oauth/device-checks", {}, { user_code });
    const answer = async (/** @type {boolean} */ allow) => {
      await api("POST /v1/oauth/device-approvals", {}, { user_code, allow });
      const outcome = allow ? t("You can go back to the app now.") : t("The app was not let in.");
      step = () => html`<p role="status">${outcome}</p>`;
    };
    const whereTo = t(
      "This lets in whoever has the code {code}. Go on only if you have just asked the app for it yourself.",
      { code: user_code.toUpperCase() },
    );
    step = question(consent, whereTo, answer, signal);
  };
  // A code from a link is only filled in, so that the person compares it with their screen.
  const field = input(t("The code that the app shows"), "user_code", {
    value: query.get("user_code"),
  });
  /** @type {() => View} */
  let step = () => form(field, t("Go on"), lookUp);
  return consentPage(t("Connect an app"), () => step());
}
