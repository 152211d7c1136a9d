// Sending a test mail, and waiting to hear what became of it.

import { api, pause } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { form, input } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { html, nothing, redraw } from "../../ui/view.js";

const ASKED_EVERY = 1000;
const MOST_ASKS = 90;

/** @type {Api["MailTrial"] | null} It outlasts a reload of the page. */
let trial = null;

/** @param {() => unknown} afterwards */
export function testMailForm(afterwards) {
  const send = async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    trial = await api("POST /v1/admin/test-mails", {}, { email: entries.text("email") });
    for (let asks = 0; trial.status === "pending" && asks < MOST_ASKS; asks++) {
      redraw();
      await pause(ASKED_EVERY);
      trial = await api("GET /v1/admin/test-mails/{mail_id}", { mail_id: trial.id });
    }
    await afterwards();
  };
  const address = input(t("Send a test mail to"), "email", {
    type: "email",
    value: account()?.email,
    autocomplete: "email",
  });
  return html`
    ${form(address, t("Send a test mail"), send, { button: "" })}
    <div role="status">
      ${trial ? html`<p class="note written">${outcomeOf(trial)}</p>` : nothing}
    </div>
  `;
}

/** @param {Api["MailTrial"]} trial */
function outcomeOf({ status, address, error }) {
  if (status === "pending") return t("Waiting for the mail server…");
  if (status === "failed") return t("It could not be sent: {error}", { error: error ?? "" });
  return status === "sent"
    ? t("The mail server has taken it. Look in {address}, and in its spam folder.", { address })
    : t("It was not sent, since no mail server is set up.");
}
