import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../events/errors.js";
import { filesIn, writeFolder } from "../../gateway/folder.js";
import { resolveOne } from "../../notes/listing.js";
import { filesOf } from "../../runs/seat.js";
import type { Common } from "../options.js";
import { plural, print } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

/** The files in a folder that the log does not have as they are. */
function changedIn(folder: string, logged: ReadonlyMap<string, string>): [path: string, content: string][] {
  if (!existsSync(folder)) return [];
  return [...filesIn(folder)].flatMap(({ path, read }) => {
    const found = read();
    if ("fault" in found) throw new InputError(`${join(folder, path)} ${found.fault}. Remove it.`);
    return logged.get(path) === found.text ? [] : [[path, found.text]];
  });
}

export function workspace(
  reference: string,
  options: Common & { out: string; collect?: boolean },
): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const trial = await engine.attach(await resolveOne(engine, reference));
    const refused: { path: string; reason: string }[] = [];
    const changed = changedIn(options.out, filesOf(trial, trial.opening.side));
    for (const [path, content] of options.collect ? changed : []) {
      const outcome = await trial.call("workspace.write_file", { path, content });
      if (!outcome.ok) refused.push({ path, reason: outcome.refusal.message });
    }
    // What someone changed by hand is never overwritten, though the log does not know of it.
    const kept = new Set(changed.map(([path]) => path));
    const files = [...filesOf(trial, trial.opening.side)];
    writeFolder(
      options.out,
      files.filter(([path]) => !kept.has(path)),
    );
    const unlogged = options.collect
      ? refused
      : [...kept].map((path) => ({ path, reason: "It differs from the log. --collect logs it." }));
    print(options, { files: files.map(([path]) => path), unlogged }, () =>
      [
        `${options.out} has the trial's ${plural(files.length, "file")}.`,
        ...unlogged.map(({ path, reason }) => `Left as it is: ${path}. ${reason}`),
      ].join("\n"),
    );
  });
}
