// Handing things to the player's other apps.

import { button } from "./buttons.js";
import { t } from "./messages.js";
import { toast } from "./toasts.js";
import { html } from "./view.js";

/** @param {string} label @param {string} text */
export function copyable(label, text) {
  const selectAll = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      toast(t("Copied."));
    } catch {
      // A page on plain HTTP has no clipboard.
      toast(t("This browser does not allow copying here. Select the text, and copy it yourself."));
    }
  };
  return html`
    <div class="copyable">
      <input readonly aria-label=${label} .value=${text} @focus=${selectAll} />
      ${button(t("Copy"), copy, { icon: "copy" })}
    </div>
  `;
}

/** A plain link could not send the token. @param {Promise<Response>} reply @param {string} name */
export async function saveFile(reply, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await reply).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
