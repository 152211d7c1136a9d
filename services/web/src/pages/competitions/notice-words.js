// An organiser's message or ruling in a sentence, wherever a feed is shown.

import { t } from "../../ui/messages.js";
import { duration, listed } from "../../ui/words.js";

/** @typedef {import("./notices.js").Notice} Notice */

/** Each is isolated, so that a right-to-left name cannot turn the list round. @param {{username: string}[]} players */
export const namesOf = (players) =>
  listed(players.map(({ username }) => `\u2068${username}\u2069`));

/** @param {Notice} notice */
export function noticeInWords(notice) {
  const { players } = notice;
  const names = namesOf(players);
  if (notice.type === "announced") return t("{names} wrote to everyone:", { names });
  /** @type {Record<string, string>} */
  const words = {
    clocks_paused: t("An organiser paused the clocks of {names}.", { names }),
    clocks_resumed: t("An organiser resumed the clocks of {names}.", { names }),
    time_added: t("An organiser gave {time} more to {names}.", {
      names,
      time: duration(notice.data.seconds ?? 0),
    }),
    game_ended: t("An organiser ended the game of {names} on its scores.", { names }),
    player_forfeited: t("An organiser ruled that {names} forfeits a game.", { names }),
    player_substituted: t("{newcomer} took the place of {leaver}.", {
      leaver: namesOf(players.slice(0, 1)),
      newcomer: namesOf(players.slice(1)),
    }),
    table_reseated: t("An organiser had a table dealt again for {names}.", { names }),
    result_corrected: t("An organiser corrected the result of {names}.", { names }),
  };
  return words[notice.data.ruling] ?? t("An organiser made a ruling on {names}.", { names });
}
