// Where turns and tokens outlast the program.

import type { Awaitable } from "./types.js";

const PREFIX = "trunkline.";

/** `localStorage` and React Native's `AsyncStorage` fit as they are. */
export interface TextStorage {
  getItem(key: string): Awaitable<string | null>;
  setItem(key: string, value: string): Awaitable<unknown>;
  removeItem(key: string): Awaitable<unknown>;
}

/** The outbox must also be able to find what it holds. */
export type ListableStorage = TextStorage &
  (
    { getAllKeys(): Awaitable<readonly string[]> } | { length: number; key(index: number): unknown }
  );

/** Values in place of text. Writing null forgets one. */
export interface Store {
  read(name: string): Awaitable<any>;
  write(name: string, value: unknown): Awaitable<unknown>;
}

export const storeIn = (storage: TextStorage): Store => ({
  async read(name) {
    const text = await storage.getItem(PREFIX + name);
    try {
      return JSON.parse(text ?? "null");
    } catch {
      return null;
    }
  },
  write: (name, value) =>
    value === null
      ? storage.removeItem(PREFIX + name)
      : storage.setItem(PREFIX + name, JSON.stringify(value)),
});

/** The rest of each stored name that begins so. */
export async function namesAfter(storage: ListableStorage, start: string) {
  const keys =
    "getAllKeys" in storage
      ? await storage.getAllKeys()
      : Array.from({ length: storage.length }, (_, index) => String(storage.key(index)));
  const first = PREFIX + start;
  return keys.filter((key) => key.startsWith(first)).map((key) => key.slice(first.length));
}

export function memoryStorage(): ListableStorage {
  const values = new Map<string, string>();
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => values.set(key, value),
    removeItem: (key) => values.delete(key),
    getAllKeys: () => [...values.keys()],
  };
}
