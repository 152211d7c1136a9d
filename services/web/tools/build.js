// Bundles src/ with the libraries, fonts and icons that it uses. The result is committed, so that a
// host needs no Node.js. With --watch it bundles again at every change.

import { readFileSync } from "node:fs";
import { context } from "esbuild";
import { keep } from "./generated.js";

const BUILT = "trunkline_web/static/built";
const SHIPPED = [
  "lit-html",
  "lucide-static",
  "@fontsource-variable/bitter",
  "@fontsource-variable/figtree",
];
const ICONS = `
  arrow-left arrow-right bell book-open check chevron-left chevron-right clock copy download
  ellipsis-vertical flag history house layers lightbulb maximize message-circle minus pause play plus
  printer qr-code rotate-ccw route settings ticket train-front tree-palm trophy undo-2 user users wifi-off x
`;

const read = (path) => readFileSync(`node_modules/${path}`, "utf8");

function symbol(name) {
  const shapes = /<svg[^>]*>(.*)<\/svg>/s.exec(read(`lucide-static/icons/${name}.svg`))[1];
  return `<symbol id="icon-${name}" viewBox="0 0 24 24">${shapes.replace(/\s+/g, " ")}</symbol>`;
}

keep(`${BUILT}/icons.svg`, `<svg hidden>${ICONS.trim().split(/\s+/).map(symbol).join("")}</svg>\n`);
keep(
  `${BUILT}/LICENSES.txt`,
  SHIPPED.map((name) => `# ${name}\n\n${read(`${name}/LICENSE`)}`).join("\n\n"),
);

const keepOutput = ({ outputFiles = [] }) =>
  outputFiles.forEach(({ path, contents }) => keep(path, contents));
const bundler = await context({
  entryPoints: [
    { in: "src/main.js", out: "client" },
    { in: "src/styles/main.css", out: "client" },
  ],
  outdir: BUILT,
  bundle: true,
  // The pages that load on demand are a file of their own. What it shares with client.js is chunk.js.
  splitting: true,
  chunkNames: "[name]",
  minify: true,
  format: "esm",
  charset: "utf8",
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  legalComments: "none",
  banner: { js: "// Made from services/web/src. Its libraries' licences are in LICENSES.txt." },
  sourcemap: process.argv.includes("--watch") && "inline",
  write: false,
  plugins: [{ name: "keep", setup: (build) => build.onEnd(keepOutput) }],
});
if (process.argv.includes("--watch")) await bundler.watch();
else await bundler.rebuild().finally(bundler.dispose);
