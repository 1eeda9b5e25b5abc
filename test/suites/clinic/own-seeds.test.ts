import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handbookPages } from "../../../src/index.js";
import { loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import { caselog, json, scratch } from "../../support/cli.js";
import { loadTasks } from "../../support/level-one.js";

const EXAMPLE = join(process.cwd(), "examples/seeds");
const POLICY = "policies/hernia-repair.yaml";
const TASK = "tasks/hernia-in-a-smoker.yaml";

function edited(edit, files = [POLICY]) {
  const folder = scratch();
  cpSync(EXAMPLE, folder, { recursive: true });
  for (const file of files) writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), "utf8")));
  return folder;
}

test("seeds check shows the policy and its boundary cases with reasons, and runs reference on them", async () => {
  const { code, stdout } = await caselog(scratch(), "seeds", "check", EXAMPLE);
  expect(code).toBe(0);
  const [, width] = /`defect_width` minimum \| PPO \| \d \| \d \| (\d) /.exec(stdout);
  expect(stdout).toContain(`defect_cm = ${width}: approved (reference passes)`);
  expect(stdout).toContain(`defect_cm = ${width - 0.5}: denied (reference passes)\n  Not met (defect_width)`);
  expect(stdout).toContain("defect_cm undocumented: pended_action_required");
  expect(stdout).toContain("hernia-in-a-smoker: denied (reference passes)\n  Not met (not_smoking)");
});

test("a user's policy and task are run, and enter the handbook", async () => {
  const { trials } = await json(
    scratch(),
    "run",
    "--agent",
    "reference",
    "--seeds",
    EXAMPLE,
    "--store",
    "memory",
  );
  expect(trials.map(({ passed }) => passed)).toEqual(Array(12).fill(true));
  expect(handbookPages({ seeds: EXAMPLE }).get("policies/surgery/short-policies.md")).toContain(
    "`not_smoking` (exclusion)",
  );
});

test.each([
  ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  [
    "keys in capitals",
    (text) => text.replace(/^( *(?:- )?)(\w+):/gm, (_, indent, key) => `${indent}${key.toUpperCase()}:`),
  ],
  [
    "words in other cases",
    (text) =>
      text
        .replace(
          /\b(type|kind|area|is|fact|side|start|sex|smoking): (\w+)/g,
          (_, key, word) => `${key}: ${word.toUpperCase()}`,
        )
        .replace("SUR-HERNIA", "sur-hernia")
        .replace("id: not_smoking", "id: Not_Smoking"),
  ],
  ["an unquoted code", (text) => text.replace('"49593"', "49593")],
])("files with %s load the same", async (_, edit) => {
  const hash = async (seeds) => (await loadTasks({ seeds })).map(({ world }) => world.hash);
  expect(await hash(edited(edit, [POLICY, TASK, "facts/smoking.yaml"]))).toEqual(await hash(EXAMPLE));
});

test("folder and file names may be in any letter case", () => {
  const folder = edited((text) => text);
  renameSync(join(folder, POLICY), join(folder, "policies/Hernia.YML"));
  renameSync(join(folder, "policies"), join(folder, "Policies"));
  expect(loadLibrary(folder).policies.map(({ id }) => id)).toContain("SUR-HERNIA");
});

test.each([
  [POLICY, "at_least: [3, 4, 5]", "atleast: 3", /hernia-repair.yaml, line 17: .*atleast: unknown key/],
  [POLICY, "fact: defect_cm", "fact: width", /line 14: .*there is no fact width/],
  [POLICY, "[3, 4, 5]", "[3, 4, 50]", /line 14: .*no value of defect_cm meets/],
  [POLICY, "is: none", "is: never", /line 19: .*never is not one of none, current/],
  [POLICY, "{value} cm across", "some cm across", /line 30: .*must state the \{value\}/],
  [POLICY, "area: surgery", "area: [surgery", /hernia-repair.yaml, line \d+: /],
  [POLICY, "family: hernia\n", "", /family: this is missing/],
  [TASK, "SUR-HERNIA", "SUR-HERNIAS", /smoker.yaml, line 3: policy: there is no policy/],
  [TASK, "smoking: current", "smoking: daily", /smoker.yaml, line 8: .*one of none, current/],
  [TASK, "{defect_cm}", "some", /smoker.yaml, line 13: .*must show it/],
])("in %s, %s written as %s gets the file, line and cause", (file, right, wrong, message) => {
  expect(() => loadLibrary(edited((text) => text.replace(right, wrong), [file]))).toThrow(message);
});
