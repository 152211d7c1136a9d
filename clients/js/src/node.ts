// What only Node.js can do.

import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import type { ListableStorage } from "./storage.js";

/** A file for each value, which only this user can read, and which a crash leaves whole. */
export function fileStorage(folder: string): ListableStorage {
  const pathOf = (key: string) => join(folder, encodeURIComponent(key));
  return {
    getItem: (key) => readFile(pathOf(key), "utf8").catch(ifMissing(null)),
    async setItem(key, value) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const draft = join(folder, `.${randomUUID()}`);
      const file = await open(draft, "wx", 0o600);
      try {
        await file.writeFile(value);
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(draft, pathOf(key));
    },
    removeItem: (key) => rm(pathOf(key), { force: true }),
    getAllKeys: () => readdir(folder).catch(ifMissing([])),
  };
}

const ifMissing =
  <T>(value: T) =>
  (error: { code?: string }) =>
    error.code === "ENOENT" ? value : Promise.reject(error);
