import { existsSync, realpathSync } from "node:fs";
import { resolve as absolute } from "node:path";
import { InputError } from "../../events/errors.js";
import { exportArchive } from "../../runs/archive/export.js";
import { resolve } from "../../runs/listing.js";
import type { Common } from "../options.js";
import { plural, print } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

export function exportTrials(reference: string, options: Common & { out: string }): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const path = absolute(options.out);
    if ([path, options.store].every(existsSync) && realpathSync(path) === realpathSync(options.store))
      throw new InputError(`${options.out} is the store itself. Choose another --out.`);
    const { run, trials } = await resolve(engine, reference);
    await exportArchive(engine, { run: run?.name, trials }, path);
    print(options, [path], () => `Wrote ${plural(trials.length, "trial")} to ${path}`);
  });
}
