// Web Push for this browser.

import { t } from "../ui/messages.js";
import { notificationOptions } from "./catalogue.js";
import { everyItem } from "./listing.js";
import { Refusal } from "./refusals.js";
import { api } from "./requests.js";
import { account } from "./session.js";
import { recall, remember } from "./storage.js";

/** Not on plain HTTP, nor on an iPhone until the client is on its home screen. */
export const canPush = () => "serviceWorker" in navigator && "PushManager" in window;

/** The id of this browser's channel, if it has had one. @returns {string | null} */
export const pushChannelId = () => recall(`push.${account()?.id}`);

export async function enablePush() {
  const refused = (/** @type {string} */ detail) => new Refusal({ status: 403, detail });
  if ((await Notification.requestPermission()) !== "granted") {
    throw refused(
      t("Notifications are blocked. Allow them in the browser's settings for this site."),
    );
  }
  const { id, active } = await subscribe().catch((error) => {
    throw error instanceof Refusal
      ? error
      : refused(t("This browser's push service did not answer."));
  });
  if (!active) await change(id, { active: true });
}

/** A browser may replace its subscription at any time. */
export async function renewPush() {
  if (pushChannelId() && Notification.permission === "granted") await subscribe();
}

async function subscribe() {
  const { vapid_public_key } = await notificationOptions();
  const { pushManager } = await navigator.serviceWorker.ready;
  // A browser refuses a second key while it has a subscription under another.
  const held = await pushManager.getSubscription();
  if (held && keyOf(held) !== vapid_public_key) await held.unsubscribe();
  const made = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: vapid_public_key,
  });
  const subscription = /** @type {Api["PushSubscription"]} */ (made.toJSON());
  const registered = await api("POST /v1/me/channels", {}, { kind: "web_push", subscription });
  const channel = await takeOver(pushChannelId(), registered);
  remember(`push.${account()?.id}`, channel.id);
  return channel;
}

/** In base64url, as the server gives it. @param {PushSubscription} subscription */
function keyOf({ options }) {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The player's choices pass to a new subscription's channel, and the dead one goes.
 * @param {string | null} formerId @param {Api["Channel"]} channel
 */
async function takeOver(formerId, channel) {
  if (!formerId || formerId === channel.id) return channel;
  const former = (await everyItem("GET /v1/me/channels", {})).find(({ id }) => id === formerId);
  if (!former) return channel;
  const hadFailed = Boolean(former.last_error);
  const heir = await change(channel.id, {
    types: former.types,
    active: former.active || hadFailed,
  });
  await api("DELETE /v1/me/channels/{channel_id}", { channel_id: formerId });
  return heir;
}

/** @param {string} channel_id @param {Api["ChannelChanges"]} changes */
const change = (channel_id, changes) =>
  api("PATCH /v1/me/channels/{channel_id}", { channel_id }, changes);
