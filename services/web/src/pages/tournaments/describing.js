// A tournament's settings in plain words, for its players and for an organiser who is choosing them.

import { t, tn } from "../../ui/messages.js";
import { clockInWords, duration } from "../../ui/words.js";
import { isFinal, pointsByPlace, sentences } from "./words.js";

export const MOST_PLAYERS = 2000;

export const DUPLICATE_PLAY = t(
  "Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.",
);

/** @param {Pick<Tournament, "stages" | "league">} settings @param {number} index */
export function stageInWords({ stages, league }, index) {
  const [stage, isLast] = [stages[index], index === stages.length - 1];
  if (isFinal(stages, index)) return t("The final is one game, and its winner takes the title.");
  return sentences(
    league ? seasonInWords(stage, league) : playInWords(stage, isLast),
    !isLast && cutInWords(stage),
    stage.format !== "knockout" && pointsByPlace(stage),
    stage.duplicate && DUPLICATE_PLAY,
  );
}

/** @param {Api["Stage"]} stage @param {boolean} isLast */
function playInWords({ format, table_size: size, rounds, group_size, advance_per_table }, isLast) {
  if (format === "swiss") {
    return rounds
      ? tn(
          "Everyone plays {count} round at tables of {size}, against others with about the same points.",
          "Everyone plays {count} rounds at tables of {size}, against others with about the same points.",
          rounds,
          { size },
        )
      : t(
          "Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",
          { size },
        );
  }
  if (format === "round_robin") {
    return group_size
      ? t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.", {
          group_size,
          size,
        })
      : t("Everyone meets everyone else, at tables of {size}.", { size });
  }
  return isLast
    ? tn(
        "At tables of {size}, each winner stays in, until one table plays for the title.",
        "At tables of {size}, the best {count} of each stay in, until one table plays for the title.",
        advance_per_table,
        { size },
      )
    : tn(
        "At tables of {size}, each winner goes on.",
        "At tables of {size}, the best {count} of each go on.",
        advance_per_table,
        { size },
      );
}

/** @param {Api["Stage"]} stage */
function cutInWords({ format, advance }) {
  if (format === "knockout")
    return (
      advance &&
      tn(
        "The best runners-up fill what is left of {count} place in the next stage.",
        "The best runners-up fill what is left of {count} places in the next stage.",
        advance,
      )
    );
  return advance
    ? tn("The best player goes on.", "The best {count} go on.", advance)
    : t("Everyone goes on.");
}

/** @param {Api["Stage"]} stage @param {Api["LeagueRules"]} league */
const seasonInWords = ({ group_size, table_size: size }, { promoted, seasons, break_seconds }) =>
  sentences(
    t(
      "Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",
      { group_size: group_size ?? 0, size },
    ),
    promoted &&
      tn(
        "The top player of each division goes up, and the bottom one goes down.",
        "The top {count} of each division go up, and the bottom {count} go down.",
        promoted,
      ),
    t("Newcomers start at the bottom."),
    break_seconds && t("The break between seasons is {time}.", { time: duration(break_seconds) }),
    seasons && tn("It ends after {count} season.", "It ends after {count} seasons.", seasons),
  );

/** @param {Pick<Tournament, "clock" | "round_seconds" | "break_seconds" | "review_pairings">} settings */
export const paceInWords = ({ clock, round_seconds, break_seconds, review_pairings }) =>
  sentences(
    t("Each player has {clock}.", { clock: clockInWords(clock) }),
    round_seconds &&
      t("A game that is still going after {time} is decided as it stands.", {
        time: duration(round_seconds),
      }),
    review_pairings
      ? t("An organiser starts each round.")
      : break_seconds
        ? t("Each round starts by itself, after a break of {time}.", {
            time: duration(break_seconds),
          })
        : t("Each round starts by itself, as soon as the last is over."),
  );
