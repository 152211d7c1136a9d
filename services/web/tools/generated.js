// Files that a tool makes, and that are committed. With --check a tool changes nothing, and fails if
// one of them is out of date.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";

export function keep(path, content) {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  if (process.argv.includes("--check")) {
    console.error(`${relative(".", path)} is out of date. Run: npm run build`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
