import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { caselog, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";

const ESM =
  'import { InfrastructureError } from "caselog"; export default { async work() { throw new InfrastructureError("Down."); } };';
const CJS =
  'const { InfrastructureError } = require("caselog"); exports.work = async () => { throw new InfrastructureError("Down."); };';
const FILES = {
  "a.mjs": ESM,
  "a.js": ESM,
  "a.ts": ESM,
  "a.cjs": CJS,
  "b.js": CJS,
  "via.ts": 'export { default } from "./a.mjs";',
};

function project(beside) {
  const folder = scratch();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  if (!beside) return folder;
  // Like the first release, it knows nothing of other copies.
  const copy = join(folder, "node_modules/caselog");
  mkdirSync(copy, { recursive: true });
  writeFileSync(join(copy, "package.json"), '{"name": "caselog", "type": "module", "exports": "./index.js"}');
  writeFileSync(join(copy, "index.js"), "export class InfrastructureError extends Error {}");
  return folder;
}

test.each(
  Object.keys(FILES).flatMap((file) => [
    [file, false],
    [file, true],
  ]),
)(
  "%s, with a copy beside it: %s, throws the command's and the library's InfrastructureError",
  async (file, beside) => {
    const cwd = project(beside);
    const agent = await library.loadAgent(join(cwd, file));
    const { trials } = await library.runSuite(await memoryEngine(), { agent, tasks: ["um-triage"] });
    const { stdout } = await caselog(
      cwd,
      "run",
      "--agent",
      `./${file}`,
      "--task",
      "um-triage",
      "--store",
      "memory",
      "--json",
    );
    for (const [trial] of [trials, JSON.parse(stdout).trials])
      expect(trial).toMatchObject({ ending: "infrastructure_error", error: "Down." });
  },
);

test("every exported class takes another copy's instances, and no others", async () => {
  const other = await import("../../dist/bundle/index.js");
  const classes = Object.entries(library).filter(
    ([, value]) => typeof value === "function" && /^class\b/.test(String(value)),
  );
  expect(classes.length).toBeGreaterThan(8);
  for (const [name, own] of classes) {
    expect(other[name], name).not.toBe(own);
    expect([Object.create(other[name].prototype) instanceof own, new Error() instanceof own], name).toEqual([
      true,
      false,
    ]);
  }
  class Mine extends library.InputError {}
  expect([
    new other.InputError() instanceof Mine,
    new other.InputError() instanceof library.UnreachableError,
  ]).toEqual([false, false]);
  expect(new other.UnreachableError() instanceof library.InputError).toBe(true);
});
