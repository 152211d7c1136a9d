import { api } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { form, password } from "../../ui/forms.js";
import { t, tn } from "../../ui/messages.js";
import { copyable, saveFile } from "../../ui/sharing.js";
import { html, nothing } from "../../ui/view.js";
import { date } from "../../ui/words.js";
import { codeField } from "../sign-in-hurdles.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

/** @type {{of: string, setup?: Api["SecondFactorSetup"], codes?: string[]} | null} By account. */
let underWay = null;

/** @param {Entries} entries */
const bothOf = (entries) => ({ password: entries.exact("password"), code: entries.text("code") });

/** @param {Api["Account"]} me @param {Api["SecondFactor"]} factor */
export function secondFactorCard(me, { on_since, recovery_codes_left = 0 }) {
  const { setup, codes } = underWay?.of === me.id ? underWay : {};
  const whileOff = () => (setup ? confirming(me, setup) : invitation(me));
  const whileOn = (/** @type {string} */ since) =>
    codes ? recoveryCodes(codes) : switchedOn(me, since, recovery_codes_left);
  return html`<section class="card">
    <h2>${t("Second factor")}</h2>
    ${on_since ? whileOn(on_since) : whileOff()}
  </section>`;
}

/** @param {Api["Account"]} me */
function invitation({ id, admin, moderator }) {
  const begin = async () => {
    underWay = { of: id, setup: await api("POST /v1/me/second-factor/setup", {}) };
  };
  return html`
    <p>
      ${t("Signing in can ask for a code from an app on your phone, as well as your password.")}
    </p>
    ${admin || moderator ? html`<p class="note">${t("Your account can act on other people's, so please switch this on.")}</p>` : nothing}
    <div class="actions">${button(t("Set it up"), begin, { kind: "primary" })}</div>
  `;
}

/** @param {Api["Account"]} me @param {Api["SecondFactorSetup"]} setup */
function confirming({ id }, { secret, uri, qr_code }) {
  const confirm = thenReload(async (/** @type {Entries} */ entries) => {
    const { recovery_codes } = await api("PUT /v1/me/second-factor", {}, bothOf(entries));
    underWay = { of: id, codes: recovery_codes };
  });
  const fields = [codeField(t("It has six digits.")), password("current", t("Your password"))];
  const beside = button(t("Cancel"), () => (underWay = null));
  return html`
    <p>${t("Scan this with an authenticator app, or give the app the key below.")}</p>
    ${qrCode(qr_code)} ${copyable(t("Key"), secret)}
    <a href=${uri}>${t("Open in an app on this device")}</a>
    ${form(fields, t("Switch on"), confirm, { beside })}
  `;
}

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].flatMap((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return html`<svg
    class="setup-code"
    viewBox="0 0 ${rows.length} ${rows.length}"
    role="img"
    aria-label=${t("QR code for your authenticator app")}
  >
    <path d=${squares.join("")} />
  </svg>`;
}

/** @param {string[]} codes */
function recoveryCodes(codes) {
  const file = () => Promise.resolve(new Response(`${codes.join("\n")}\n`));
  return html`
    <p role="status">
      ${t("It is on. If you lose your phone, each of these recovery codes signs you in once. Keep them somewhere safe, as they are not shown again.")}
    </p>
    <ul class="recovery-codes">
      ${codes.map((code) => html`<li><code>${code}</code></li>`)}
    </ul>
    <div class="actions">
      ${button(t("Download"), () => saveFile(file(), "recovery-codes.txt"), { icon: "download" })}
      ${button(t("I have kept them"), () => (underWay = null), { kind: "primary" })}
    </div>
  `;
}

/** @param {Api["Account"]} me @param {string} since @param {number} codesLeft */
function switchedOn({ id }, since, codesLeft) {
  const fields = [codeField(), password("current", t("Your password"))];
  const renewing = {
    title: t("Make new recovery codes?"),
    text: t("The old ones stop working."),
    yes: t("Make new codes"),
    fields,
    kind: "primary",
  };
  const renew = thenReload(async (/** @type {Entries} */ entries) => {
    const renewed = await api("POST /v1/me/second-factor/recovery-codes", {}, bothOf(entries));
    underWay = { of: id, codes: renewed.recovery_codes };
  });
  const removing = {
    title: t("Switch the second factor off?"),
    text: t("Your password alone will then sign you in."),
    yes: t("Switch off"),
    fields,
  };
  const remove = thenReload((/** @type {Entries} */ entries) =>
    api("POST /v1/me/second-factor/remove", {}, bothOf(entries)),
  );
  return html`
    <p>
      ${t("On since {date}.", { date: date(since) })}
      ${tn("You have {count} recovery code left.", "You have {count} recovery codes left.", codesLeft)}
    </p>
    <div class="actions">
      ${button(t("New recovery codes"), () => ask(renewing, renew))}
      ${button(t("Switch off"), () => ask(removing, remove))}
    </div>
  `;
}
