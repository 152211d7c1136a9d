// Handing a ladder over and deleting it, which an admin can do as well as its organiser.

import { api } from "../../api/requests.js";
import { button } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { navigate } from "../../ui/router.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { handOverButton } from "../competitions/co-organisers.js";
import { adminsNote, heading } from "../competitions/frame.js";
import { settingsForm } from "./settings.js";

/** @param {Ladder} ladder @param {Title} title @returns {Page} */
export const adminsPage = (ladder, title) => ({
  title: t("Organising {name}", { name: ladder.name }),
  view: () => html`
    <div class="narrow stack">
      ${heading(ladder)} ${adminsNote()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${settingsForm(ladder, title)}
      </section>
      ${ladder.organiser_id ? html`<div class="actions">${governingButtons(ladder)}</div>` : nothing}
    </div>
  `,
});

/** @param {Ladder} ladder */
export function governingButtons(ladder) {
  const { id, archived_at } = ladder;
  const where = { ladder_id: id };
  const deleting = {
    title: t("Delete this ladder?"),
    text: t(
      "If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone.",
    ),
    yes: t("Delete"),
  };
  const takeDown = async () => {
    await api("DELETE /v1/ladders/{ladder_id}", where);
    await navigate("/ladders");
  };
  return [
    handOverButton(ladder),
    archived_at ? nothing : button(t("Delete the ladder"), () => ask(deleting, takeDown)),
  ];
}
