import fc from "fast-check";
import type { Agent, Oracle } from "../agents/agent.js";
import { Engine } from "../engine/engine.js";
import { reexecute } from "../engine/reexecute.js";
import type { Task } from "../engine/task.js";
import { messageOf } from "../events/errors.js";
import { canonicalJson } from "../events/json.js";
import { MemoryStore } from "../events/stores/memory.js";
import type { Scorecard } from "../graders/scorecard.js";
import { play } from "../runs/play.js";
import { grade } from "../scoring/grade.js";
import { keysIn } from "../suites/kinds.js";
import { flawedAgent, reference } from "../suites/reference-agent.js";
import { flawsOf, idle } from "../suites/scripted-agents.js";
import { loadTasks, type Selection } from "../suites/select.js";
import { levels } from "../tasks/level.js";
import { whyNotRepeatable } from "../tasks/repeatable.js";
import type { Suite } from "../tasks/suite.js";
import { anyCalls, attempt } from "./sequences.js";

export interface SuiteFinding {
  /** What must hold. */
  rule: string;
  /** Null if it does. */
  fault: string | null;
}

const TASKS = 50;
const SEQUENCES = 200;
/** The generated calls are spread over so many of the tasks. */
const TASKS_CALLED_AT = 10;

const open = (task: Task) => new Engine(new MemoryStore(), [task.world]).open(task);

async function outcomeOf(agent: Agent | Oracle, task: Task) {
  const trial = await open(task);
  const error = await play(agent, trial, task);
  return { task: task.id, error, card: grade(trial.log) };
}

const failures = (card: Scorecard | undefined, state?: "error") =>
  (card?.failed_checks ?? [])
    .filter((name) => !state || card?.verdicts[name] === state)
    .map((name) => `${name}: ${card?.reasons[name]}`)
    .join(" ");

async function outcomesOf(agent: Agent | Oracle, tasks: readonly Task[]) {
  const outcomes = [];
  for (const task of tasks) outcomes.push(await outcomeOf(agent, task));
  return outcomes;
}

/** No calls, valid or not, may make the suite's code throw, or give a log that does not replay. */
async function underAnyCalls(task: Task, numRuns: number): Promise<string | undefined> {
  const property = fc.asyncProperty(await anyCalls(task), async (calls) => {
    const trial = await open(task);
    for (const call of calls) await attempt(trial, call);
    const fault = (await reexecute(trial.log))?.reason ?? failures(grade(trial.log), "error");
    if (fault) throw new Error(fault);
  });
  const { failed, errorInstance, counterexample } = await fc.check(property, { numRuns });
  if (!failed) return undefined;
  const calls = counterexample?.[0].map(({ tool, args, raw }) => `${tool} ${fc.stringify(args ?? raw)}`);
  return [`${task.id}: ${messageOf(errorInstance)}`, ...(calls ?? []).map((call) => `  after ${call}`)].join(
    "\n",
  );
}

/**
 * Tries a suite of your own: its checks can pass and fail, and generated calls break nothing. It throws if the suite's
 * code does on the reference solution.
 */
export async function checkSuite(
  suite: Suite,
  selection: Pick<Selection, "seed" | "count" | "split" | "level"> = {},
): Promise<SuiteFinding[]> {
  const { count = suite.worlds && TASKS, level = suite.hasLevels ? levels : undefined } = selection;
  const tasks = await loadTasks({ suite, ...selection, count, level, twins: suite.hasTwins });
  const called = tasks.slice(0, TASKS_CALLED_AT);
  const rules: Record<string, () => Promise<string | undefined>> = {
    "a seed gives the same tasks": () => whyNotRepeatable(suite),
    async "each check and page that a kind names exists"() {
      const keys = tasks.flatMap(({ setup }) => keysIn(setup, suite));
      const outcomes = [...(await outcomesOf(reference, tasks)), ...(await outcomesOf(idle, tasks))];
      const checks = [...new Set(outcomes.flatMap(({ card }) => Object.keys(card?.checks ?? {})))];
      const check =
        keys.flatMap(({ safety = [] }) => safety).find((name) => !checks.includes(name)) ??
        keys
          .flatMap(({ decisive = [] }) => decisive)
          .find((start) => !checks.some((name) => name.startsWith(start)));
      if (check) return `There is no check ${check}. There are: ${checks.join(", ")}.`;
      const pages = keys.flatMap((key) => key.pages());
      const page = pages.find((end) => ![...suite.handbook.keys()].some((path) => path.endsWith(end)));
      return page && `The handbook has no page ${page}.`;
    },
    async "reference passes every task"() {
      const failed = (await outcomesOf(reference, tasks)).find(
        ({ error, card }) => error || !card?.binary_reward,
      );
      return failed && `${failed.task}: ${failed.error ?? (failures(failed.card) || "no check applies.")}`;
    },
    async "idle fails every task, and no check throws"() {
      const outcomes = await outcomesOf(idle, tasks);
      const odd = outcomes.find(({ card }) => !failures(card) || failures(card, "error"));
      return odd && `${odd.task}: ${failures(odd.card, "error") || "doing nothing fails no check."}`;
    },
  };
  if (suite.hasTwins)
    rules["a twin's answer differs from its original's"] = async () => {
      const answerTo = ({ setup }: Task) =>
        canonicalJson(setup.filter((event) => keysIn([event], suite).length > 0));
      const answers = new Map(tasks.map((task) => [task.id, answerTo(task)]));
      const same = tasks.find(({ id, twin }) => twin && answers.get(id) === answers.get(twin.of));
      return same && `${same.id} has the answer key of ${same.twin?.of}.`;
    };
  for (const [name, flaw] of Object.entries(flawsOf(suite.kinds)))
    rules[`flawed:${name} is caught by ${flaw.caughtBy}`] = async () => {
      const outcomes = await outcomesOf(flawedAgent(name, flaw), tasks);
      const threw = outcomes.find(({ error }) => error);
      if (threw) return `${threw.task}: ${threw.error}`;
      const isCaught = (card?: Scorecard) =>
        card?.failed_checks.some(
          (check) => check.startsWith(flaw.caughtBy) && card.verdicts[check] === "fail",
        );
      if (outcomes.some(({ card }) => isCaught(card))) return undefined;
      const failed = [...new Set(outcomes.flatMap(({ card }) => card?.failed_checks ?? []))];
      return failed.length > 0 ? `It failed only ${failed.join(", ")}.` : "It failed no check on any task.";
    };
  rules["generated calls throw nothing, and replay the same"] = async () => {
    for (const task of called) {
      const fault = await underAnyCalls(task, Math.ceil(SEQUENCES / called.length)).catch(messageOf);
      if (fault) return fault;
    }
    return undefined;
  };
  const findings: SuiteFinding[] = [];
  for (const [rule, test] of Object.entries(rules)) findings.push({ rule, fault: (await test()) ?? null });
  return findings;
}
