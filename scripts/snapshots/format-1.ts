// Makes the store and the export that every later version must open.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { STORE_FORMAT } from "../../src/events/stores/sqlite-schema.js";
import { ARCHIVE_FORMAT } from "../../src/formats/archive/format.js";
import { issueToken } from "../../src/gateway/tokens.js";
import * as caselog from "../../src/index.js";
import { gradeTrial } from "../../src/scoring/grading.js";
import { calling, scriptedModel } from "../../test/support/scripted-model.js";
import { contentsOf, FORMAT_1 } from "./contents.js";

/** Every kind of stream, and each side's work. Gives the token that it issued. */
async function fill(engine: caselog.Engine): Promise<string> {
  const { reference: agent, runSuite } = caselog;
  const { trials } = await runSuite(engine, { agent, suite: "starter", name: "starter" });
  await runSuite(engine, { agent, suite: "patient", count: 1, name: "chat" });
  const model = scriptedModel([
    calling("handbook__read", { path: "SKILL.md" }),
    calling("triage__get", { case_id: "CASE-NONE" }),
  ]);
  await runSuite(engine, { agent: caselog.modelAgent(model), tasks: ["um-triage"], name: "model" });

  const reviewed = trials.find(({ task }) => task === "um-md-review")?.id ?? "";
  const judge = scriptedModel(() => ({ text: JSON.stringify({ reason: "It is true.", pass: true }) }));
  await gradeTrial(engine, reviewed, { judges: [judge] });
  const checks: caselog.Checks = { worked: ({ work }) => caselog.happened("a call was made", work.calls()) };
  await caselog.applyGrader(engine, reviewed, caselog.defineGrader("own", checks));
  const fork = await caselog.forkTrial(engine, reviewed, { at: 2 });
  return issueToken(engine.store, fork.id, "payer");
}

export async function makeFormat1(): Promise<void> {
  if (STORE_FORMAT !== 1 || ARCHIVE_FORMAT !== 1)
    throw new Error(
      "This version no longer writes format 1. Keep those files, and add others for the new one.",
    );
  const folder = mkdtempSync(join(tmpdir(), "caselog-format-"));
  const store = await caselog.openStore(join(folder, "store.db"));
  const engine = new caselog.Engine(store);
  const token = await fill(engine);
  const contents = await contentsOf(store);
  const trials = contents.runs.starter ?? [];
  await caselog.exportArchive(engine, { run: "starter", trials }, join(folder, "export.jsonl"));
  await store.close();

  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  for (const name of ["store.db", "export.jsonl"])
    writeFileSync(
      new URL(`${name}.br`, FORMAT_1),
      brotliCompressSync(readFileSync(join(folder, name)), { params }),
    );
  writeFileSync(new URL("contents.json", FORMAT_1), `${JSON.stringify({ ...contents, token }, null, 2)}\n`);
  rmSync(folder, { recursive: true });
}
