import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { hashOfModules } from "../../src/files/imports.js";
import { caselog, scratch } from "../support/cli.js";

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

test("a run is not resumed once a module that its suite imports has changed", async () => {
  const folder = scratch();
  const example = readFileSync(new URL("../../examples/suites/referrals/suite.ts", import.meta.url), "utf8");
  writeFileSync(join(folder, "suite.ts"), `import "./keys.ts";\n${example}`);
  const run = (keys, ...more) => {
    writeFileSync(join(folder, "keys.ts"), `export default ${keys};`);
    return caselog(
      folder,
      ..."run --suite suite.ts --agent reference --count 1 --name a".split(" "),
      ...more,
    );
  };
  expect((await run(1)).code).toBe(0);
  expect((await run(1, "--resume")).code).toBe(0);
  expect(await run(2, "--resume")).toMatchObject({ code: 2, stderr: expect.stringContaining("own_suite") });
});
