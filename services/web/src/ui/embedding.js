// The code by which a club shows a public game or standings on its own site.

import { knownServer } from "../api/server.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialogs.js";
import { t } from "./messages.js";
import { copyable } from "./sharing.js";
import { html, nothing } from "./view.js";

/** @param {string} page Such as /games/ID. @param {string} name For screen readers. */
function snippet(page, name) {
  const frame = document.createElement("iframe");
  // Not for people.
  const attributes = { title: name, width: "100%", height: "600", loading: "lazy" };
  frame.src = `${location.origin}/embed${page}`;
  for (const [key, value] of Object.entries(attributes)) frame.setAttribute(key, value);
  return frame.outerHTML;
}

/** Only for what is public. @param {string} page @param {string} name */
export function embedButton(page, name, kind = "") {
  if (knownServer()?.private) return nothing;
  const show = () =>
    openDialog(
      t("Show this on your site"),
      (close) => html`
        <p>
          ${t("Paste this into a page of your site. It keeps itself up to date, and visitors need no account.")}
        </p>
        ${copyable(t("Code to paste"), snippet(page, name))}
        <div class="actions">
          ${button(t("Done"), close, { kind: "primary" })}
          <a class="button" href="/embed${page}" target="_blank">${t("Preview")}</a>
        </div>
      `,
    );
  return button(t("Embed"), show, { kind, icon: "copy" });
}
