// Where an app sends a browser, to be sent back with a code.

import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { consentPage, question, signInFirst } from "./consent.js";

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openAuthorization({ signal }) {
  if (!account()) return signInFirst();
  const query = location.search.slice(1);
  const { consent, unsound } = await api("POST /v1/oauth/authorization-checks", {}, { query });
  if (!consent) return consentPage(t("This app's request is faulty"), () => explained(unsound));
  let isAnswered = false;
  const answer = async (/** @type {boolean} */ allow) => {
    const { redirect_to } = await api("POST /v1/oauth/authorizations", {}, { query, allow });
    isAnswered = true;
    location.replace(redirect_to);
  };
  const whereTo = consent.site
    ? t("This lets in the website {site}.", { site: consent.site })
    : t("This lets in a program on this device. Go on only if you have just opened it yourself.");
  const asking = question(consent, whereTo, answer, signal);
  // The page stays when a phone opens the app.
  const done = html`<p role="status">${t("You can go back to the app now.")}</p>`;
  return consentPage(t("Connect an app"), () => (isAnswered ? done : asking()));
}

/** It never leaves by itself, or any link to this server could lead anywhere. @param {Api["UnsoundRequest"] | null} unsound */
const explained = (unsound) => html`
  <p>${t("Nothing has been shared. If the app's author asks, this is what went wrong:")}</p>
  <p class="note" lang="en"><code>${unsound?.error}</code> ${unsound?.error_description}</p>
  ${
    unsound?.redirect_to
      ? html`<div class="actions">
          <a class="button" href=${unsound.redirect_to}>${t("Back to the app")}</a>
        </div>`
      : nothing
  }
`;
