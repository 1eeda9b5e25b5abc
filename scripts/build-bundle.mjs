// Bundles the command and the library into dist/bundle. Finding and linking 600 modules takes longer than running them.
// The entries share their chunks, so a user's file that imports "caselog" gets the very classes that the command uses.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";

/** The libraries that nearly every command loads. The others are left to npm. */
const INCLUDED = [
  "@modelcontextprotocol/sdk",
  "commander",
  "p-limit",
  "safe-stable-stringify",
  "immer",
  "lru-cache",
  "ulid",
  "yaml",
  "zod",
];
const OUT = "dist/bundle";

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** A module finds its files from the place that it has in dist, whichever chunk it is in. */
const ownPlaces = {
  name: "own-places",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const place = `../${relative("src", path).replaceAll("\\", "/").replace(/\.ts$/, ".js")}`;
      const url = `new URL(${JSON.stringify(place)}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url), loader: "ts" };
    });
  },
};

/** zod's messages in 60 other languages are half of its code. */
const englishOnly = {
  name: "english-only",
  setup({ onLoad }) {
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
  },
};

function licenceOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file to ship with its code.`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

rmSync(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    main: "src/cli/main.ts",
    index: "src/index.ts",
    testing: "src/testing/index.ts",
    thread: "src/runs/threads/thread.ts",
  },
  outdir: OUT,
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  external: Object.keys(manifestIn(".").dependencies).filter((name) => !INCLUDED.includes(name)),
  // The CommonJS libraries among them require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  plugins: [ownPlaces, englishOnly],
  metafile: true,
  logLevel: "warning",
});

const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
writeFileSync(join(OUT, "LICENSES.txt"), [...new Set(libraries)].sort().map(licenceOf).join("\n---\n\n"));
writeFileSync("dist/cli/main.js", '#!/usr/bin/env node\nimport "../bundle/main.js";\n');
