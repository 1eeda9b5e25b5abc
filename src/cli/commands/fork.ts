import { forkTrial } from "../../runs/fork.js";
import { resolveOne } from "../../runs/listing.js";
import type { Common } from "../options.js";
import { print } from "../terminal.js";
import { type SetupFlags, setupFrom } from "../trial-setup.js";
import { withStoredTrials } from "../with-engine.js";
import { trialTable } from "./trials.js";

type Flags = Common & SetupFlags & { at?: number; agent?: string };

export function fork(reference: string, flags: Flags): Promise<void> {
  return withStoredTrials(flags, async (engine) => {
    const parent = await resolveOne(engine, reference);
    const setup = flags.agent === undefined ? undefined : await setupFrom(flags.agent, flags);
    const forked = await forkTrial(engine, parent, { ...setup, at: flags.at }).catch((error) => {
      if (!setup?.signal?.aborted) throw error;
    });
    if (!forked) return;
    print(flags, { ...forked, parent }, () =>
      [
        trialTable([forked]),
        ...(forked.error ? [`The agent stopped: ${forked.error}`] : []),
        setup
          ? `\nCompare them: caselog diff ${parent} ${forked.id}`
          : `\nCarry on by hand: caselog serve --trial ${forked.id}, or caselog mcp --trial ${forked.id}`,
      ].join("\n"),
    );
  });
}
