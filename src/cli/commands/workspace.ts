import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../events/errors.js";
import { MAX_ARGUMENT_BYTES } from "../../events/limits.js";
import { resolveOne } from "../../runs/listing.js";
import { filesOf } from "../../runs/seat.js";
import type { Common } from "../options.js";
import { plural, print } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";
import { writeFolder } from "../write-folder.js";

/** The files in a folder that the log does not have as they are. */
function changedIn(folder: string, logged: ReadonlyMap<string, string>): [path: string, content: string][] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .flatMap((entry) => {
      const stats = lstatSync(join(folder, entry));
      if (stats.isSymbolicLink() || stats.size > MAX_ARGUMENT_BYTES)
        throw new InputError(`${join(folder, entry)} is a link, or is over 2 MiB. Remove it.`);
      if (!stats.isFile()) return [];
      const [path, content] = [entry.replaceAll("\\", "/"), readFileSync(join(folder, entry), "utf8")];
      return logged.get(path) === content ? [] : [[path, content]];
    });
}

export function workspace(
  reference: string,
  options: Common & { out: string; collect?: boolean },
): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const trial = await engine.resume(await resolveOne(engine, reference));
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
