// The webhooks of an account, a ladder or a tournament.

import { everyItem } from "../../api/listing.js";
import { Refusal } from "../../api/refusals.js";
import { api } from "../../api/requests.js";
import { button, changeButton, thenReload } from "../../ui/buttons.js";
import { ask, showOnce } from "../../ui/dialogs.js";
import { form, input, select } from "../../ui/forms.js";
import { lines, rows } from "../../ui/lists.js";
import { t } from "../../ui/messages.js";
import { html, nothing } from "../../ui/view.js";
import { LANGUAGES } from "../language.js";
import { competitionOf, outcome, testButton } from "./deliveries.js";

/** @typedef {import("./deliveries.js").Channel} Channel */

/** @param {Channel[]} channels @param {{ladder_id?: string, tournament_id?: string}} whose */
export function webhooks(channels, whose = {}) {
  const own = channels.filter(({ kind }) => kind === "webhook");
  const add = thenReload(async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    const url = entries.text("url");
    await refuseIfKnown(url, competitionOf(whose));
    const language = /** @type {Api["AccountChanges"]["language"]} */ (
      entries.text("language") || null
    );
    const made = await api(
      "POST /v1/me/channels",
      {},
      { kind: "webhook", url, language, ...whose },
    );
    entries.clear();
    if (made.format === "standard" && made.secret)
      showOnce(t("The webhook's signing secret"), made.secret);
  });
  const fields = [
    input(t("Webhook address"), "url", { type: "url" }),
    competitionOf(whose)
      ? select(t("Language"), "language", [["", t("Same as mine")], ...LANGUAGES])
      : nothing,
  ];
  return html`
    ${own.length ? rows(own, row, "") : nothing}
    ${form(fields, t("Add"), add, { kind: competitionOf(whose) ? "" : "inline", button: "" })}
  `;
}

/** Adding it again would replace the secret that its program checks. @param {string} url @param {string | null} competitionId */
async function refuseIfKnown(url, competitionId) {
  const plain = (/** @type {string} */ address) => parsed(address)?.href.split("#")[0] ?? address;
  const isKnown = (await everyItem("GET /v1/me/channels", {})).some(
    (known) =>
      competitionOf(known) === competitionId &&
      !known.token_id &&
      plain(known.url ?? "") === plain(url),
  );
  const detail = t("That webhook is here already. For a new secret, remove it and add it again.");
  if (isKnown) throw new Refusal({ status: 409, detail });
}

/** @param {Channel} channel */
function row(channel) {
  const where = { channel_id: channel.id };
  const host = parsed(channel.url ?? "")?.host ?? channel.url?.split("/")[2] ?? "";
  const revive = () => api("PATCH /v1/me/channels/{channel_id}", where, { active: true });
  const remove = thenReload(() => api("DELETE /v1/me/channels/{channel_id}", where));
  const question = {
    title: t("Remove this webhook?"),
    text: t("Nothing more is sent to {host}, and its address and secret are forgotten.", { host }),
    yes: t("Remove"),
  };
  return html`
    <div class="row wrapping">
      ${lines(host, html`${channel.active ? t("On.") : t("Off.")} ${outcome(channel)}`)}
      <div class="actions">
        ${channel.active ? testButton(channel, "small") : changeButton(t("Turn on"), revive, { kind: "small" })}
        ${button(t("Remove"), () => ask(question, remove), { kind: "small quiet" })}
      </div>
    </div>
  `;
}

/** The server accepts some addresses that a browser cannot parse. @param {string} url */
const parsed = (url) => (URL.canParse(url) ? new URL(url) : null);
