import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";

// `npm run` puts the project's own tools on the path. A user's folder has none of them.
const bin = (folder: string, name: string) => join(folder, "node_modules/.bin", name);

async function caselog(folder: string, ...args: string[]) {
  const { stdout } = await execa(bin(folder, "caselog"), [...args, "--json"], { cwd: folder });
  return JSON.parse(stdout);
}

async function passes(folder: string, ...selection: string[]): Promise<void> {
  const { trials } = await caselog(folder, "run", "--agent", "reference", ...selection);
  assert.notEqual(trials.length, 0);
  for (const { task, passed } of trials) assert.ok(passed, `reference failed ${task}`);
}

async function get(url: string | URL, token = ""): Promise<string> {
  const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  assert.equal(response.status, 200, `${url} gave ${response.status}`);
  return response.text();
}

const copy = (path: string, folder: string, name: string) =>
  copyFileSync(new URL(path, import.meta.url), join(folder, name));

const STRICT = [
  "--strict",
  "--exactOptionalPropertyTypes",
  "--noUncheckedIndexedAccess",
  "--verbatimModuleSyntax",
  ...["--module", "nodenext", "--target", "es2023", "--lib", "es2023", "--types", "node"],
];

/** What must work in a folder where only the package is installed. Later ones use the run of the first. */
export const uses: Record<string, (folder: string) => Promise<void>> = {
  async "runs a suite, and verifies it"(folder) {
    await passes(folder, "--suite", "starter", "--name", "first");
    assert.equal((await caselog(folder, "replay", "first", "--verify")).ok, true);
  },

  async "generates tasks from its seed files"(folder) {
    for (const suite of ["core", "fhir", "patient"]) await passes(folder, "--suite", suite, "--count", "3");
  },

  async "applies a grader written in TypeScript"(folder) {
    copy("../../examples/graders/decided-without-letter.ts", folder, "grader.ts");
    const [card] = await caselog(folder, "grade", "first/um-p2p", "--grader", "grader.ts");
    assert.deepEqual(card.verdicts, { letter_follows_decision: "pass" });
  },

  async "runs, verifies and type-checks a suite of the user's own"(folder) {
    copyFileSync(
      join(folder, "node_modules/caselog/examples/suites/referrals/suite.ts"),
      join(folder, "suite.ts"),
    );
    await passes(folder, "--suite", "./suite.ts", "--name", "own");
    assert.equal((await caselog(folder, "replay", "own", "--verify", "--suite", "./suite.ts")).ok, true);
    await execa(bin(folder, "tsc"), [...STRICT, "--noEmit", "suite.ts"], { cwd: folder });
  },

  async "gives an agent program its tools"(folder) {
    const agent = "cmd:caselog call payer_intake_hub.list_intake_queue";
    const { trials } = await caselog(
      folder,
      "run",
      "--task",
      "um-triage",
      "--tools",
      "shell",
      "--agent",
      agent,
    );
    assert.deepEqual([trials[0].ending, trials[0].calls], ["done", 1]);
  },

  async "serves the viewer"(folder) {
    const server = execa(bin(folder, "caselog"), ["serve", "--port", "0", "--json"], { cwd: folder });
    try {
      const { value: line } = await server.iterable()[Symbol.asyncIterator]().next();
      const { viewer_url, control_url, control_token } = JSON.parse(line);
      const assets = (await get(viewer_url)).match(/\/viewer\/assets\/[\w.]+/g) ?? [];
      assert.ok(assets.includes("/viewer/assets/app.js"), "the page names no script");
      for (const asset of assets) assert.notEqual(await get(new URL(asset, viewer_url)), "");
      assert.match(await get(`${control_url}/viewer/runs`, control_token), /"first"/);
    } finally {
      server.kill();
      await server;
    }
  },

  // Without --skipLibCheck, so a declaration that needs a package which the user lacks is an error, not `any`.
  async "imports as a typed library"(folder) {
    copy("consumer.ts", folder, "consumer.ts");
    await execa(bin(folder, "tsc"), [...STRICT, "consumer.ts"], { cwd: folder });
    await execa(process.execPath, ["consumer.js"], { cwd: folder });
  },
};
