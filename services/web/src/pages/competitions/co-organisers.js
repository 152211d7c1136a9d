// Who runs a competition: naming co-organisers, stepping down, and handing it over.

import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { form, input } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { html, nothing } from "../../ui/view.js";
import { homeOf, isLadder, isOwner, routesOf } from "./competition.js";

/** @typedef {import("./competition.js").Competition} Competition */
/** @typedef {import("../../ui/forms.js").Entries} Entries */

/** @param {Competition} competition */
export function coOrganisers(competition) {
  const { at, where } = routesOf(competition);
  const name = thenReload(async (/** @type {Entries} */ entries) => {
    const username = entries.text("username");
    await api(`PUT ${at}/co-organisers/{username}`, { ...where, username });
    entries.clear();
  });
  const row = (/** @type {Api["NamedPlayer"]} */ one) => html`
    <div class="row">
      ${lines(html`<bdi>${one.username}</bdi>`, t("Co-organiser"))} ${dropButton(competition, one)}
    </div>
  `;
  const field = input(t("Name a co-organiser"), "username");
  return html`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.", { organiser: competition.organiser_username ?? "" })}
    </p>
    ${competition.co_organisers.length ? rows(competition.co_organisers, row, "") : nothing}
    ${isOwner(competition) ? form(field, t("Appoint"), name, { kind: "inline", button: "" }) : nothing}
  `;
}

/** @param {Competition} competition @param {Api["NamedPlayer"]} coOrganiser */
function dropButton(competition, { account_id, username }) {
  const { at, where } = routesOf(competition);
  const drop = () => api(`DELETE ${at}/co-organisers/{username}`, { ...where, username });
  if (account_id === account()?.id) {
    const question = {
      title: t("Step down as a co-organiser?"),
      text: t("Your webhooks for it are deleted. Only the organiser can name you again."),
      yes: t("Step down"),
    };
    const stepDown = () => drop().then(() => navigate(homeOf(competition)));
    return button(t("Step down"), () => ask(question, stepDown), { kind: "small" });
  }
  if (!isOwner(competition)) return nothing;
  const question = {
    title: t("Drop {username} as a co-organiser?", { username }),
    text: t("Their webhooks for it are deleted. If they play in it, they go on playing."),
    yes: t("Drop"),
  };
  return button(t("Drop"), () => ask(question, thenReload(drop)), {
    kind: "small quiet",
    label: t("Drop {username}", { username }),
  });
}

/** @param {Competition} competition */
export function handOverButton(competition) {
  const { at, where } = routesOf(competition);
  const question = {
    title: isLadder(competition) ? t("Hand the ladder over?") : t("Hand the tournament over?"),
    text: t(
      "A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted.",
    ),
    yes: t("Hand over"),
    fields: input(t("To this member"), "username"),
  };
  const handOver = async (/** @type {Entries} */ entries) => {
    await api(`POST ${at}/organiser`, where, { username: entries.text("username") });
    await navigate(homeOf(competition));
  };
  return button(t("Hand over"), () => ask(question, handOver));
}
