import { account } from "../../api/session.js";
import { nameOfTitle } from "../../titles/describing.js";
import { html, nothing } from "../../ui/view.js";
import { plural } from "../../ui/words.js";

export const MOST_GAMES_AT_ONCE = 50;
export const PROVISIONAL = "A ? marks a rating that is still a guess, until ten games are played.";

/** @param {{rating: number, provisional: boolean}} rated */
export const rating = ({ rating, provisional }) =>
  html`${rating}${
    provisional
      ? html`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> provisional</span>`
      : nothing
  }`;

/** @param {Ladder} ladder @param {Title[]} titles */
export const summaryOf = (ladder, titles) =>
  [
    nameOfTitle(titles, ladder.title),
    ladder.format === "rated" ? `rated, tables of ${ladder.table_size}` : "by challenge",
    plural(ladder.member_count, "member").replace(" ", "\u00a0"),
    ...(ladder.archived_at ? ["archived"] : []),
  ].join(" · ");

/** Whether they are in the standings. @param {Api["Membership"] | null} membership */
export const isMember = (membership) => ["active", "paused"].includes(membership?.status ?? "");

/** An admin can change, hand over or delete any ladder. @param {Ladder} ladder */
export const mayGovern = (ladder) => ladder.organiser_id === account()?.id || account()?.admin;
