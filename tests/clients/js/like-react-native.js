// Takes from Node.js what bare React Native lacks, and gives it a fetch with the same habits.

import { request } from "node:http";

const { crypto } = globalThis;
globalThis.appsCrypto = {
  getRandomValues: (array) => crypto.getRandomValues(array),
  sha256: (bytes) => crypto.subtle.digest("SHA-256", bytes),
};

const lacking =
  "crypto DOMException TextDecoder TextDecoderStream ReadableStream URL URLSearchParams";
for (const name of lacking.split(" ")) delete globalThis[name];
for (const name of ["any", "timeout"]) delete AbortSignal[name];
for (const name of ["reason", "throwIfAborted"]) delete AbortSignal.prototype[name];
Object.defineProperty(globalThis, "navigator", { value: { product: "ReactNative" } });

/** It answers only when the whole body has come, and keeps out of a cache by adding to the query. */
globalThis.fetch = (url, { method, headers, body, cache, signal }) =>
  new Promise((resolve, reject) => {
    if (cache === "no-store" && method === "GET") url += `${url.includes("?") ? "&" : "?"}_=1`;
    const sent = request(url, { method, headers, signal }, async (reply) => {
      const text = Buffer.concat(await reply.toArray().catch((error) => (reject(error), [])));
      resolve({
        status: reply.statusCode,
        ok: reply.statusCode < 300,
        headers: { get: (name) => reply.headers[name.toLowerCase()] ?? null },
        text: async () => text.toString(),
        json: async () => JSON.parse(text),
      });
    });
    sent.on("error", reject).end(body);
  });
