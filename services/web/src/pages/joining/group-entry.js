// Entering a whole group into a competition that its leader organises.

import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialogs.js";
import { form, select } from "../../ui/forms.js";
import { facts, lines, rows } from "../../ui/lists.js";
import { t, tc } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { listed } from "../../ui/words.js";
import { homeOf, isOrganiser } from "../competitions/competition.js";
import { card } from "../competitions/frame.js";
import { pair } from "../rule-fields.js";
import { placeOf } from "./places.js";

/** @typedef {import("../competitions/competition.js").Competition} Competition */

/** @param {string} group_id @returns {Promise<(members: Api["GroupMember"][]) => View>} */
export async function readGroupEntry(group_id) {
  const [ladders, tournaments] = await Promise.all([
    everyItem("GET /v1/ladders", { mine: true }),
    everyItem("GET /v1/tournaments", { mine: true }),
  ]);
  const mine = [
    ...ladders.filter(({ archived_at }) => !archived_at),
    ...tournaments.filter(({ takes_entries }) => takes_entries),
  ].filter(isOrganiser);
  return (members) => {
    const players = members.filter(({ role }) => role !== "leader");
    const areAllChildren = players.length > 0 && players.every(({ care }) => care?.kid);
    const fitting = mine.filter((competition) => competition.private || !areAllChildren);
    const none = t("Start a private ladder or tournament, then enter the whole group here.");
    return card(t("Compete"), [
      fitting.length ? entryForm(group_id, fitting) : html`<p class="faint">${none}</p>`,
      html`<div class="actions">
        <a class="button small" href="/ladders/new?group=${group_id}">${t("New ladder")}</a>
        <a class="button small" href="/tournaments/new?group=${group_id}">${t("New tournament")}</a>
      </div>`,
    ]);
  };
}

/** @param {string} group_id @param {Competition[]} mine */
function entryForm(group_id, mine) {
  async function enter(/** @type {import("../../ui/forms.js").Entries} */ entries) {
    const chosen = mine.find(({ id }) => id === entries.text("to_id")) ?? mine[0];
    show(chosen, await api("POST /v1/groups/{group_id}/entries", { group_id }, placeOf(chosen)));
  }
  const choices = mine.map(({ id, name }) => pair(id, name));
  const hint = t(
    "The accounts in the group's care are entered, and the others are invited. Children can enter only a private one.",
  );
  const value = new URLSearchParams(location.search).get("enter") ?? undefined;
  const field = select(t("Ladder or tournament"), "to_id", choices, { hint, value });
  return form(field, t("Enter the group"), enter);
}

/** @param {Competition} competition @param {Api["GroupEntry"]} entry */
function show(competition, { entered, invited, left_out }) {
  const reasons = [...new Set(left_out.map(({ detail }) => detail))];
  const row = (/** @type {string} */ reason) => {
    const names = left_out
      .filter(({ detail }) => detail === reason)
      .map(({ username }) => username);
    return html`<div class="row">${lines(reason, listed(names))}</div>`;
  };
  openDialog(
    competition.name,
    (close) => html`
      ${facts([
        [t("Entered"), entered],
        [tc("heading of a list of people", "Invited"), invited],
        [t("Left out"), left_out.length],
      ])}
      ${left_out.length ? rows(reasons, row, "") : nothing}
      <div class="actions">
        <a class="button primary" href=${homeOf(competition)}>${tc("to open a page", "Open")}</a>
        ${button(t("Done"), close)}
      </div>
    `,
  );
}
