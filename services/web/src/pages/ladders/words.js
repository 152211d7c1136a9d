import { nameOfTitle } from "../../titles/describing.js";
import { t, tn } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";

export const MOST_GAMES_AT_ONCE = 50;

/** @param {{rating: number, provisional: boolean}} rated */
export const rating = ({ rating, provisional }) =>
  html`${rating}${
    provisional
      ? html`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${t("provisional")}</span>`
      : nothing
  }`;

/** @param {Ladder} ladder @param {Title[]} titles */
export const summaryOf = (ladder, titles) =>
  [
    nameOfTitle(titles, ladder.title),
    ladder.format === "rated"
      ? t("rated, tables of {size}", { size: ladder.table_size })
      : t("by challenge"),
    tn("{count} member", "{count} members", ladder.member_count).replace(" ", "\u00a0"),
    ladder.private && t("private"),
    ladder.archived_at ? t("archived") : ladder.paused && t("paused"),
  ]
    .filter(Boolean)
    .join(" · ");

/** Whether they are in the standings. @param {Api["Membership"] | null} membership */
export const isMember = (membership) => ["active", "paused"].includes(membership?.status ?? "");
