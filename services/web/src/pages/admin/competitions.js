// Finding any ladder or tournament. Its own pages then let an admin change or close it.

import { listing } from "../../api/listing.js";
import { account } from "../../api/session.js";
import { moreButton } from "../../ui/buttons.js";
import { lines, rows } from "../../ui/lists.js";
import { t, tn } from "../../ui/messages.js";
import { searchBox, searchOf } from "../../ui/search.js";
import { html, nothing } from "../../ui/view.js";

/** @param {Visit} visit */
export async function openCompetitions(visit) {
  const found = await listing("GET /v1/admin/competitions", { search: searchOf(visit) });
  return () => html`
    ${searchBox(false)} ${rows(found.items, row, t("Nothing has that name."))} ${moreButton(found)}
  `;
}

/** @param {Api["ListedCompetition"]} competition */
function row({ id, kind, name, organiser_username, member_count, over, private: isPrivate }) {
  const page = `/${kind}s/${id}`;
  const about = [
    kind === "ladder" ? t("Ladder") : t("Tournament"),
    tn("{count} member", "{count} members", member_count),
    organiser_username && t("run by {name}", { name: organiser_username }),
    isPrivate && t("private"),
    over && t("over"),
  ];
  const label = html`<bdi>${name}</bdi>`;
  const link = isPrivate && !account()?.admin ? label : html`<a href=${page}>${label}</a>`;
  const manage = html`<a
    class="button small"
    href="${page}/organise"
    aria-label=${t("Manage {name}", { name })}
    >${t("Manage")}</a
  >`;
  return html`<div class="row">
    ${lines(link, about.filter(Boolean).join(" · "))} ${account()?.admin ? manage : nothing}
  </div>`;
}
