// Inviting players, and adding house bots.

import { api } from "../../api/requests.js";
import { changeButton, thenReload } from "../../ui/buttons.js";
import { form, input, select } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tc } from "../../ui/messages.js";
import { botName } from "../../ui/seats.js";
import { copyable } from "../../ui/sharing.js";
import { html, nothing } from "../../ui/view.js";
import { pair } from "../rule-fields.js";
import { homeOf, isLadder, routesOf } from "./competition.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

const INLINE = { kind: "inline", button: "" };

/** @param {import("./competition.js").Competition} competition @param {Title} title @param {{username: string}[]} invited */
export function recruiting(competition, title, invited) {
  const { at, where } = routesOf(competition);
  const invite = thenReload(async (/** @type {Entries} */ entries) => {
    await api(`POST ${at}/invitations`, where, { username: entries.text("username") });
    entries.clear();
  });
  const addBot = thenReload((/** @type {Entries} */ entries) =>
    api(`POST ${at}/bots`, where, { level: entries.text("level") }),
  );
  const withdraw = (/** @type {string} */ username) =>
    api(`DELETE ${at}/members/{username}`, { ...where, username, if_status: "invited" });
  const waiting = (/** @type {{username: string}} */ { username }) => html`
    <div class="row">
      ${lines(html`<bdi>${username}</bdi>`, t("Invited"))}
      ${changeButton(tc("an invitation", "Withdraw"), () => withdraw(username), { kind: "small", label: t("Withdraw the invitation of {username}", { username }) })}
    </div>
  `;
  const [link, closed, bot] = isLadder(competition)
    ? [
        t("The ladder's link"),
        t(
          "The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link.",
        ),
        t("A house bot, for when nobody else waits"),
      ]
    : [
        t("The tournament's link"),
        t(
          "The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link.",
        ),
        t("A house bot, to fill a table"),
      ];
  const levels = title.bot_levels.map((level) => pair(level, botName(level)));
  const takesBots = isLadder(competition) || competition.takes_entries;
  return html`
    ${copyable(link, location.origin + homeOf(competition))}
    ${competition.access === "open" ? nothing : html`<small>${competition.private ? t("It is private, so the link works only for those whom you have invited.") : closed}</small>`}
    ${form(input(t("Invite a player"), "username"), t("Invite"), invite, INLINE)}
    ${invited.length ? rows(invited, waiting, "") : nothing}
    ${takesBots ? form(select(bot, "level", levels, { value: "normal" }), t("Add bot"), addBot, INLINE) : nothing}
  `;
}
