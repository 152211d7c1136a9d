import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button } from "../../ui/buttons.js";
import { ask, openDialog } from "../../ui/dialogs.js";
import { atLeastOne, checkbox, textArea } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";

/** @typedef {import("./report-button.js").Subject} Subject */

const UNKIND = t("Unkind or rude words");
const UNSAFE = t("It makes me feel unsafe");
const SPAM = t("Spam or advertising");
const BAD_NAME = t("A bad name");
const OTHER = t("Something else");

/** @param {Subject} subject */
function reasonsFor({ message_id, competition_id }) {
  if (message_id) return [UNKIND, UNSAFE, SPAM, OTHER];
  if (competition_id) return [BAD_NAME, UNKIND, SPAM, OTHER];
  return [UNKIND, UNSAFE, BAD_NAME, t("Cheating, or spoiling the game"), OTHER];
}

/** @param {Subject} subject */
export function askToReport(subject) {
  const { username, quote, competition_id } = subject;
  const choice = (/** @type {string} */ reason) => html`
    <label class="tick"><input type="radio" name="reason" value=${reason} />${reason}</label>
  `;
  const fields = [
    quote ? html`<blockquote class="said" dir="auto" .textContent=${quote}></blockquote>` : nothing,
    atLeastOne(t("What is wrong?"), reasonsFor(subject).map(choice)),
    account()?.kid ? nothing : textArea(t("More about it (optional)"), "more", ""),
    checkbox(t("Block {name} too", { name: username }), "block", {
      hint: t("You then get no chat or invitations from them."),
    }),
  ];
  const question = {
    title: competition_id ? t("Report this page") : t("Report {name}", { name: username }),
    text: t("A moderator will look. {name} is never told who reported them.", { name: username }),
    yes: t("Send report"),
    fields,
    kind: "primary",
  };
  ask(question, async (entries) => {
    const reason = [entries.text("reason"), entries.text("more")].filter(Boolean).join(": ");
    const receipt = await api("POST /v1/reports", {}, { ...subject, reason });
    if (entries.isOn("block")) await block(username);
    if (receipt.reaches_staff) toast(t("Thank you. Your inbox will say when it is dealt with."));
    else adviseWriting(receipt.contact);
  });
}

/** @param {string} username */
async function block(username) {
  await api("PUT /v1/me/blocks/{username}", { username }).catch((error) => {
    // An account that has been deleted needs no block.
    if (!(error instanceof Refusal && error.status === 404)) throw error;
  });
  reload();
}

/** @param {string} contact */
const adviseWriting = (contact) =>
  openDialog(
    t("Your report is kept"),
    (close) => html`
      <p>
        ${t("This server has no moderator who can deal with it, so only its host can read it.")}
        ${contact ? t("You can write to {contact}", { contact }) : ""}
      </p>
      <p>${t("If you feel unsafe, tell someone whom you trust.")}</p>
      <div class="actions">${button(t("Done"), close, { kind: "primary" })}</div>
    `,
  );
