// What each thread runs: it makes batches of trials in memory, and hands each over to be stored.
import { Tinypool } from "tinypool";
import { Engine } from "../../engine/engine.js";
import type { Task } from "../../engine/task.js";
import { attemptKey } from "../../notes/run-log.js";
import { agentNamed } from "../../suites/scripted-agents.js";
import { tasksOfGroup } from "../../suites/select.js";
import { openAttempt, work } from "../attempt.js";
import { chooseHandbook } from "../handbook.js";
import type { Plan } from "../plan.js";

import type { Answer, Brief, Order } from "./messages.js";
import { Outbox } from "./outbox.js";

const { run, settings, selection, handbook, attempts, standing }: Brief = Tinypool.workerData;
const plan: Plan = {
  settings,
  selection,
  agent: agentNamed(settings.agent.name),
  payerAgent: settings.payer_agent ? agentNamed(settings.payer_agent.name) : undefined,
  book: chooseHandbook({ ablation: settings.handbook.ablation, folder: handbook, seeds: selection.seeds }),
};
const outbox = new Outbox();
const engine = new Engine(outbox);

async function answer(task: Task, attempt: number): Promise<Answer> {
  const key = attemptKey(task.id, attempt);
  if (standing.has(key)) return { key };
  // The trial joins its run once it is stored.
  const opened = await openAttempt(engine, plan, { name: run, add: async () => {} }, task, attempt);
  return { key, made: { summary: await work(engine, plan, opened), parcel: outbox.take() } };
}

let held: { group: number; tasks: Task[] } | undefined;

export default async function makeBatch({ batch: { group, from, count }, port }: Order): Promise<void> {
  if (held?.group !== group) held = { group, tasks: await tasksOfGroup(selection, group) };
  for (let index = from; index < from + count; index++) {
    const task = held.tasks[Math.floor(index / attempts)];
    if (!task) throw new Error(`Group ${group} has only ${held.tasks.length} tasks.`);
    port.postMessage(await answer(task, (index % attempts) + 1));
  }
}
