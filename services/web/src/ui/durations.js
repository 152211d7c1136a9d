// The units in which a length of time is typed.

import { t, tn } from "./messages.js";
import { DAY, HOUR, MINUTE } from "./words.js";

/** @type {{seconds: number, name: string, counted: (count: number) => string}[]} From the largest. */
export const UNITS = [
  { seconds: DAY, name: t("days"), counted: (count) => tn("{count} day", "{count} days", count) },
  {
    seconds: HOUR,
    name: t("hours"),
    counted: (count) => tn("{count} hour", "{count} hours", count),
  },
  {
    seconds: MINUTE,
    name: t("minutes"),
    counted: (count) => tn("{count} minute", "{count} minutes", count),
  },
  {
    seconds: 1,
    name: t("seconds"),
    counted: (count) => tn("{count} second", "{count} seconds", count),
  },
];

/** The largest of which it is a whole number. @param {number} seconds */
export const unitOf = (seconds) => UNITS.find((unit) => seconds % unit.seconds === 0) ?? UNITS[3];

/**
 * A limit, in the unit that was typed in unless it is less than one of those.
 * @param {number} seconds
 * @param {number} typedIn
 * @param {(amount: number) => number} round Towards what is allowed.
 */
export function limitInWords(seconds, typedIn, round) {
  const unit =
    UNITS.find((one) => one.seconds <= Math.min(typedIn, seconds || typedIn)) ?? UNITS[3];
  return unit.counted(round((100 * seconds) / unit.seconds) / 100);
}
