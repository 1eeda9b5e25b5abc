import { dollars, howToSettle } from "../../analysis/words.js";
import { InputError } from "../../events/errors.js";
import { type Estimate, estimateRun } from "../../runs/estimate.js";
import type { RunOptions } from "../../runs/plan.js";
import { type RunResult, runSuite } from "../../runs/runner.js";
import { checkOutputFlags, writeOutputs } from "../fhir.js";
import type { Selecting } from "../options.js";
import { progressBar, spendOf } from "../progress-bar.js";
import { readerFailure } from "../reader-failure.js";
import { plural, print } from "../terminal.js";
import { type SetupFlags, setupFrom } from "../trial-setup.js";
import { storeIsAbsent, withEngine } from "../with-engine.js";
import { trialTable } from "./trials.js";

export type RunFlags = Selecting &
  SetupFlags &
  Pick<RunOptions, "attempts" | "concurrency" | "name" | "resume" | "retryErrors" | "budget" | "seedOf"> & {
    agent: string;
    dryRun?: boolean;
    out?: string;
    queue?: string;
    lease?: number;
  };

const STOPS = {
  interrupted: "It was interrupted.",
  budget: "It stopped at its budget.",
  unknown_cost: "It stopped because most trials reported no cost, so its budget could not hold.",
  outage: "It stopped because trial after trial met an infrastructure error.",
};

const measuredNothing = ({ trials, stopped }: RunResult) =>
  stopped === "outage" ||
  (trials.length > 0 && trials.every(({ ending, passed }) => ending === "infrastructure_error" && !passed));

function describeRun({ run, trials, progress, stopped }: RunResult, unread: string | undefined): string {
  const unjudged = trials.filter(({ outcome }) => outcome === "unjudged").length;
  const passed = trials.filter((trial) => trial.passed).length;
  const errors = trials.filter(({ ending }) => ending === "infrastructure_error").length;
  const spend = spendOf(progress);
  const again = `run the same command with --name "${run}" --resume`;
  return [
    `${trialTable(trials)}\n`,
    `Run ${run}: ${passed} of ${trials.length} passed${unjudged > 0 ? `, ${unjudged} unjudged` : ""}${spend && ` (${spend})`}.`,
    trials.some(({ twin_of }) => twin_of !== null) &&
      `For the share of pairs with both twins right: caselog report ${run}`,
    unread,
    unjudged > 0 &&
      `An unjudged trial failed no check, and rests on words that no model has read. ${howToSettle(run)}`,
    stopped && `${STOPS[stopped]} To finish its ${plural(progress.total, "trial")}, ${again}.`,
    errors > 0 &&
      `${errors} met an infrastructure error, and count. To make them again, ${again} --retry-errors.`,
  ]
    .filter(Boolean)
    .join("\n");
}

function describeReader({ name, messages, cost_usd }: NonNullable<Estimate["reader"]>): string {
  if (messages === 0) return `The reader, ${name}, would have little or nothing to read in these tasks.`;
  const cost = cost_usd
    ? `a further ${dollars(cost_usd.low)} to ${dollars(cost_usd.high)}`
    : "an unknown cost";
  return `The reader, ${name}, would read at least about ${plural(messages, "text")}, for ${cost}.`;
}

function describeContext({ context_tokens, context_window }: Estimate): string {
  const reach = `The conversation reaches at least about ${context_tokens.toLocaleString("en-US")} tokens.`;
  return context_window === null
    ? `${reach} Old turns are left out if the model's context is smaller: --context N allows for that here.`
    : `${reach} Old turns are left out as it nears the model's context of ${context_window.toLocaleString("en-US")}.`;
}

function describeEstimate(estimate: Estimate): string {
  const { settings, trials, input_tokens, output_tokens, cost_usd, reader } = estimate;
  const others = settings.people !== null || settings.judges.length > 0;
  return [
    `Ready: ${plural(trials, "trial")} of suite ${settings.suite}, by ${settings.agent.name}. No model was asked.`,
    `A model needs at least about ${input_tokens.toLocaleString("en-US")} input and ${output_tokens.toLocaleString("en-US")} output tokens for a trial.`,
    describeContext(estimate),
    cost_usd
      ? `Estimated cost: ${dollars(cost_usd.low)} to ${dollars(cost_usd.high)}${others ? ", without the people and judges" : ""}.`
      : "The cost is unknown. For a model, --price INPUT,OUTPUT gives an estimate.",
    ...(reader ? [describeReader(reader)] : []),
  ].join("\n");
}

export async function run(flags: RunFlags): Promise<void> {
  checkOutputFlags(flags);
  const { queue, lease } = flags;
  if (queue === undefined && lease !== undefined) throw new InputError("--lease needs --queue.");
  const start = queue === undefined ? runSuite : (await import("../queued-run.js")).queuedRun(queue, flags);
  const { agent: _agent, payerAgent: _payer, people: _people, reader: _reader, ...rest } = flags;
  const options: RunOptions = { ...rest, tasks: flags.task, ...(await setupFrom(flags.agent, flags)) };
  if (flags.dryRun)
    return withEngine(storeIsAbsent(flags) ? { ...flags, store: "memory" } : flags, async ({ store }) => {
      const estimate = await estimateRun(store, options);
      print(flags, estimate, () => describeEstimate(estimate));
    });
  return withEngine(flags, async (engine) => {
    const bar = progressBar();
    const result = await start(engine, {
      ...options,
      threads: "auto",
      onNotice: bar.say,
      onProgress: bar.draw,
      onTrial: ({ task, ending, error }) =>
        error && bar.say(`${task}: ${ending?.replaceAll("_", " ")}: ${error}`),
    }).finally(bar.clear);
    if (measuredNothing(result)) process.exitCode ||= 1;
    const unread = await readerFailure(
      engine,
      result.trials.filter(({ unjudged_checks }) => unjudged_checks.length > 0).map(({ id }) => id),
    );
    const written = await writeOutputs(engine, result, flags);
    print(flags, { ...result, ...written }, () => describeRun(result, unread));
  });
}
