import { whenAccountChanges } from "../api/credentials.js";
import { button } from "./buttons.js";
import { form } from "./forms.js";
import { forgetLayer, openLayer } from "./layers.js";
import { t } from "./messages.js";
import { copyable } from "./sharing.js";
import { html, refocus, render } from "./view.js";

// A dialog belongs to the account that opened it.
whenAccountChanges(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));

/**
 * Ask before something that cannot be undone. If the work is refused, the dialog stays and says why.
 * @param {{title: string, text: string, yes: string, fields?: View, kind?: string}} question
 * @param {(entries: import("./forms.js").Entries) => unknown} work
 */
export function ask({ title, text, yes, fields, kind = "danger" }, work) {
  const dialog = openDialog(title, (close) => {
    const agreed = async (/** @type {import("./forms.js").Entries} */ entries) => {
      await work(entries);
      close();
    };
    const looks = { button: kind, beside: button(t("Go back"), close) };
    return form([html`<p>${text}</p>`, fields], yes, agreed, looks);
  });
  // So that pressing Enter twice destroys nothing.
  if (!fields) [...dialog.querySelectorAll("button")].at(-1)?.focus();
}

/** @param {string} title @param {string} secret */
export const showOnce = (title, secret) =>
  openDialog(
    title,
    (close) => html`
      <p>${t("Copy it now. It is not shown again.")}</p>
      ${copyable(title, secret)}
      <div class="actions">${button(t("Done"), close, { kind: "primary" })}</div>
    `,
  );

/** @param {string} title @param {(close: () => void) => View} body */
export function openDialog(title, body) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => dialog.close();
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => {
    forgetLayer(close);
    dialog.remove();
    // The button that opened it may have gone.
    if (document.activeElement === document.body) refocus();
  });
  render(
    html`<div class="stack">
      <h2>${title}</h2>
      ${body(close)}
    </div>`,
    dialog,
  );
  dialog.showModal();
  openLayer(close);
  return dialog;
}
