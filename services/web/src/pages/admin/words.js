import { api } from "../../api/requests.js";
import { thenReload } from "../../ui/buttons.js";
import { form, input, textArea } from "../../ui/forms.js";
import { t, tn } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html } from "../../ui/view.js";
import { card } from "../competitions/frame.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

export async function openWords() {
  const { words } = await api("GET /v1/admin/words", {});
  let verdict = "";
  const save = thenReload(async (/** @type {Entries} */ entries) => {
    const typed = entries
      .text("words")
      .split(/[\n,]/)
      .filter((line) => line.trim());
    const saved = await api("PUT /v1/admin/words", {}, { words: typed });
    toast(tn("Saved {count} word.", "Saved {count} words.", saved.words.length));
  });
  const check = async (/** @type {Entries} */ entries) => {
    const { word } = await api("POST /v1/admin/words/try", {}, { text: entries.text("text") });
    verdict = word ? t("Refused, because of “{word}”.", { word }) : t("Allowed.");
  };
  const list = () => html`
    <p>
      ${t("New usernames, chat, and what organisers write are refused if they hold one of these. Capitals, accents, look-alike letters and spaces between the letters make no difference.")}
    </p>
    <p class="faint">
      ${t("Only whole words count, so “rat” allows “pirate”. A star stands for any letters: “rat*” also refuses “rats”, and “*rat*” refuses “pirate” too.")}
    </p>
    ${form(textArea(t("One word or phrase to a line"), "words", words.join("\n")), t("Save"), save)}
  `;
  const trial = () => html`
    ${form(input(t("A name or a message"), "text"), t("Try it"), check, { kind: "inline", button: "" })}
    <p role="status">${verdict}</p>
  `;
  return () => [
    card(t("Words that are not allowed"), list(), "word-list"),
    card(t("Try the saved list"), trial()),
  ];
}
