// The units in which a length of time is typed.

import { UNITS } from "./words.js";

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
