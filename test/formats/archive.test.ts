import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { readArchive } from "../../src/formats/archive/import.js";
import { exportArchive, idle, importPaths, reference, runSuite, verifyTrials } from "../../src/index.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";

const path = join(scratch(), "run.jsonl");
let source;
let trials;

beforeAll(async () => {
  source = await memoryEngine();
  trials = (await runSuite(source, { agent: reference, suite: "starter", name: "r" })).trials.map(
    ({ id }) => id,
  );
  await exportArchive(source, { run: "r", trials }, path);
});

function edited(edit) {
  const copy = join(scratch(), "edited.jsonl");
  writeFileSync(copy, edit(readFileSync(path, "utf8")));
  return copy;
}

test.each([
  ["as written", (text) => text],
  ["with a BOM, CRLF and blank lines", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
])("an export comes back byte for byte %s, and importing it again adds nothing", async (_, edit) => {
  const target = await memoryEngine();
  for (let time = 0; time < 2; time++) expect((await importPaths(target, [edited(edit)])).run).toBe("r");
  expect((await target.store.streams("")).sort()).toEqual((await source.store.streams("")).sort());
  for (const stream of await source.store.streams(""))
    expect(await target.store.read(stream)).toEqual(await source.store.read(stream));
  expect(new Set((await verifyTrials(target.store, trials)).map(({ status }) => status))).toEqual(
    new Set(["verified"]),
  );
});

test("two imports at once into one store both succeed, and store each event once", async () => {
  const target = await memoryEngine();
  await Promise.all([1, 2].map(() => importPaths(target, [path])));
  for (const stream of await source.store.streams(""))
    expect(await target.store.read(stream)).toEqual(await source.store.read(stream));
});

test("another run of the same name is kept, and the export can come in under a new one", async () => {
  const target = await memoryEngine();
  await runSuite(target, { agent: idle, name: "r", suite: "starter", count: 1 });
  await expect(importPaths(target, [path])).rejects.toThrow(/different run-r.*--name/);
  expect(await target.trials()).toHaveLength(1);
  expect((await importPaths(target, [path], { name: "theirs" })).trials.map(({ id }) => id)).toEqual(trials);
});

test.each([
  [
    "a changed decision",
    (text) => text.replace('final_decision\\":\\"denied', 'final_decision\\":\\"approved'),
    /corrupt at position \d+/,
  ],
  ["a cut end", (text) => text.split("\n").slice(0, -4).join("\n"), /not whole/],
  ["a cut line", (text) => text.slice(0, -100), /line \d+/],
  ["a newer format", (text) => text.replace('"caselog":1', '"caselog":2'), /Upgrade/],
  ["other JSON", () => '{"a":1}', /not a caselog export/],
  ["nothing", () => "", /empty/],
])("a file with %s is refused, and nothing is stored", async (_, edit, cause) => {
  const target = await memoryEngine();
  await expect(importPaths(target, [edited(edit)])).rejects.toThrow(cause);
  expect(await target.store.streams("")).toEqual([]);
});

test("an export replaces an earlier one only when told to, even by a link or in gzip, and nothing else", async () => {
  const folder = scratch();
  const at = (name) => join(folder, name);
  const write = (name, count = 1, replace = true) =>
    exportArchive(source, { trials: trials.slice(0, count) }, at(name), { replace });
  await write("a.jsonl.gz");
  expect([...readFileSync(at("a.jsonl.gz")).subarray(0, 2)]).toEqual([0x1f, 0x8b]);
  symlinkSync(at("a.jsonl.gz"), at("link.gz"));
  const first = readFileSync(at("a.jsonl.gz"));
  await write("link.gz", 1, false);
  await expect(write("link.gz", 2, false)).rejects.toThrow("--replace");
  expect(readFileSync(at("a.jsonl.gz")).equals(first)).toBe(true);
  await write("link.gz", 2);
  expect(lstatSync(at("link.gz")).isSymbolicLink()).toBe(true);
  expect((await readArchive(at("a.jsonl.gz"))).header.trials).toHaveLength(2);

  for (const content of ["export const grader = 1;", Buffer.from("SQLite format 3\0\xff", "latin1")]) {
    writeFileSync(at("mine"), content);
    await expect(write("mine")).rejects.toThrow("is no export of this format");
    expect(readFileSync(at("mine"))).toEqual(Buffer.from(content));
  }
  execFileSync("mkfifo", [at("pipe")]);
  await expect(write("pipe")).rejects.toThrow("no regular file");
  await expect(write(".")).rejects.toThrow("it is a folder");
  expect(readdirSync(folder).sort()).toEqual(["a.jsonl.gz", "link.gz", "mine", "pipe"]);
});
