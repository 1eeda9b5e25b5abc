import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { caselog, json, scratch } from "../support/cli.js";

test("a folder is drawn from the log, and what is written in it counts only once it is collected", async () => {
  const cwd = scratch();
  await json(cwd, "run", "--agent", "reference", "--task", "pa-referral", "--name", "r");
  const { id } = await json(cwd, "fork", "r");
  const { files } = await json(cwd, "workspace", id, "--out", "a");
  const [record, notes] = [
    files.find((path) => path.includes("/documents/")),
    "CASE-ACT-001/provider/notes.md",
  ];
  const original = readFileSync(join(cwd, "a", record), "utf8");
  writeFileSync(join(cwd, "a", notes), "Mine.");
  writeFileSync(join(cwd, "a", record), "Forged.");
  expect((await json(cwd, "workspace", id, "--out", "a")).files).not.toContain(notes);

  expect((await json(cwd, "workspace", id, "--out", "a", "--collect")).unlogged).toMatchObject([
    { path: record },
  ]);
  await json(cwd, "workspace", id, "--out", "b");
  expect([notes, record].map((path) => readFileSync(join(cwd, "b", path), "utf8"))).toEqual([
    "Mine.",
    original,
  ]);

  symlinkSync(join(cwd, "a"), join(cwd, "b", "link"));
  expect(await caselog(cwd, "workspace", id, "--out", "b")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is a link"),
  });
});
