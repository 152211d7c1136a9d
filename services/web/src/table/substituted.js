// Telling a player that their seat has gone to a substitute. Only their inbox still knows of it.

import { competitionPage } from "../api/addresses.js";
import { api } from "../api/requests.js";
import { account } from "../api/session.js";
import { ENTRIES_READ } from "../api/unread.js";
import { noticePage } from "../ui/failure-page.js";
import { t } from "../ui/messages.js";
import { html } from "../ui/view.js";

/** For a game in which I have no seat. Only its players were told. @param {string} gameId */
export async function newsOfMySubstitution(gameId) {
  if (account()?.guest ?? true) return undefined;
  const { last_notification_id } = await api("GET /v1/me/overview", {});
  const after = String(Math.max(0, Number(last_notification_id) - ENTRIES_READ));
  const { items } = await api("GET /v1/me/notifications", { after, limit: ENTRIES_READ });
  return items.findLast(({ type, game_id }) => type === "player_substituted" && game_id === gameId);
}

/** @param {Api["Notification"]} entry */
const inWords = ({ text }) =>
  t("The organiser has given your seat to a substitute. Reason: {reason}", { reason: text ?? "" });

/** @param {Api["Notification"]} entry */
const wayBack = (entry, kind = "") =>
  html`<a class="button ${kind}" href=${competitionPage(entry)}
    >${entry.tournament_id ? t("Tournament") : t("Ladder")}</a
  >`;

/** @param {Api["Notification"]} entry */
export const substitutedBanner = (entry) => html`
  <div class="note compact">
    <span role="alert">${inWords(entry)}</span>${wayBack(entry, "small")}
  </div>
`;

/** In place of a game that is sealed. @param {Api["Notification"]} entry */
export const substitutedPage = (entry) =>
  noticePage(
    t("You no longer have this seat"),
    `${t("Only its players can open this game until the round ends.")} ${inWords(entry)}`,
    wayBack(entry, "primary"),
  );
