// The ways to a report. Its dialog is fetched only when one of them is pressed.

import { account } from "../../api/session.js";
import { button, iconButton } from "../../ui/buttons.js";
import { t } from "../../ui/messages.js";
import { nothing } from "../../ui/view.js";
import { later } from "../on-demand.js";

/** @typedef {Omit<Api["NewReport"], "reason">} Subject */

/** @param {Subject} subject */
const opening = (subject) => async () => (await later()).askToReport(subject);

/** @param {string | null} accountId */
const isAnother = (accountId) => Boolean(account() && accountId && accountId !== account()?.id);

/** @param {{account_id: string | null, username: string | null}} player @param {string} [game_id] */
export function reportPlayerButton({ account_id, username }, game_id) {
  if (!username || !isAnother(account_id)) return nothing;
  return button(t("Report"), opening({ username, game_id }), {
    kind: game_id ? "quiet small push" : "",
    label: t("Report {name}", { name: username }),
  });
}

/** @param {Api["ChatMessage"]} message @param {string} game_id */
export function reportMessageButton({ id, account_id, username, text }, game_id) {
  if (!isAnother(account_id)) return nothing;
  const report = opening({ username, game_id, message_id: id, quote: text });
  const label = t("Report this message from {name}", { name: username });
  return iconButton("flag", label, report, { kind: "quiet small report" });
}

/** @param {Ladder | Tournament} competition */
export function reportCompetitionButton({ id, organiser_id, organiser_username }) {
  if (!organiser_username || !isAnother(organiser_id)) return nothing;
  const report = opening({ username: organiser_username, competition_id: id });
  return button(t("Report this page"), report, { kind: "quiet small report-page", icon: "flag" });
}
