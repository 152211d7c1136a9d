// Choosing a language. The server puts the catalogue in the page, so a change loads the page again.

import { account, changeAccount } from "../api/session.js";
import { select } from "../ui/forms.js";
import { language, t } from "../ui/messages.js";
import { toast } from "../ui/toasts.js";

const COOKIE = "trunkline-language";
const KEPT_SECONDS = 400 * 24 * 3600;

/** Not for people to translate: each is in its own language. @type {[string, string][]} */
export const LANGUAGES = [
  ["en", "English"],
  ["de", "Deutsch"],
  ["fr", "Français"],
  ["es", "Español"],
];

/** Empty to go by the browser's own. */
const chosenHere = () => new RegExp(`\\b${COOKIE}=([\\w-]+)`).exec(document.cookie)?.[1] ?? "";

/** @param {string} chosen */
function keepHere(chosen) {
  // Not for people.
  document.cookie = `${COOKIE}=${chosen};path=/;samesite=lax;max-age=${chosen ? KEPT_SECONDS : 0}`;
}

/** The account's choice holds on each of its devices. It also renews the cookie. */
export function followLanguage() {
  const before = chosenHere();
  const wanted = account()?.language ?? before;
  if (wanted) keepHere(wanted);
  // Only if the cookie has changed, or a browser that refuses it would load the page for ever.
  // It waits for whatever has signed in to go on to its next page.
  if (chosenHere() !== before && wanted !== language) setTimeout(() => location.reload());
}

/** @param {string} chosen */
async function choose(chosen) {
  const forAccount = /** @type {Api["AccountChanges"]["language"]} */ (chosen || null);
  if (account()) await changeAccount({ language: forAccount });
  keepHere(chosen);
  location.reload();
}

export const languagePicker = () =>
  select(t("Language"), "language", [["", t("Same as this browser")], ...LANGUAGES], {
    value: account()?.language ?? chosenHere(),
    hint: t("The translations are model-made."),
    onChange: (chosen) => choose(chosen).catch((error) => toast(error.message)),
  });
