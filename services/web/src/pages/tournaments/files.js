import { send } from "../../api/requests.js";
import { whileBusy } from "../../ui/buttons.js";
import { saveFile } from "../../ui/sharing.js";
import { html } from "../../ui/view.js";

/**
 * A public one's stays a plain link, whose address a calendar can subscribe to.
 * @param {Tournament} tournament @param {string} file Under the tournament's address.
 * @param {string} name To save it as. @param {View} words
 */
export function fileLink(tournament, file, name, words, kind = "") {
  const address = `/v1/tournaments/${tournament.id}/${file}`;
  const fetchWithToken = (/** @type {Event} */ event) => {
    event.preventDefault();
    // Not for people.
    const route = /** @type {"GET /v1/tournaments"} */ (`GET ${address}`);
    whileBusy(event, () => saveFile(send(route, {}), name));
  };
  const onClick = tournament.private ? fetchWithToken : null;
  return html`<a class=${kind} href=${address} download=${name} @click=${onClick}>${words}</a>`;
}
