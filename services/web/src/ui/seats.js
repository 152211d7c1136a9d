// How a seat is named and marked. A letter always goes with its colour.

import { account } from "../api/session.js";
import { t, tc, tn } from "./messages.js";
import { html } from "./view.js";
import { listed, secondsUntil } from "./words.js";

const GUEST = "guest-";

/** @param {number} seat */
export const letterOf = (seat) => "ABCDEF"[seat];

/** @param {number} seat */
export const badge = (seat) => html`<span class="badge seat-${seat}">${letterOf(seat)}</span>`;

/** @param {Game} game @param {number} seat */
export function nameOf(game, seat, { hasBadge = false } = {}) {
  const { username, bot_level } = game.seats[seat];
  if (seat === game.you) return t("You");
  if (username) return username;
  if (!bot_level) return t("Open seat");
  const twins = game.seats.filter((other) => !other.username && other.bot_level === bot_level);
  const name = botName(bot_level);
  return twins.length > 1 && !hasBadge
    ? t("{bot} {letter}", { bot: name, letter: letterOf(seat) })
    : name;
}

/** @param {string} level */
export const botName = (level) =>
  ({
    easy: t("Easy bot"),
    normal: t("Normal bot"),
    sharp: t("Sharp bot"),
    strong: t("Strong bot"),
    veteran: t("Veteran bot"),
    expert: t("Expert bot"),
  })[level] ?? t("Bot");

/** Of one who is no longer playing. @param {{status: string}} seat */
export const howLeft = ({ status }) =>
  /** @type {Record<string, string | undefined>} */ ({
    resigned: tc("a seat's status", "resigned"),
    forfeited: t("forfeited"),
  })[status];

/** Guests' names differ only in their ends, so that part stands out. @param {string} name */
export const stressed = (name) =>
  name.startsWith(GUEST) ? html`<small>${GUEST}</small>${name.slice(GUEST.length)}` : name;

/** @param {Game} game @param {number[]} seats */
export const namesOf = (game, seats) => listed(seats.map((seat) => nameOf(game, seat)));

/** @param {Game} game @param {number} seat */
export const seatLabel = (game, seat) =>
  html`<span class="seat-label"
    >${badge(seat)}<bdi>${stressed(nameOf(game, seat, { hasBadge: true }))}</bdi></span
  >`;

/** @param {Game} game */
export const isInvitation = ({ status, seats }) =>
  status === "open" &&
  seats.some((seat) => seat.status === "invited" && seat.account_id === account()?.id);

/** No event marks a vacation's end. @param {Seat} seat */
export const awayUntil = ({ away_until }) =>
  away_until && secondsUntil(away_until) > 0 ? away_until : null;

/** Those at the table but me, with its bots counted. @param {Game} game */
export function companyOf({ seats }) {
  const people = seats.flatMap(({ username, account_id }) =>
    username && account_id !== account()?.id ? username : [],
  );
  const bots = seats.flatMap(({ username, bot_level }) =>
    !username && bot_level ? bot_level : [],
  );
  return listed([
    ...people,
    ...(bots.length > 1 ? [tn("{count} bot", "{count} bots", bots.length)] : bots.map(botName)),
  ]);
}
