// What may follow a right password: a second factor's code, or the news of a suspension.

import { Refusal } from "../api/refusals.js";
import { send } from "../api/requests.js";
import { ask } from "../ui/dialogs.js";
import { input } from "../ui/forms.js";
import { t } from "../ui/messages.js";
import { saveFile } from "../ui/sharing.js";

/** @typedef {import("../ui/forms.js").Entries} Entries */

export const codeField = (hint = t("Or one of your recovery codes.")) =>
  input(t("Code from your authenticator app"), "code", { autocomplete: "one-time-code", hint });

/** @param {(entries: Entries, code?: string) => Promise<unknown>} signIn */
export const pastHurdles = (signIn) => async (/** @type {Entries} */ entries) => {
  const attempt = (/** @type {string | undefined} */ code) =>
    signIn(entries, code).catch((error) => {
      if (!(error instanceof Refusal && error.isSuspension)) throw error;
      offerExport(error.message, entries, Boolean(code));
    });
  try {
    await attempt(undefined);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "second_factor_needed")) throw error;
    const question = {
      title: t("One more step"),
      text: t("This account has a second factor."),
      yes: t("Sign in"),
      fields: codeField(),
      kind: "primary",
    };
    ask(question, (given) => attempt(given.text("code")));
  }
};

/** @param {string} why @param {Entries} entries @param {boolean} needsCode */
function offerExport(why, entries, needsCode) {
  const who = { username: entries.text("username"), password: entries.exact("password") };
  const question = {
    title: t("Account suspended"),
    text: why,
    yes: t("Download my data"),
    fields: needsCode ? codeField() : undefined,
    kind: "",
  };
  ask(question, (given) => {
    const body = { ...who, code: given.text("code") || undefined };
    return saveFile(send("POST /v1/exports", {}, body), "trunkline.json");
  });
}
