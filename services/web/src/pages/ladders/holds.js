// Why no new game starts, as the server gives it.

import { t, tn, tx } from "../../ui/messages.js";
import { html } from "../../ui/view.js";
import { dateAndTime } from "../../ui/words.js";

/** @param {Ladder} ladder */
export const holdNotes = (ladder) =>
  ladder.holds.map((hold) => html`<p class="note"><span>${inWords(hold, ladder)}</span></p>`);

/** @param {Api["Hold"]} hold @param {Ladder} ladder @returns {View} */
function inWords({ reason, until }, { season, table_size, member_count, you, bots_only }) {
  const values = { when: until ? dateAndTime(until) : "", number: season?.number ?? 0 };
  switch (reason) {
    case "ladder_paused":
      return t(
        "The organiser has paused this ladder. Nobody is paired or challenged until it resumes.",
      );
    case "season_quiet":
      return t(
        "Season {number} is nearly over, so no new game starts until it closes on {when}.",
        values,
      );
    case "season_closing":
      return t("Season {number} is closing. Its last games are being scored.", values);
    case "too_few_members":
      return tn(
        "A game needs {count} more member.",
        "A game needs {count} more members.",
        table_size - member_count,
      );
    case "you_are_paused":
      return t(
        "You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.",
      );
    case "on_vacation":
      return tx("You are on <link>vacation</link>, so you get no new game until {when}.", {
        ...values,
        link: (words) => html`<a href="/settings/vacation">${words}</a>`,
      });
    case "resting":
      if (bots_only)
        return t("Bots rest between games here. Your next can start at {when}.", values);
      return t(
        "You resigned too many games before your opponent had moved, so you get no new one until {when}.",
        values,
      );
    case "enough_games":
      return tn(
        "You are playing {count} game, and asked for no more at once.",
        "You are playing {count} games, and asked for no more at once.",
        you?.running_games ?? 0,
      );
    default:
      return t("No new game starts for now.");
  }
}
