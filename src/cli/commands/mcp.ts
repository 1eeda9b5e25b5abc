import { InputError } from "../../events/errors.js";
import { serveStdio } from "../../gateway/stdio.js";
import { resolveOne } from "../../notes/listing.js";
import { loadTask } from "../../suites/select.js";
import type { Selecting } from "../options.js";
import { progress } from "../terminal.js";
import { withServedEngine } from "../with-served-engine.js";

type Options = Omit<Selecting, "task"> & { task?: string; trial?: string };

export async function mcp(options: Options): Promise<void> {
  const start = options.task === undefined ? options.trial : await loadTask(options.task, options);
  if (start === undefined)
    throw new InputError("Give --task to open a trial, or --trial to carry on with one.");
  return withServedEngine(options, async (engine) => {
    const trial = await (typeof start === "string"
      ? engine.resume(await resolveOne(engine, start))
      : engine.open(start));
    progress(`Trial ${trial.id}. Afterwards: caselog grade ${trial.id}`);
    await serveStdio(trial);
  });
}
