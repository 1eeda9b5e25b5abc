import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { type ReportOptions, reportsOn } from "../analysis/report/report.js";
import { byAgent, type Results } from "../analysis/report/results.js";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { Run } from "../notes/run-log.js";
import { isPacket, resultsInFolder } from "./packets/results.js";

// The engine is loaded only when it is needed, so that a report on packets does not wait for it.
async function resultsInExport(path: string): Promise<Results[]> {
  const [{ Engine }, { readArchive }, { resultsOfStored, finishedAmong }] = await Promise.all([
    import("../engine/engine.js"),
    import("./archive/import.js"),
    import("../analysis/report/from-store.js"),
  ]);
  const { header, contents } = await readArchive(path);
  const engine = new Engine(contents);
  try {
    const run = header.run === null ? undefined : await Run.find(contents, header.run);
    return byAgent(
      await resultsOfStored(engine, basename(path), await finishedAmong(engine, header.trials, run)),
    );
  } finally {
    await contents.close();
  }
}

async function resultsOf(source: string, engine: Engine | undefined): Promise<Results[]> {
  // A run may share its name with some folder, such as `test`.
  const isRun = engine && !isPacket(source) && (await Run.names(engine.store)).includes(source);
  const onDisk = !isRun && existsSync(source);
  if (onDisk) return statSync(source).isDirectory() ? resultsInFolder(source) : resultsInExport(source);
  if (!engine)
    throw new InputError(`${source} is no file or folder, and there is no store to hold a run of that name.`);
  return byAgent(await (await import("../analysis/report/from-store.js")).resultsInStore(engine, source));
}

/** Reports on runs in the engine's store, on folders of packets or trials, and on exported JSONL files. */
export async function report(
  sources: readonly string[],
  { engine, ...options }: ReportOptions & { engine?: Engine } = {},
) {
  const all: Results[] = [];
  for (const source of sources) all.push(...(await resultsOf(source, engine)));
  return reportsOn(all, options);
}
