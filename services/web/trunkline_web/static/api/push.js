// Web Push for this browser.

import { notificationOptions } from "./catalogue.js";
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
    throw refused("Notifications are blocked. Allow them in the browser's settings for this site.");
  }
  await subscribe().catch((error) => {
    throw error instanceof Refusal ? error : refused("This browser's push service did not answer.");
  });
}

/** A browser may replace its subscription at any time. */
export async function renewPush() {
  if (pushChannelId() && Notification.permission === "granted") await subscribe();
}

async function subscribe() {
  const { vapid_public_key } = await notificationOptions();
  const { pushManager } = await navigator.serviceWorker.ready;
  const made = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: vapid_public_key,
  });
  const subscription = /** @type {Api["PushSubscription"]} */ (made.toJSON());
  const channel = await api("POST /v1/me/channels", {}, { kind: "web_push", subscription });
  remember(`push.${account()?.id}`, channel.id);
}
