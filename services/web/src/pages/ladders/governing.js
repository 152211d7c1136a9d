// Handing a ladder over and deleting it, which an admin can do as well as its organiser.

import { api } from "../../api/requests.js";
import { button } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { input } from "../../ui/forms.js";
import { navigate } from "../../ui/router.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { settingsForm } from "./settings.js";

/** @param {Ladder} ladder @param {Title} title @returns {Page} */
export const adminsPage = (ladder, title) => ({
  title: t("Organising {name}", { name: ladder.name }),
  view: () => html`
    <div class="narrow stack">
      ${heading(ladder)}
      <p class="note">
        ${t("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${settingsForm(ladder, title)}
      </section>
      ${ladder.organiser_id ? html`<div class="actions">${governingButtons(ladder)}</div>` : nothing}
    </div>
  `,
});

/** @param {Ladder} ladder */
export const heading = ({ id, name }) => html`
  <header>
    <h1>${t("Organise")}</h1>
    <p>
      <a href="/ladders/${id}"><bdi>${name}</bdi></a>
    </p>
  </header>
`;

/** @param {Ladder} ladder */
export function governingButtons({ id, archived_at }) {
  const where = { ladder_id: id };
  const handing = {
    title: t("Hand the ladder over?"),
    text: t("The member becomes its only organiser, and its webhooks are deleted."),
    yes: t("Hand over"),
    fields: input(t("To this member"), "username"),
  };
  const handOver = async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    await api("POST /v1/ladders/{ladder_id}/organiser", where, {
      username: entries.text("username"),
    });
    await navigate(`/ladders/${id}`);
  };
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
    button(t("Hand over"), () => ask(handing, handOver)),
    archived_at ? nothing : button(t("Delete the ladder"), () => ask(deleting, takeDown)),
  ];
}
