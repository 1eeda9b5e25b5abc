// These files stand for what users have stored. If a test here fails, mend the code or add an upcast: do not remake them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { contentsOf, FORMAT_1 } from "../../scripts/snapshots/contents.js";
import { grantOf } from "../../src/gateway/tokens.js";
import { Engine, grade, importPaths, openStore, verifyTrials } from "../../src/index.js";
import { scratch } from "../support/cli.js";

const { runs, trials, token } = JSON.parse(readFileSync(new URL("contents.json", FORMAT_1), "utf8"));

function unpacked(name) {
  const path = join(scratch(), name);
  writeFileSync(path, brotliDecompressSync(readFileSync(new URL(`${name}.br`, FORMAT_1))));
  return path;
}

test("a store of format 1 opens whole, with its digests, notes, grades and token", async () => {
  const store = await openStore(unpacked("store.db"));
  onTestFinished(() => store.close());
  expect(await contentsOf(store)).toEqual({ runs, trials });

  // Today's engine may answer the old calls otherwise, and today's graders may give other verdicts. Neither is damage.
  const ids = trials.map(({ id }) => id);
  expect((await verifyTrials(store, ids)).filter(({ status }) => status === "corrupt")).toEqual([]);
  const engine = new Engine(store);
  for (const id of ids) expect(Object.values(grade(await engine.replay(id)).verdicts)).not.toContain("error");

  const open = trials.find(({ status }) => status === "open");
  expect(await grantOf(store, token)).toEqual({ trial: open.id, side: "payer" });
  await (await engine.resume(open.id)).call("payer_intake_hub.list_intake_queue");
  expect((await engine.replay(open.id)).at(open.calls).digest).toBe(open.digest);
});

test("an export of format 1 imports whole, with its digests, notes and grades", async () => {
  const engine = new Engine(await openStore("memory"));
  await importPaths(engine, [unpacked("export.jsonl")]);
  expect(await contentsOf(engine.store)).toEqual({
    runs: { starter: runs.starter },
    trials: trials.filter(({ id }) => runs.starter.includes(id)),
  });
});
