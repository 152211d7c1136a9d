// Numbers, times and lists in plain English.

import { serverTime } from "../api/requests.js";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** @param {number} count @param {string} noun */
export const plural = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return place + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 2 * DAY || seconds === DAY) return plural(Math.floor(seconds / DAY), "day");
  if (seconds >= 2 * HOUR || seconds === HOUR) return plural(Math.floor(seconds / HOUR), "hour");
  if (seconds >= MINUTE) return plural(Math.floor(seconds / MINUTE), "minute");
  return plural(Math.max(0, Math.floor(seconds)), "second");
}

/** @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - serverTime()) / 1000;

/** In its two largest units, as "2d 23h left". @param {string} deadline */
export function timeLeft(deadline) {
  const left = Math.max(0, secondsUntil(deadline));
  const parts = [left / DAY, (left % DAY) / HOUR, (left % HOUR) / MINUTE, left % MINUTE];
  const written = parts.map((part, index) => `${Math.floor(part)}${"dhms"[index]}`);
  const first = parts.findIndex((part) => part >= 1);
  return `${written.slice(first).slice(0, 2).join(" ")} left`;
}

/** @param {string} time */
export function ago(time) {
  const seconds = -secondsUntil(time);
  return seconds < MINUTE ? "just now" : `${duration(seconds)} ago`;
}

/** @param {string} time */
export const date = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {string} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Api["Clock"]} clock */
export const clockInWords = ({ bank_seconds, increment_seconds }) =>
  duration(bank_seconds) +
  (increment_seconds ? `, plus ${duration(increment_seconds)} a turn` : " for the whole game");
