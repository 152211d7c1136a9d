import { notificationOptions } from "../../api/catalogue.js";
import { everyItem } from "../../api/listing.js";
import { canPush, enablePush, pushChannelId } from "../../api/push.js";
import { api } from "../../api/requests.js";
import { refreshAccount } from "../../api/session.js";
import { changeButton, thenReload } from "../../ui/buttons.js";
import { checkbox, form } from "../../ui/forms.js";
import { t, tx } from "../../ui/messages.js";
import { reloadNowAndThen } from "../../ui/router.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { channelsWithDeliveries, outcome, testButton } from "./deliveries.js";
import { webhooks } from "./webhooks.js";

/** @typedef {import("./deliveries.js").Channel} Channel */
/** @typedef {Record<string, string>} Types The heading of each type of notification. */

/** @param {AbortSignal} signal */
export async function openNotifications(signal) {
  const [{ mail: delivery, types }, channels, me] = await Promise.all([
    notificationOptions(),
    channelsWithDeliveries(null),
    refreshAccount(),
  ]);
  reloadNowAndThen(signal);
  const push = channels.find(({ id }) => id === pushChannelId());
  const mail = channels.find(({ kind }) => kind === "email");
  const isOnlyKept = delivery !== "sent";
  const byPush = { enable: enablePush, on: t("Turn on push"), off: t("Turn off push") };
  const byMail = {
    enable: () =>
      mail ? change(mail, { active: true }) : api("POST /v1/me/channels", {}, { kind: "email" }),
    on: t("Turn on email"),
    off: t("Turn off email"),
    isOnlyKept,
  };
  const link = (/** @type {string} */ words) => html`<a href="/settings/account">${words}</a>`;
  const mailSection = () => html`
    <section class="card" aria-label=${t("By email")}>
      <h2>${t("By email")}</h2>
      ${isOnlyKept ? html`<p class="note">${t("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>` : nothing}
      ${
        me.email_verified
          ? channelControls(mail, types, byMail)
          : html`<p class="faint">
              ${tx("First add and confirm an address, under <link>Account</link>.", { link })}
            </p>`
      }
    </section>
  `;
  const webhookSection = () => html`
    <section class="card" aria-label=${t("To a webhook")}>
      <h2>${t("To a webhook")}</h2>
      <p class="faint">${t("For Discord, Slack or a program of your own.")}</p>
      ${webhooks(channels)}
    </section>
  `;
  return () => html`
    <section class="card" aria-label=${t("On this device")}>
      <h2>${t("On this device")}</h2>
      ${
        canPush()
          ? channelControls(push, types, byPush)
          : html`<p class="faint">
              ${t("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`
      }
    </section>
    ${delivery === "none" || (me.kid && !me.email_verified) ? nothing : mailSection()}
    ${me.kid ? nothing : webhookSection()}
  `;
}

/** @param {Channel} channel @param {Api["ChannelChanges"]} changes */
const change = ({ id }, changes) =>
  api("PATCH /v1/me/channels/{channel_id}", { channel_id: id }, changes);

/** @param {Channel} channel @param {string} type */
const hears = ({ types }, type) => types?.includes(type) ?? true;

/**
 * @param {Channel | undefined} channel
 * @param {Types} types
 * @param {{enable: () => Promise<unknown>, on: string, off: string, isOnlyKept?: boolean}} way
 */
function channelControls(channel, types, { enable, on, off, isOnlyKept }) {
  if (!channel?.active) {
    return html`
      ${isOnlyKept ? nothing : html`<p class="faint">${t("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${channel?.last_error ? html`<p>${outcome(channel)}</p>` : nothing}
      <div class="actions">${changeButton(on, enable, { kind: "primary" })}</div>
    `;
  }
  const save = thenReload(async (/** @type {import("../../ui/forms.js").Entries} */ entries) => {
    await saveTypes(channel, types, entries.all("types"));
    toast(t("Saved."));
  });
  const ticks = Object.entries(types).map(([value, label]) =>
    checkbox(label, "types", { value, on: hears(channel, value) }),
  );
  return html`
    <p>${t("It is on.")} ${outcome(channel, isOnlyKept)}</p>
    <div class="actions">
      ${changeButton(off, () => change(channel, { active: false }))} ${testButton(channel)}
    </div>
    <details>
      <summary>${t("Choose what to hear of")}</summary>
      ${form(ticks, t("Save"), save, { kind: "tight" })}
    </details>
  `;
}

/**
 * The list is replaced whole, so only the ticks that were changed here are laid over the latest.
 * @param {Channel} shown @param {Types} types @param {string[]} ticked
 */
async function saveTypes(shown, types, ticked) {
  const latest =
    (await everyItem("GET /v1/me/channels", {})).find(({ id }) => id === shown.id) ?? shown;
  const all = Object.keys(types);
  const wanted = all.filter((type) =>
    ticked.includes(type) === hears(shown, type) ? hears(latest, type) : ticked.includes(type),
  );
  // Null also takes in the types that a later release adds.
  await change(shown, { types: wanted.length < all.length ? wanted : null });
}
