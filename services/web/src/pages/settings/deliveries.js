// How a channel's latest message fared, and sending it a test.

import { everyItem } from "../../api/listing.js";
import { api, pause } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { html, nothing } from "../../ui/view.js";
import { ago } from "../../ui/words.js";

/** @typedef {Api["Channel"] & {latest?: Api["Delivery"]}} Channel */

const FIRST_LOOK_AFTER = 250;
// The server gives up on a silent address well within the sum of these pauses.
const MOST_LOOKS = 16;

/** @type {Set<string>} The channels whose test has no outcome yet. */
const beingTested = new Set();

/** Whose feed it sends. @param {{ladder_id?: string | null, tournament_id?: string | null}} channel */
export const competitionOf = ({ ladder_id, tournament_id }) => ladder_id ?? tournament_id ?? null;

/** A ladder's or a tournament's, or the account's own. @param {string | null} competitionId @returns {Promise<Channel[]>} */
export async function channelsWithDeliveries(competitionId) {
  const channels = await everyItem("GET /v1/me/channels", {});
  const withLatest = async (/** @type {Channel} */ channel) => ({
    ...channel,
    latest: (await deliveries(channel, 1))[0],
  });
  return Promise.all(
    channels.filter((one) => competitionOf(one) === competitionId).map(withLatest),
  );
}

/** @param {Channel} channel @param {number} limit */
const deliveries = async ({ id }, limit) =>
  (await api("GET /v1/me/channels/{channel_id}/deliveries", { channel_id: id, limit })).items;

/** @param {Channel} channel @param {boolean} isOnlyKept Mail that the server keeps for its host. */
export function outcome(channel, isOnlyKept = false) {
  const hasFailed = !beingTested.has(channel.id) && Boolean(failureOf(channel));
  const words = inWords(channel, isOnlyKept);
  return html`<span role="status" class=${hasFailed ? "lost" : nothing}>${words}</span>`;
}

/** Old deliveries are pruned, and switching on forgets the last error. @param {Channel} channel */
const failureOf = ({ latest, last_error }) => (latest ? latest.error : last_error);

/** @param {Channel} channel @param {boolean} isOnlyKept */
function inWords(channel, isOnlyKept) {
  const { id, kind, latest } = channel;
  const why = failureOf(channel);
  if (beingTested.has(id)) return t("Sending a test…");
  if (!latest) return why ? t("The last message failed. {why}", { why }) : "";
  const values = { when: ago(latest.at), why: why ?? "" };
  const isTest = latest.type === "test";
  if (why)
    return isTest
      ? t("A test failed {when}. {why}", values)
      : t("The last message failed {when}. {why}", values);
  if (isOnlyKept) return t("The last mail was kept for the host {when}, and not sent.", values);
  if (!isTest) return t("The last message was sent {when}.", values);
  if (kind === "email")
    return t("The mail server took a test {when}. Look for it in your mailbox.", values);
  if (kind === "webhook") return t("A test arrived {when}.", values);
  return t(
    "The push service took a test {when}. If none showed, check this device's settings.",
    values,
  );
}

/** @param {Channel} channel */
export function testButton(channel, kind = "") {
  const test = thenReload(async () => {
    const { message_id } = await api("POST /v1/me/channels/{channel_id}/test", {
      channel_id: channel.id,
    });
    if (!(await hasBeenTried(channel, message_id)))
      toast(
        t("The server has yet to send the test. Its outcome will show beside the Test button."),
      );
  });
  const work = () => {
    beingTested.add(channel.id);
    return test().finally(() => beingTested.delete(channel.id));
  };
  return button(t("Test"), work, { kind });
}

/** @param {Channel} channel @param {string} messageId */
async function hasBeenTried(channel, messageId) {
  for (let look = 1; look <= MOST_LOOKS; look++) {
    await pause(look * FIRST_LOOK_AFTER);
    if ((await deliveries(channel, 10)).some(({ message_id }) => message_id === messageId))
      return true;
  }
  return false;
}
