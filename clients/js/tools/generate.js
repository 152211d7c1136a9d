// Makes src/generated/ from the OpenAPI document. It is not committed, so it cannot be out of date.

import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// npm builds a package that is installed from its folder, but does not fetch its tools first.
if (!existsSync("node_modules/openapi-typescript")) {
  const options = "--prefix . --global=false --dry-run=false --include=dev --no-audit --no-fund";
  execSync(`npm ci --ignore-scripts ${options}`, { stdio: ["ignore", 2, 2] });
}
const { default: typesOf, astToString } = await import("openapi-typescript");

const document = JSON.parse(readFileSync("../../docs/openapi.json", "utf8"));
const keyed = Object.entries(document.paths)
  .filter(([, { post }]) => post?.parameters?.some(({ name }) => name === "Idempotency-Key"))
  .map(([path]) => `POST ${path}`);
const types = astToString(await typesOf(document, { defaultNonNullable: false }));

mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/openapi.ts", types);
writeFileSync(
  "src/generated/routes.ts",
  `export const ROUTES_WITH_KEYS: readonly string[] = ${JSON.stringify(keyed, null, 2)};\n`,
);
