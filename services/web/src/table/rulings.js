// What an organiser has ruled in a game, in words.

import { t } from "../ui/messages.js";

/** @type {Record<string, string>} */
const RULINGS = {
  clocks_paused: t("The organiser paused the clocks."),
  clocks_resumed: t("The organiser resumed the clocks."),
  game_ended: t("The organiser ended the game."),
  player_forfeited: t("The organiser ruled that a player forfeits."),
  player_substituted: t("The organiser brought in a substitute."),
  result_corrected: t("The organiser corrected the result."),
  table_reseated: t("The organiser dealt the table again."),
  time_added: t("The organiser added time."),
};

/** @param {string} ruling @param {string} reason */
export const rulingInWords = (ruling, reason) =>
  t("{ruling} Reason: {reason}", {
    ruling: RULINGS[ruling] ?? t("The organiser made a ruling."),
    reason,
  });
