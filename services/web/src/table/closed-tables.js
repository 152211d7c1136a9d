// What became of a table whose game never began.

import { account } from "../api/session.js";
import { t } from "../ui/messages.js";

/** @param {Game} game */
export const neverBegan = ({ status, state }) => status === "cancelled" && !state;

/** In a few words, for a row or a heading. @param {Game} game */
export function whyClosed({ cancel_reason, creator_id, seats }) {
  if (cancel_reason === "expired") return t("Not filled in time");
  const isDeclined = cancel_reason === "declined";
  const doer = seats.find((seat) =>
    isDeclined ? seat.status === "declined" : seat.account_id === creator_id,
  );
  if (!doer?.username || !(isDeclined || cancel_reason === "called_off")) return t("Cancelled");
  if (doer.account_id === account()?.id)
    return isDeclined ? t("You declined") : t("You called it off");
  const name = doer.username;
  return isDeclined ? t("{name} declined", { name }) : t("{name} called it off", { name });
}
