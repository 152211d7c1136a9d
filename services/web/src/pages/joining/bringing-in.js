// The cards of links and imports, for whoever runs a group, a ladder or a tournament.

import { listing } from "../../api/listing.js";
import { api } from "../../api/requests.js";
import { server } from "../../api/server.js";
import { account } from "../../api/session.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { card, foldedCard } from "../competitions/frame.js";
import { linkRows, newLinkForm } from "./links.js";
import { importForm, importRows } from "./new-import.js";

/** @param {import("./places.js").Place} place @returns {Promise<() => View>} */
export async function readBringingIn(place) {
  if (account()?.kid) return () => nothing;
  const [links, imports, site] = await Promise.all([
    listing("GET /v1/invitation-links", { ...place, limit: 10 }),
    api("GET /v1/imports", place),
    server(),
  ]);
  const closed = isClosedToMe(site) ? closedNote(place, site) : "";
  const about = t(
    "Whoever opens a link or scans its QR code can join, with no account beforehand.",
  );
  const importCard = place.to === "group" || imports.items.length ? card : foldedCard;
  return () => [
    card(t("Invitation links"), [
      closed || html`<p class="faint">${about}</p>`,
      linkRows(links),
      newLinkForm(place),
    ]),
    importCard(t("Import a list"), [closed, importRows(imports.items), importForm(place)]),
  ];
}

/** Then only an admin makes accounts. @param {Api["Server"]} site */
export const isClosedToMe = (site) => site.registration === "closed" && !account()?.admin;

/** @param {import("./places.js").Place} place @param {Api["Server"]} site */
function closedNote({ to }, { contact }) {
  const advice =
    to === "group"
      ? t("For newcomers, ask an admin to open this page, and make a link or import your list.")
      : t("For newcomers, ask an admin for a link to the server.");
  return html`<p class="note">
    ${t("This server is closed, so you can bring in only those who have an account.")} ${advice}
    ${contact && t("To ask, write to {contact}", { contact })}
  </p>`;
}
