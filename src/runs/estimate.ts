import { z } from "zod";
import type { Oracle } from "../agents/agent.js";
import { KEPT, longestPrompt } from "../agents/context-window.js";
import { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { TrialLog } from "../engine/trial-log.js";
import type { EventStore } from "../events/store.js";
import { MemoryStore } from "../events/stores/memory.js";
import { sum } from "../graders/arithmetic.js";
import type { RunSettings } from "../notes/settings.js";
import { requestFor } from "../people/people.js";
import { messagesIn, writingIn } from "../scoring/unread.js";
import { reference } from "../suites/reference-agent.js";
import { countTasks, streamTasks } from "../suites/select.js";
import { neededPages } from "./handbook.js";
import { type Plan, planRun, type RunOptions } from "./plan.js";
import { play } from "./play.js";
import { progressOf, runToResume } from "./resume.js";
import { borrowedSeed } from "./run-seed.js";

const SAMPLE = 12;
const CHARACTERS_PER_TOKEN = 3.5;
/** What a model says and thinks in a turn, beside the call itself. */
const TOKENS_PER_TURN = 200;
const TOKENS_PER_READING = 300;
/** A real agent reads more than `reference`, and takes detours. The high figure allows for that, with no caching. */
const DETOURS = 2;

export interface Estimate {
  settings: Omit<RunSettings, "seed">;
  /** Those still to be made. */
  trials: number;
  /** For one trial, at the least. */
  input_tokens: number;
  output_tokens: number;
  /** The longest conversation among the tasks sampled. A smaller context holds only its latest turns. */
  context_tokens: number;
  /** The size of the agent's context, which the other figures allow for. Null when it is not known. */
  context_window: number | null;
  /** For the agent alone. Null when its price is not known. */
  cost_usd: { low: number; high: number } | null;
  /** For the whole run, with as many messages and texts as `reference` has. Null when there is no reader. */
  reader: { name: string; messages: number; cost_usd: Estimate["cost_usd"] } | null;
}

const tokensIn = (value: unknown) => JSON.stringify(value ?? "").length / CHARACTERS_PER_TOKEN;

/** The tokens of each request that a reader would get, had all this been in an agent's own words. */
function requestTokens(log: TrialLog): number[] {
  const spoken = [...messagesIn(log)].flatMap(({ cue, people }) => {
    const prose = structuredClone(cue);
    Reflect.deleteProperty(prose.data, "acts");
    return requestFor(prose, people) ?? [];
  });
  return [...spoken, ...writingIn(log, true).map(({ request }) => request)].map((request) =>
    tokensIn({ ...request, shape: z.toJSONSchema(request.shape, { io: "input" }) }),
  );
}

/** The tokens of a conversation that reads the needed pages and then makes the calls of `reference`, one to a turn. */
async function shortestConversation(engine: Engine, task: Task, { book }: Plan, window: number | undefined) {
  const limit = longestPrompt(window ?? Infinity);
  const tokens = { input: 0, fresh: 0, output: 0, context: 0 };
  const counting: Oracle = {
    name: reference.name,
    workKnowing(seat, known, log) {
      const opening = tokensIn([seat.instruction, seat.tools, seat.deskTools]);
      let context = opening;
      tokens.fresh += opening;
      tokens.context = Math.max(tokens.context, opening);
      let whole = opening;
      const turn = (args: unknown, result: unknown) => {
        const [said, shown] = [tokensIn(args) + TOKENS_PER_TURN, tokensIn(result)];
        tokens.input += context;
        tokens.output += said;
        tokens.fresh += said + shown;
        context += said + shown;
        whole += said + shown;
        tokens.context = Math.max(tokens.context, whole);
        if (context <= limit) return;
        // Turns are left out, and what is kept is no longer in the cache.
        context = opening + Math.max(0, limit - opening) * (KEPT.turns + KEPT.account);
        tokens.fresh += context - opening;
      };
      const needed = neededPages(task, book) ?? [];
      for (const path of needed) turn(path, book.pages.get(path));
      const call: typeof seat.call = async (tool, args) => {
        const outcome = await seat.call(tool, args);
        if (!needed.includes(String(outcome.result.path))) turn(args, outcome.result);
        return outcome;
      };
      return reference.workKnowing({ ...seat, call }, known, log);
    },
  };
  const trial = await engine.open(task);
  await play(counting, trial, task);
  const requests = requestTokens(trial.log);
  const input = Math.max(tokens.input, tokens.fresh);
  return { ...tokens, input, messages: requests.length, read: sum(requests) };
}

/** Checks a run's set-up and estimates its cost. It asks no model and stores nothing. */
export async function estimateRun(store: EventStore, options: RunOptions): Promise<Estimate> {
  const earlier = await runToResume(store, options);
  const plan = await planRun(options, earlier, await borrowedSeed(store, options));
  const { owed } = await progressOf(new Engine(store), earlier, options);
  const made = [...owed.values()].filter((need) => need !== "attempt").length;
  const trials = Math.max(0, (await countTasks(plan.selection)) * (options.attempts ?? 1) - made);

  const { price, context } = "work" in options.agent ? options.agent : {};
  const scratch = new Engine(new MemoryStore());
  const sample: Awaited<ReturnType<typeof shortestConversation>>[] = [];
  for await (const task of streamTasks(plan.selection))
    if (sample.push(await shortestConversation(scratch, task, plan, context)) === SAMPLE) break;
  const mean = (part: keyof (typeof sample)[number]) =>
    sample.reduce((sum, tokens) => sum + tokens[part], 0) / sample.length;
  const [input, fresh, output] = [mean("input"), mean("fresh"), mean("output")];

  const forRun = (dollarsPerMillion: number) =>
    trials * Math.min(dollarsPerMillion / 1e6, options.maxCost ?? Infinity);
  const { reader } = plan;
  const reading =
    reader?.price &&
    (trials *
      (mean("read") * reader.price.input + mean("messages") * TOKENS_PER_READING * reader.price.output)) /
      1e6;
  const { seed: _, ...settings } = plan.settings;
  return {
    settings,
    trials,
    input_tokens: Math.round(input),
    output_tokens: Math.round(output),
    context_tokens: Math.round(Math.max(...sample.map(({ context }) => context))),
    context_window: context ?? null,
    cost_usd: price
      ? {
          low: forRun(fresh * price.input + (input - fresh) * price.cached + output * price.output),
          high: forRun(DETOURS * (input * price.input + output * price.output)),
        }
      : null,
    reader: reader
      ? {
          name: reader.name,
          messages: Math.round(trials * mean("messages")),
          cost_usd: typeof reading === "number" ? { low: reading, high: DETOURS * reading } : null,
        }
      : null,
  };
}
