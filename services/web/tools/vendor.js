// Copies the libraries, fonts and icons that the client ships from node_modules, at their locked
// versions. With --check it changes nothing, and fails if a shipped copy differs.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const VENDOR = "trunkline_web/static/vendor";
const LIT = ["lit-html", "directive", "directive-helpers"];
const LIT_DIRECTIVES = ["guard", "keyed", "live", "repeat"].map((name) => `directives/${name}`);
const ICONS = `
  arrow-left arrow-right bell book-open bot check chevron-left chevron-right clock copy download
  ellipsis-vertical flag history house lightbulb maximize message-circle minus pause play plus
  rotate-ccw route send settings skip-forward ticket train-front tree-palm trophy undo-2 user users wallet-cards wifi-off x
`;

const read = (path) => readFileSync(`node_modules/${path}`);

function symbol(name) {
  const shapes = /<svg[^>]*>(.*)<\/svg>/s.exec(read(`lucide-static/icons/${name}.svg`))[1];
  return `<symbol id="${name}" viewBox="0 0 24 24">${shapes.replace(/\s+/g, " ")}</symbol>\n`;
}

function* files() {
  yield ["lit-html/LICENSE.txt", read("lit-html/LICENSE")];
  for (const name of [...LIT, ...LIT_DIRECTIVES]) {
    // Their source maps are not shipped.
    const code = String(read(`lit-html/${name}.js`)).replace(/\/\/# sourceMappingURL=.*\n?/, "");
    yield [`lit-html/${name}.js`, code];
  }
  for (const name of ["lit-html", ...LIT_DIRECTIVES]) {
    const module = name === "lit-html" ? name : `lit-html/${name}.js`;
    yield [`lit-html/${name}.d.ts`, `export * from "${module}";\n`];
  }
  for (const font of ["bitter", "figtree"]) {
    yield [`${font}/LICENSE.txt`, read(`@fontsource-variable/${font}/LICENSE`)];
    for (const script of ["latin", "latin-ext"]) {
      const source = `@fontsource-variable/${font}/files/${font}-${script}-wght-normal.woff2`;
      yield [`${font}/${script}.woff2`, read(source)];
    }
  }
  yield ["lucide/LICENSE.txt", read("lucide-static/LICENSE")];
  const symbols = ICONS.trim().split(/\s+/).map(symbol).join("");
  yield ["lucide/icons.svg", `<svg xmlns="http://www.w3.org/2000/svg">\n${symbols}</svg>\n`];
}

for (const [name, content] of files()) {
  const path = `${VENDOR}/${name}`;
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } else if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) {
    console.error(`${path} is not the locked package's. Run: npm run vendor`);
    process.exitCode = 1;
  }
}
