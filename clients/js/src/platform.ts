// What differs between browsers, Node.js and React Native.

export type Fetch = (url: string, request: RequestInit) => Promise<Response>;

/** React Native has no `crypto`, so an app gives these. Only signing in by code needs `sha256`. */
export interface Cryptography {
  getRandomValues(array: Uint8Array<ArrayBuffer>): unknown;
  sha256?(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer>;
}

export const isReactNative = () => globalThis.navigator?.product === "ReactNative";

export const isHidden = () => globalThis.document?.hidden === true;

/** For an idempotency key or a secret. Not `randomUUID`, which a page on plain HTTP lacks. */
export function newKey(source: Cryptography | undefined = globalThis.crypto) {
  if (!source) throw new TypeError("This platform has no crypto, so give the `crypto` option.");
  const bytes = new Uint8Array(24);
  source.getRandomValues(bytes);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** In a browser, listens for the tab to be hidden or shown, and for a change of network. */
export function whenPageChanges(network: "online" | "offline", listener: () => void) {
  const page: Document | undefined = globalThis.document;
  page?.addEventListener("visibilitychange", listener);
  page?.defaultView?.addEventListener(network, listener);
  return () => {
    page?.removeEventListener("visibilitychange", listener);
    page?.defaultView?.removeEventListener(network, listener);
  };
}

/** As an uncaught error, without breaking what was going on. */
export function report(error: unknown) {
  setTimeout(() => {
    throw error;
  });
}
