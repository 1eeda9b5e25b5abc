import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { hashOfModules } from "../../src/files/imports.js";
import { scratch } from "../support/cli.js";

const LOADED = {
  "suite.ts": `import { z } from "caselog"; import "dep"; import { a } from "./cases.js";
    import type { T } from "./types.js"; // import "./unused.js"
    const b: T = await import("./late");`,
  "cases.ts": 'export * from "./keys/old.cjs"; import "./suite.js";',
  "keys/old.cjs": 'module.exports = require("./keys.json");',
  "keys/keys.json": "{}",
  "late.mjs": "export default 1;",
};
const OTHERS = { "types.ts": "", "unused.js": "", "node_modules/dep/index.js": "" };

function hashWith(changed = {}) {
  const folder = scratch();
  for (const [path, text] of Object.entries({ ...LOADED, ...OTHERS, ...changed })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return hashOfModules(join(folder, "suite.ts"));
}

test.each(Object.keys(LOADED))("a change to %s changes a suite's hash", (path) => {
  expect(hashWith({ [path]: `${LOADED[path]} ` })).not.toBe(hashWith());
});

test.each(Object.keys(OTHERS))("a change to %s does not", (path) => {
  expect(hashWith({ [path]: "1" })).toBe(hashWith());
});
