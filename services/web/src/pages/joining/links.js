// Making, showing and revoking invitation links.

import { api } from "../../api/requests.js";
import { button, moreButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { checkbox, form, input, timeSpan } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { date, DAY, HOUR, MINUTE } from "../../ui/words.js";
import { showLink } from "./printing.js";

/** @typedef {Api["InvitationLink"]} Link */

/** @type {Record<string, string>} */
const ENDED = {
  closed: t("No longer takes anyone"),
  expired: t("Expired"),
  maker_gone: t("Its maker can no longer invite"),
  used_up: t("Used up"),
};

/** @param {import("./places.js").Place} place */
export function newLinkForm(place) {
  async function create(/** @type {import("../../ui/forms.js").Entries} */ entries) {
    const wanted = {
      expires_in_seconds: entries.seconds("expires_in_seconds") ?? undefined,
      max_uses: entries.number("max_uses"),
      for_children: entries.isOn("for_children"),
    };
    showLink(await api("POST /v1/invitation-links", {}, { ...place, ...wanted }));
  }
  const life = { value: 14 * DAY, units: [DAY, HOUR], min: MINUTE, max: 365 * DAY };
  const forChildren = checkbox(t("For children's own accounts"), "for_children", {
    hint: t("An account that follows it goes into kid mode, which this group's leaders can lift."),
  });
  const fields = html`
    <div class="pair link-limits">
      ${timeSpan(t("It works for"), "expires_in_seconds", life)}
      ${input(t("People"), "max_uses", { type: "number", value: 50, min: 1, max: 10_000 })}
    </div>
    ${place.to === "group" ? forChildren : nothing}
  `;
  return form(fields, t("Make a link"), thenReload(create), { button: "" });
}

/** @param {import("../../api/listing.js").Listing<Link>} links @param {{named?: boolean}} looks */
export const linkRows = (links, { named = false } = {}) => [
  links.items.length ? rows(links.items, (link) => linkRow(link, named), "") : nothing,
  moreButton(links),
];

/** @param {Link} link @param {boolean} named */
function linkRow(link, named) {
  const state = ENDED[link.status] ?? t("Until {date}", { date: date(link.expires_at) });
  const isActive = link.status === "active";
  const facts = [
    named && state,
    t("{uses} of {most} used", { uses: link.uses, most: link.max_uses }),
    t("made by {name}", { name: link.made_by }),
    link.for_children && t("for children"),
    isActive && !link.admits_newcomers && t("only for those who have an account"),
  ];
  const question = {
    title: t("Revoke this link?"),
    text: t("It and its QR code stop working. Those who have come by it stay."),
    yes: t("Revoke"),
  };
  const revoke = () => api("DELETE /v1/invitation-links/{link_id}", { link_id: link.id });
  return html`
    <div class="row wrapping">
      ${lines(named ? html`<bdi>${link.name}</bdi>` : state, facts.filter(Boolean).join(" · "))}
      <div class="actions">
        ${isActive ? button(t("Show"), () => showLink(link), { kind: "small", icon: "qr-code" }) : nothing}
        ${button(t("Revoke"), () => ask(question, thenReload(revoke)), { kind: "small quiet" })}
      </div>
    </div>
  `;
}
