import type { Engine } from "../engine/engine.js";
import type { RunOptions } from "../runs/plan.js";
import { queueSuite } from "../runs/queue/dispatch.js";
import type { Common } from "./options.js";
import { specOf } from "./run-spec.js";
import type { SetupFlags } from "./trial-setup.js";
import { checkShared, withQueue } from "./with-queue.js";

/** Checks the flags, and gives what stands in for `runSuite` when workers make the trials. */
export function queuedRun(url: string, flags: Common & SetupFlags & { agent: string; lease?: number }) {
  checkShared(flags);
  const spec = specOf(flags);
  return (engine: Engine, options: RunOptions) =>
    withQueue(url, (queue) =>
      queueSuite(engine, queue, {
        ...options,
        spec,
        lease: flags.lease,
        onQueued: (run) =>
          options.onNotice?.(
            `Run ${run} is queued for \`caselog worker\`, with the same --store and --queue.`,
          ),
      }),
    );
}
