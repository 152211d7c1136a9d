// Entering a whole group into a competition that its leader organises.

import { everyItem } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialogs.js";
import { form, select } from "../../ui/forms.js";
import { facts, lines, rows } from "../../ui/lists.js";
import { t, tx } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { homeOf, isOrganiser } from "../competitions/competition.js";
import { card } from "../competitions/frame.js";
import { pair } from "../rule-fields.js";
import { placeOf } from "./places.js";

/** @typedef {import("../competitions/competition.js").Competition} Competition */

/** @param {string} group_id @returns {Promise<() => View>} */
export async function readGroupEntry(group_id) {
  const [ladders, tournaments] = await Promise.all([
    everyItem("GET /v1/ladders", { mine: true }),
    everyItem("GET /v1/tournaments", { mine: true }),
  ]);
  const mine = [
    ...ladders.filter(({ archived_at }) => !archived_at),
    ...tournaments.filter(({ takes_entries }) => takes_entries),
  ].filter(isOrganiser);
  async function enter(/** @type {import("../../ui/forms.js").Entries} */ entries) {
    const chosen = mine.find(({ id }) => id === entries.text("to_id")) ?? mine[0];
    show(chosen, await api("POST /v1/groups/{group_id}/entries", { group_id }, placeOf(chosen)));
  }
  const choices = mine.map(({ id, name }) => pair(id, name));
  const hint = t(
    "The accounts in the group's care are entered, and the others are invited. Children can enter only a private one.",
  );
  const field = select(t("Ladder or tournament"), "to_id", choices, { hint });
  const link = (/** @type {string} */ path) => (/** @type {string} */ words) =>
    html`<a href=${path}>${words}</a>`;
  const none = tx(
    "Start a <ladder>ladder</ladder> or a <cup>tournament</cup>, then enter the whole group here.",
    {
      ladder: link("/ladders/new"),
      cup: link("/tournaments/new"),
    },
  );
  return () =>
    card(
      t("Compete"),
      mine.length
        ? form(field, t("Enter the group"), enter, { button: "" })
        : html`<p class="faint">${none}</p>`,
    );
}

/** @param {Competition} competition @param {Api["GroupEntry"]} entry */
function show(competition, { entered, invited, left_out }) {
  const row = (/** @type {Api["LeftOut"]} */ { username, detail }) =>
    html`<div class="row">${lines(html`<bdi>${username}</bdi>`, detail)}</div>`;
  openDialog(
    competition.name,
    (close) => html`
      ${facts([
        [t("Entered"), entered],
        [t("Invited"), invited],
        [t("Left out"), left_out.length],
      ])}
      ${left_out.length ? rows(left_out, row, "") : nothing}
      <div class="actions">
        <a class="button primary" href=${homeOf(competition)}>${t("Open")}</a>
        ${button(t("Done"), close)}
      </div>
    `,
  );
}
