import { Worker } from "../../runs/queue/worker.js";
import type { Common } from "../options.js";
import { loadSpec } from "../run-spec.js";
import { plural, print, progress } from "../terminal.js";
import { interruption } from "../trial-setup.js";
import { withEngine } from "../with-engine.js";
import { checkShared, withQueue } from "../with-queue.js";

type Flags = Common & { queue?: string; concurrency: number; exitWhenIdle?: number };

export function worker(flags: Flags): Promise<void> {
  checkShared(flags);
  const { concurrency, exitWhenIdle: idleSeconds } = flags;
  return withEngine(flags, (engine) =>
    withQueue(flags.queue ?? flags.store, async (queue) => {
      const signal = interruption();
      progress(`Waiting for trials, ${concurrency} at a time. Ctrl-C hands back those under way.`);
      const result = await new Worker(engine, queue, {
        loadSpec,
        concurrency,
        idleSeconds,
        signal,
        onNotice: progress,
        onTrial: ({ run, task, passed, outcome, error }) =>
          progress(
            `${run}/${task}: ${outcome === "unjudged" ? outcome : passed ? "pass" : "fail"}${error ? `: ${error}` : ""}`,
          ),
      }).run();
      if (result.refusals.length > 0) process.exitCode ||= 2;
      print(flags, result, () => `Finished ${plural(result.trials, "trial")}.`);
    }),
  );
}
