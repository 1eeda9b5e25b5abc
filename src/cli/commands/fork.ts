import type { Engine } from "../../engine/engine.js";
import { readText } from "../../files/text.js";
import { resolveOne } from "../../notes/listing.js";
import { conditionsOf } from "../../runs/conditions.js";
import { forkTrial } from "../../runs/fork.js";
import type { ForkOptions } from "../../runs/fork-plan.js";
import { samplingOf } from "../../runs/inherit.js";
import { asSuite } from "../../tasks/suite.js";
import type { Common } from "../options.js";
import { print } from "../terminal.js";
import { loadSetup, type SetupFlags, setupFrom } from "../trial-setup.js";
import { withStoredTrials } from "../with-engine.js";
import { settling, trialTable } from "./trials.js";

type Flags = Common &
  Omit<SetupFlags, "people" | "judge"> & {
    at?: number;
    agent?: string;
    people?: string | false;
    judge?: string[] | false;
  };

async function optionsFrom(engine: Engine, parent: string, flags: Flags): Promise<ForkOptions> {
  const { agent, at, people, judge, prompt, protocol } = flags;
  const before = await conditionsOf(engine, parent);
  const model = before === "lost" ? undefined : before?.model;
  // The same model is asked in the same way.
  const sampling = model && agent?.replace(/(@\w+:\/\/|#).*/s, "") === model.name ? samplingOf(model) : {};
  const suite = asSuite((await engine.replay(parent)).suite);
  const given = { ...sampling, ...flags, suite, people: people || undefined, judge: judge || undefined };
  const setup =
    agent === undefined
      ? { ...(await loadSetup("idle", { ...given, protocol: undefined })), agent: undefined }
      : await setupFrom(agent, given);
  return {
    ...setup,
    at,
    protocol,
    prompt: prompt === undefined ? undefined : readText(prompt, { what: `the prompt in ${prompt}` }).trim(),
    people: people === false ? null : setup.people,
    judges: judge === undefined ? undefined : setup.judges,
  };
}

async function byHand(engine: Engine, id: string): Promise<string> {
  const kept = await conditionsOf(engine, id);
  const judges = kept === "lost" ? [] : (kept?.judges ?? []);
  return [
    `\nCarry on by hand: caselog serve --trial ${id}, or caselog mcp --trial ${id}`,
    `Its handbook: caselog handbook --trial ${id} --out handbook`,
    `Afterwards: caselog grade ${id}${judges.map(({ name }) => ` --judge ${name}`).join("")}`,
  ].join("\n");
}

export function fork(reference: string, flags: Flags): Promise<void> {
  return withStoredTrials(flags, async (engine) => {
    const parent = await resolveOne(engine, reference);
    const options = await optionsFrom(engine, parent, flags);
    const forked = await forkTrial(engine, parent, options).catch((error) => {
      if (!options.signal?.aborted) throw error;
    });
    if (!forked) return;
    if (forked.ending === "infrastructure_error") process.exitCode ||= 1;
    const next = options.agent
      ? `\nCompare them: caselog diff ${parent} ${forked.id}`
      : await byHand(engine, forked.id);
    print(flags, { ...forked, parent }, () =>
      [
        trialTable([forked]),
        ...settling([forked]),
        ...(forked.error ? [`The agent stopped: ${forked.error}`] : []),
        next,
      ].join("\n"),
    );
  });
}
