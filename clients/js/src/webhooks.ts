// Checking a webhook's signature, as https://www.standardwebhooks.com specifies.

import type { Notification } from "./types.js";

const TOLERANCE_SECONDS = 300;

type HeaderValues = { get(name: string): string | null } | Record<string, unknown>;

export interface WebhookMessage<Data = Notification> {
  /** The same in a repeat of the message. */
  id: string;
  type: string;
  timestamp: string;
  data: Data;
}

export class WebhookError extends Error {
  override name = "WebhookError";
}

/** Gives the message, or throws a `WebhookError`. `body` must be exactly as it arrived. */
export async function verifyWebhook<Data = Notification>(
  secret: string,
  body: string | Uint8Array | ArrayBuffer,
  headers: HeaderValues,
  now = Date.now(),
): Promise<WebhookMessage<Data>> {
  const secretBytes = fromBase64(secret?.trim().replace(/^whsec_/, "") ?? "");
  if (!secretBytes?.length) throw new TypeError("A webhook's secret is whsec_ and then base64.");
  const content = bytesOf(body);
  const [id, sentAt, signatures] = ["id", "timestamp", "signature"].map((part) =>
    header(headers, `webhook-${part}`),
  );
  if (!/^\d+$/.test(sentAt) || Math.abs(now / 1000 - Number(sentAt)) > TOLERANCE_SECONDS)
    throw new WebhookError("The message's timestamp is over five minutes from this clock.");

  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", secretBytes, algorithm, false, ["verify"]);
  const signed = new Uint8Array([...bytesOf(`${id}.${sentAt}.`), ...content]);
  // There are two for a day after the secret is rotated.
  for (const entry of signatures.split(" ")) {
    const signature = entry.startsWith("v1,") && fromBase64(entry.slice("v1,".length));
    if (signature && (await crypto.subtle.verify("HMAC", key, signature, signed)))
      return { ...JSON.parse(new TextDecoder().decode(content)), id };
  }
  throw new WebhookError("The message's signature is wrong.");
}

function bytesOf(body: string | Uint8Array | ArrayBuffer) {
  if (typeof body === "string") return new TextEncoder().encode(body);
  if (body instanceof ArrayBuffer || ArrayBuffer.isView(body)) return new Uint8Array(body);
  throw new TypeError("Give a webhook's body as the text or bytes that arrived, and not parsed.");
}

function header(headers: HeaderValues, name: string) {
  const value =
    typeof headers.get === "function"
      ? headers.get(name)
      : Object.entries(headers).find(([given]) => given.toLowerCase() === name)?.[1];
  if (!value) throw new WebhookError(`The message has no ${name} header.`);
  return String(value);
}

function fromBase64(text: string) {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
}
