// The first admin's way in, and then the three things to decide before anyone is invited.

import { notificationOptions } from "../../api/catalogue.js";
import { api } from "../../api/requests.js";
import { refreshServer } from "../../api/server.js";
import { account, refreshAccount, signUpAsFirstAdmin } from "../../api/session.js";
import { noticePage } from "../../ui/failure-page.js";
import { form, input, password } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { html } from "../../ui/view.js";
import { ifOnlyHere, readEntrance } from "../joining/printing.js";
import { doorFields, doorsIn, nameFields, namesIn, saveSite } from "./site-fields.js";
import { testMailForm } from "./test-mail.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/** @typedef {[title: string, body: () => View]} Step */

/** @type {Record<string, (site: Api["Server"]) => Step | Promise<Step>>} In order. */
const STEPS = { name: nameStep, doors: doorStep, mail: mailStep };

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openSetup({ params: { step } }) {
  const me = account() && (await refreshAccount());
  const code = location.hash.slice(1);
  if (!me?.admin && !code)
    return noticePage(
      t("This link is incomplete"),
      t("Open the whole link that the server printed when it started."),
    );
  if (me?.admin && step === "done") return donePage();
  const current = step in STEPS ? step : "name";
  const [title, body] = me?.admin
    ? await STEPS[current](await refreshServer())
    : accountStep(code, me);
  const number = me?.admin ? Object.keys(STEPS).indexOf(current) + 2 : 1;
  return {
    title,
    view: () => html`
      <div class="narrow stack">
        <p class="faint">${t("Setting up: step {number} of 4", { number })}</p>
        <h1>${title}</h1>
        <div class="card">${body()}</div>
      </div>
    `,
  };
}

/** @param {string} code @param {Api["Account"] | null} me @returns {Step} */
function accountStep(code, me) {
  const next = () => navigate("/setup/name", { replace: true });
  if (me && !me.guest) {
    const promote = () => api("POST /v1/setup/promotion", {}, { code }).then(next);
    const who = html`<p>${t("You are signed in as {name}.", { name: me.username })}</p>`;
    return [t("Become the admin"), () => form(who, t("Make this account the admin"), promote)];
  }
  const signUp = async (/** @type {Entries} */ entries) => {
    const username = entries.text("username");
    const email = entries.text("email") || null;
    await signUpAsFirstAdmin({ code, username, email, password: entries.exact("password") });
    await next();
  };
  const fields = [
    html`<p class="faint">
      ${t("This account will run the server, and can play too. If you have one already, sign in and open this link again.")}
    </p>`,
    input(t("Username"), "username", { autocomplete: "username" }),
    password("new"),
    input(t("Email (optional)"), "email", { type: "email", autocomplete: "email", optional: true }),
  ];
  return [t("Make the admin's account"), () => form(fields, t("Next"), signUp)];
}

/** @param {Api["Server"]} site @returns {Step} */
function nameStep(site) {
  const save = (/** @type {Entries} */ entries) =>
    saveSite(site, namesIn(entries)).then(() => navigate("/setup/doors"));
  return [t("Name your site"), () => form(nameFields(site), t("Next"), save)];
}

/** @param {Api["Server"]} site @returns {Step} */
function doorStep(site) {
  const save = (/** @type {Entries} */ entries) =>
    saveSite(site, doorsIn(entries)).then(() => navigate("/setup/mail"));
  const advice = html`<p class="faint">
    ${t("For a family or a school, choose “Only people whom an admin invites”, and tick Private. You can change all of this later.")}
  </p>`;
  return [t("Who may join?"), () => form([advice, doorFields(site)], t("Next"), save)];
}

/** @returns {Promise<Step>} */
async function mailStep() {
  const { mail } = await notificationOptions();
  const none = html`
    <p>
      ${t("This server sends no mail yet. A family or a class can do without, since a parent or a teacher can reset passwords.")}
    </p>
    <p class="faint">
      ${t("To send mail, set TRUNKLINE_SMTP_URL and TRUNKLINE_MAIL_FROM to your mail provider's details, and start the server again. The Health page can then send a test.")}
    </p>
  `;
  const body = () => html`
    ${mail === "sent" ? testMailForm(() => {}) : none}
    <div class="actions"><a class="button primary" href="/setup/done">${t("Finish")}</a></div>
  `;
  return [t("Try the mail"), body];
}

/** @returns {Promise<Page>} */
async function donePage() {
  const { url } = await readEntrance();
  const ways = [
    ["/groups", t("Set up a family or a class"), t("Accounts for children, with sign-in cards.")],
    ["/admin/invitations", t("Invite people"), t("A link or a QR code, or a whole spreadsheet.")],
    ["/admin/site", t("Write your terms and privacy notice"), t("There are drafts to start from.")],
    ["/admin/health", t("See that all is well"), t("Backups, the disk, mail and the rest.")],
  ];
  const way = (/** @type {string[]} */ [path, what, more]) =>
    html`<a class="row" href=${path}>${lines(what, more)}${icon("chevron-right")}</a>`;
  return {
    title: t("Your server is ready"),
    view: () => html`
      <div class="narrow stack">
        <h1>${t("Your server is ready")}</h1>
        <p>${t("The Admin button at the top leads to all of its settings.")}</p>
        ${ifOnlyHere(url)} ${rows(ways, way, "")}
      </div>
    `,
  };
}
