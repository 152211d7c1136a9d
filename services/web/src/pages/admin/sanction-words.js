// A sanction as a row, for the one who has it and for staff.

import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { date, dateAndTime } from "../../ui/words.js";

/** @param {Api["Sanction"]} sanction */
function headingOf({ kind, until }) {
  const time = until ? dateAndTime(until) : "";
  /** @type {Record<string, string>} */
  const words = {
    warning: t("Warned"),
    mute: t("Muted until {time}", { time }),
    suspension: time ? t("Suspended until {time}", { time }) : t("Suspended until further notice"),
    rename: t("Username taken away"),
    deletion: t("To be deleted on {time}", { time }),
    removal: t("Something written was removed"),
  };
  return words[kind] ?? kind;
}

/** @param {Api["Sanction"]} sanction @param {string[]} notes */
export function sanctionRow(sanction, notes = []) {
  const { kind, message, at, in_force } = sanction;
  const lasts = ["mute", "suspension", "deletion"].includes(kind);
  const state = html`<span class="pill ${in_force ? "bright" : ""}"
    >${in_force ? t("In force") : t("Over")}</span
  >`;
  return html`<div class="row">
    <span class="lines">
      <b>${headingOf(sanction)}</b>
      ${message ? html`<span class="said" dir="auto" .textContent=${message}></span>` : nothing}
      ${[date(at), ...notes].filter(Boolean).map((note) => html`<small>${note}</small>`)}
    </span>
    ${lasts ? state : nothing}
  </div>`;
}
