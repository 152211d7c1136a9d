// Numbers, times and lists, as the player's language writes them.

import { serverTime } from "../api/requests.js";
import { language, t, tc, tn } from "./messages.js";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// The client's English is British, which has no comma before "and".
const LIST_LANGUAGE = language === "en" ? "en-GB" : language;
/** A reader's own way with dates, where it is one of this language's. */
const DATE_LANGUAGE = navigator.languages.find((one) => one.startsWith(language)) ?? language;

const lists = new Intl.ListFormat(LIST_LANGUAGE);
const relative = new Intl.RelativeTimeFormat(language);

/** @param {string[]} items */
export const listed = (items) => lists.format(items);

/** @param {number} share */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** An estimate, which is never a certainty. @param {number} share */
export function chance(share) {
  if (share > 0.99) return t("over {percent}", { percent: percent(0.99) });
  return share < 0.01 ? t("under {percent}", { percent: percent(0.01) }) : percent(share);
}

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const forms = {
    one: tc("ordinal, one", "{place}st", { place }),
    two: tc("ordinal, two", "{place}nd", { place }),
    few: tc("ordinal, few", "{place}rd", { place }),
  };
  const form = new Intl.PluralRules(language, { type: "ordinal" }).select(place);
  return forms[form] ?? tc("ordinal, other", "{place}th", { place });
}

/** @type {{seconds: number, key: Intl.RelativeTimeFormatUnit, name: string, counted: (count: number) => string}[]} From the largest. */
export const UNITS = [
  {
    seconds: DAY,
    key: "day",
    name: t("days"),
    counted: (count) => tn("{count} day", "{count} days", count),
  },
  {
    seconds: HOUR,
    key: "hour",
    name: t("hours"),
    counted: (count) => tn("{count} hour", "{count} hours", count),
  },
  {
    seconds: MINUTE,
    key: "minute",
    name: t("minutes"),
    counted: (count) => tn("{count} minute", "{count} minutes", count),
  },
  {
    seconds: 1,
    key: "second",
    name: t("seconds"),
    counted: (count) => tn("{count} second", "{count} seconds", count),
  },
];

/** "36 hours" says more than "1 day" would. @param {number} seconds */
export function duration(seconds) {
  const { unit, count } = inOneUnit(seconds);
  return unit.counted(count);
}

/** @param {number} seconds */
function inOneUnit(seconds) {
  const fits = (/** @type {number} */ unit) =>
    seconds === unit || seconds >= (unit > MINUTE ? 2 : 1) * unit;
  const unit = UNITS.find((one) => fits(one.seconds)) ?? UNITS[3];
  return { unit, count: Math.max(0, Math.floor(seconds / unit.seconds)) };
}

/** @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - serverTime()) / 1000;

/** In its two largest units, as "2d 23h left". @param {string} deadline */
export function timeLeft(deadline) {
  const left = Math.max(0, secondsUntil(deadline));
  const [days, hours, minutes, seconds] = [
    left / DAY,
    (left % DAY) / HOUR,
    (left % HOUR) / MINUTE,
    left % MINUTE,
  ].map(Math.floor);
  if (days) return t("{days}d {hours}h left", { days, hours });
  if (hours) return t("{hours}h {minutes}m left", { hours, minutes });
  if (minutes) return t("{minutes}m {seconds}s left", { minutes, seconds });
  return t("{seconds}s left", { seconds });
}

/** @param {string} time */
export function ago(time) {
  const seconds = -secondsUntil(time);
  const { unit, count } = inOneUnit(seconds);
  // Not made from `duration`, since German says "3 Tage" but "vor 3 Tagen".
  return seconds < MINUTE ? t("just now") : relative.format(-count, unit.key);
}

/** @param {string} time */
export const date = (time) =>
  new Date(time).toLocaleDateString(DATE_LANGUAGE, { dateStyle: "medium" });

/** @param {string} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(DATE_LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

/** @param {Api["Clock"]} clock */
export function clockInWords({ bank_seconds, increment_seconds }) {
  const [bank, increment] = [bank_seconds, increment_seconds].map(duration);
  return increment_seconds
    ? t("{bank}, plus {increment} a turn", { bank, increment })
    : t("{bank} for the whole game", { bank });
}
