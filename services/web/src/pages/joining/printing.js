// Posters and sign-in cards. A page that holds a `.to-print` prints that alone.

import { api } from "../../api/requests.js";
import { server } from "../../api/server.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialogs.js";
import { t } from "../../ui/messages.js";
import { copyable } from "../../ui/sharing.js";
import { html, nothing } from "../../ui/view.js";
import { date } from "../../ui/words.js";

/** @typedef {{name: string, url: string}} Entrance The site's name, and its page for signing in. */

/** @returns {Promise<Entrance>} */
export async function readEntrance() {
  const [{ name = "" }, { url }] = await Promise.all([server(), api("GET /v1/sign-in", {})]);
  return { name, url };
}

/** @param {string} text */
export const printButton = (text) =>
  button(text, () => print(), { kind: "primary", icon: "printer" });

/** @param {Api["SignInCard"][]} cards @param {Entrance} entrance */
export const cardSheet = (cards, { name, url }) => html`
  ${ifOnlyHere(url)}
  <ul class="sign-in-cards to-print">
    ${cards.map(
      ({ username, password }) => html`
        <li>
          <b class="site"><bdi>${name}</bdi></b>
          <dl>
            <dt>${t("Username")}</dt>
            <dd><bdi>${username}</bdi></dd>
            <dt>${t("Password")}</dt>
            <dd class="secret">${password}</dd>
          </dl>
          <img src="/v1/sign-in/qr.svg" alt=${t("A QR code of the page for signing in")} />
          <span class="address">${url}</span>
        </li>
      `,
    )}
  </ul>
`;

/** @param {Api["SignInCard"]} card @param {Entrance} entrance */
export const showCard = (card, entrance) =>
  openDialog(
    t("Sign-in card"),
    (close) => html`
      <p>${t("Print it or write it down now. The password is not shown again.")}</p>
      ${cardSheet([card], entrance)}
      <div class="actions">${printButton(t("Print"))}${button(t("Done"), close)}</div>
    `,
  );

/** @param {Api["InvitationLink"]} link */
export const showLink = ({ name, code, url, expires_at }) =>
  openDialog(
    t("Invitation link"),
    (close) => html`
      ${ifOnlyHere(url)}
      <figure class="poster to-print">
        <b><bdi>${name}</bdi></b>
        <img src="/v1/invitations/${code}/qr.svg" alt=${t("A QR code of the link")} />
        <figcaption>
          ${t("Scan it to join, until {date}.", { date: date(expires_at) })}
          <span class="address">${url}</span>
        </figcaption>
      </figure>
      ${copyable(t("The link"), url)}
      <div class="actions">${printButton(t("Print"))}${button(t("Done"), close)}</div>
    `,
  );

/** @param {string} url */
export const ifOnlyHere = (url) =>
  ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname)
    ? html`<p class="note">
        ${t("This address works only on this computer, so cards and links will not work on a phone. Start the server with “--host 0.0.0.0” added to its command, then open the site by this computer's address on your network, and come back here.")}
      </p>`
    : nothing;
