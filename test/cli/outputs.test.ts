import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { checkOutputFlags } from "../../src/cli/fhir.js";
import { writeJsonl } from "../../src/files/write-jsonl.js";
import { BIN, caselog, json, scratch } from "../support/cli.js";

const cwd = scratch();
const contents = (path) =>
  statSync(path).isFile()
    ? readFileSync(path, "latin1")
    : readdirSync(path).map((name) => [name, contents(join(path, name))]);

beforeAll(async () => {
  for (const count of ["1", "2"])
    await json(
      cwd,
      "run",
      "--agent",
      "reference",
      "--suite",
      "starter",
      "--count",
      count,
      "--name",
      `r${count}`,
    );
});

test.each([
  ["jsonl", "a.jsonl", 0],
  ["chat", "b.jsonl", 0],
  ["packet", "2025-01-01-c", 0],
  // Each export of a Harbor task has a new token.
  ["harbor", "d", 2],
])(
  "export as %s keeps an earlier, different export unless told to replace it",
  async (format, out, again) => {
    const write = (...args) => caselog(cwd, "export", "--format", format, "--out", out, ...args);
    expect((await write("r1")).code).toBe(0);
    const first = contents(join(cwd, out));
    expect((await write("r1")).code).toBe(again);
    expect(await write("r2")).toMatchObject({ code: 2, stderr: expect.stringContaining("--replace") });
    expect(contents(join(cwd, out))).toEqual(first);
    expect((await write("r2", "--replace")).code).toBe(0);
    expect(contents(join(cwd, out))).not.toEqual(first);
    expect(readdirSync(cwd).filter((name) => name.endsWith(".partial"))).toEqual([]);
  },
  120_000,
);

test("--replace never takes a folder of other things", async () => {
  const out = scratch();
  writeFileSync(join(out, "notes.md"), "Mine.");
  expect((await caselog(cwd, "export", "r1", "--format", "harbor", "--out", out, "--replace")).code).toBe(2);
  expect(contents(out)).toEqual([["notes.md", "Mine."]]);
});

test("handbook keeps a page that was changed", async () => {
  const page = join((await json(cwd, "handbook", "--out", "book")).path, "SKILL.md");
  writeFileSync(page, "Mine.", { flag: "a" });
  expect((await caselog(cwd, "handbook", "--out", "book")).stderr).toContain("--replace");
  expect(readFileSync(page, "utf8")).toMatch(/Mine\.$/);
});

test("run --out refuses another run's results before it starts", () => {
  const flags = { taskFile: "tasks.json", out: scratch() };
  writeFileSync(join(flags.out, "runs.jsonl"), "{}\n");
  expect(() => checkOutputFlags(flags)).toThrow("--replace");
  expect(() => checkOutputFlags({ ...flags, replace: true })).not.toThrow();
});

test.each(["SIGINT", "SIGTERM"])("%s while a file is written leaves nothing", async (signal) => {
  const folder = scratch();
  const script = `
    const { writeWholeFile } = await import("./src/files/output.ts");
    await writeWholeFile(process.argv[1], async (draft) => {
      (await import("node:fs")).writeFileSync(draft, "half");
      console.log("writing");
      await new Promise((done) => setTimeout(done, 60_000));
    });`;
  const child = spawn(process.execPath, [
    "--import",
    "tsx",
    "--input-type=module",
    "-e",
    script,
    join(folder, "out"),
  ]);
  await once(child.stdout, "data");
  expect(readdirSync(folder)).toHaveLength(1);
  child.kill(signal);
  expect((await once(child, "exit"))[1]).toBe(signal);
  expect(readdirSync(folder)).toEqual([]);
});

test.skipIf(process.platform === "win32")(
  "an export that runs out of room says so, and leaves nothing",
  () => {
    const folder = scratch();
    const args = [process.execPath, BIN, "export", "r2", "--out", join(folder, "out.jsonl")];
    const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 400; exec "$@"', "sh", ...args], { cwd });
    expect([status, stderr.toString()]).toEqual([2, expect.stringMatching(/Cannot write .*out.jsonl/)]);
    expect(readdirSync(folder)).toEqual([]);
  },
);

test("gzip never shrinks an export as far as a decompression bomb", async () => {
  const path = join(scratch(), "same.jsonl.gz");
  async function* lines() {
    yield { a: "x".repeat(2 ** 24) };
  }
  await writeJsonl(path, lines(), "a");
  expect(2 ** 24 / statSync(path).size).toBeLessThan(200);
});
