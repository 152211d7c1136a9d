// What a muted or suspended player is told: why, until when, and whom to write to.

import { t } from "./messages.js";
import { dateAndTime } from "./words.js";

/** @param {string | undefined} code @param {Api["Restriction"]} restriction */
export function restrictionInWords(code, restriction) {
  const { message, contact } = restriction;
  const why = message ? t("The moderators write: “{message}”", { message }) : "";
  return [whatItMeans(code, restriction), why, whomToAsk(contact)].filter(Boolean).join(" ");
}

/** @param {string} contact */
export const whomToAsk = (contact) =>
  contact
    ? t("To ask about this, write to {contact}", { contact })
    : t("To ask about this, write to whoever hosts the server.");

/** @param {string | undefined} code @param {Api["Restriction"]} restriction */
function whatItMeans(code, { until, deletes_at }) {
  if (deletes_at)
    return t("This account is suspended, and will be deleted on {time}.", {
      time: dateAndTime(deletes_at),
    });
  if (!until) return t("This account is suspended until further notice.");
  const time = dateAndTime(until);
  return code === "muted"
    ? t("You are muted until {time}.", { time })
    : t("This account is suspended until {time}.", { time });
}
