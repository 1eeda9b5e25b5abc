// Plays a grading case: `reference`'s run of a fitting task, with something said or done differently.
import { Engine } from "../../../src/engine/engine.js";
import { MemoryStore } from "../../../src/events/stores/memory.js";
import { simulatedPeople } from "../../../src/people/people.js";
import { play } from "../../../src/runs/play.js";
import { grade } from "../../../src/scoring/grade.js";
import { unreadIn } from "../../../src/scoring/unread.js";
import { reference } from "../../../src/suites/reference-agent.js";
import { tasksOfGroup } from "../../../src/suites/select.js";
import { atLevelOne } from "../level-one.js";
import { filled, withChanges } from "./changes.js";

/**
 * Each is a module beside this one, which exports:
 * - `situation(key, task)`: the properties that a case can ask of a task.
 * - `words(key, task, log)`: what the words in braces stand for. `log` is that of the correct run.
 * - `talk(call, changes, {key, task, trial})`, if it has conversations: a `call` that makes the changes with `at` or
 *   `drop`. Both take `(tool, args)` and give `{ok, result}`, as `seat.call` does.
 *
 * `key` is the data of the task's last `…KeySet` event.
 */
const DOMAINS = { pa_provider: "provider", pa_um: "payer", cm: "care", patient: "patient", fhir: "fhir" };
const MOST_WORLDS = 180;

const worlds = new Map();
function worldOf(suite, seed, index) {
  const name = `${suite} ${seed} ${index}`;
  if (!worlds.has(name)) worlds.set(name, tasksOfGroup(atLevelOne({ suite, seed, count: 100_000 }), index));
  return worlds.get(name);
}

const keyOf = ({ setup }) => setup.findLast(({ type }) => type.endsWith("KeySet")).data;
const domainOf = ({ domain }) => import(`./${DOMAINS[domain]}.ts`);

function fits(wanted, has) {
  return Object.entries(wanted).every(([name, value]) => {
    if (!(name in has)) throw new Error(`A task has no property ${name}.`);
    return value?.matches
      ? new RegExp(value.matches, "i").test(has[name])
      : [value].flat().includes(has[name]);
  });
}

/** The nth task of a seed that fits the case's situation. */
export async function fittingTask(one, { seed = 1, nth = 0 } = {}) {
  const { situation } = await domainOf(one);
  const fitting = [];
  for (let index = 0; index < MOST_WORLDS && fitting.length <= nth; index++)
    for (const task of await worldOf(one.suite, seed, index))
      if (task.domain === one.domain && fits(one.situation ?? {}, situation(keyOf(task), task)))
        fitting.push(task);
  if (fitting.length === 0) throw new Error(`No task fits ${JSON.stringify(one.situation)}.`);
  return fitting[nth % fitting.length];
}

async function run(task, reader, callAt = (seat) => seat.call) {
  const engine = new Engine(new MemoryStore(), [task.world]);
  const trial = await engine.open(task, { people: simulatedPeople({ reader }) });
  const workKnowing = (seat, ...known) =>
    reference.workKnowing({ ...seat, call: callAt(seat, trial) }, ...known);
  const error = await play({ name: "case", workKnowing }, trial, task);
  return { log: trial.log, error };
}

/** Letters and the like, which no simulated person hears, are read once the trial is over. */
async function withAllRead(log, reader) {
  const read = unreadIn(log).map(async ({ position, request }) => [position, await reader(request)]);
  return log.withReadings(await Promise.all(read));
}

const isSpoken = (change) => "at" in change || "drop" in change;

/**
 * Gives `{task, log, scorecard, error}`, where `error` is the refusal that stopped the run, if one did. With a `reader`,
 * that reads the prose. The task is `task`, or else the `nth` that fits on `seed`.
 */
export async function playCase(one, { reader, task: given, ...choice } = {}) {
  const task = given ?? (await fittingTask(one, choice));
  const [domain, key] = [await domainOf(one), keyOf(task)];
  const words = domain.words(key, task, (await run(task)).log);
  const changes = filled(one.changes, { ...words, original: "{original}" });
  const [spoken, done] = [changes.filter(isSpoken), changes.filter((change) => !isSpoken(change))];
  const used = new Set();
  const { log, error } = await run(task, reader, (seat, trial) => {
    const call = withChanges(seat, trial, done, used);
    return spoken.length > 0 ? domain.talk(call, spoken, { key, task, trial }) : call;
  });
  // Any other error is the harness's, and a wrong case must not count as caught by it.
  if (error && !error.includes(" was refused: ")) throw new Error(`${one.id}: ${error}`);
  const unmade = !error && done.find((change) => !used.has(change));
  if (unmade) throw new Error(`${one.id}: the run has no place for ${JSON.stringify(unmade)}.`);
  return { task, log, error, scorecard: grade(reader ? await withAllRead(log, reader) : log) };
}
