import assert from "node:assert/strict";
import type { Agent, Oracle } from "../agents/agent.js";
import type { DomainEvent, EventName } from "../domain/events.js";
import { caseOf } from "../domain/events.js";
import type { Refusal, RefusalCode } from "../domain/refusal.js";
import type { Side } from "../domain/trial/events.js";
import { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { Trial } from "../engine/trial.js";
import type { JsonObject } from "../events/json.js";
import { MemoryStore } from "../events/stores/memory.js";
import { guarded } from "../graders/own.js";
import type { Check, Verdict } from "../graders/verdict.js";
import { play } from "../runs/play.js";
import { agentNamed } from "../suites/scripted-agents.js";
import { loadTask } from "../suites/select.js";
import type { Level } from "../tasks/level.js";
import { asSuite } from "../tasks/suite.js";

type Args = Record<string, unknown>;

const tasks = new Map<string, Promise<Task>>();

/** A built-in task, made once however many tests ask for it. */
export function taskNamed(id: string, seed: string | number = 0, level?: Level): Promise<Task> {
  const name = `${id} ${seed} ${level}`;
  const task = tasks.get(name) ?? loadTask(id, { seed, level });
  tasks.set(name, task);
  return task;
}

const keyOf = ({ setup }: Task): DomainEvent | undefined => setup.find(({ type }) => type.endsWith("KeySet"));

export interface GivenOptions {
  /** By default, one with a store in memory. */
  engine?: Pick<Engine, "open">;
  /** By default, the case that the answer key names. */
  caseId?: string;
  seed?: string | number;
  /** By default, the level that the task has in its suite's mix. */
  level?: Level;
}

/** A fresh trial of a task, with ways to say what should come of a call or a check. They throw, so any runner will do. */
export async function given(which: string | Task, { engine, caseId, seed, level }: GivenOptions = {}) {
  const task = typeof which === "string" ? await taskNamed(which, seed, level) : which;
  const trial = await (engine ?? new Engine(new MemoryStore())).open(task);
  const key = keyOf(task);
  return {
    ...deskOf(trial, { case_id: caseId ?? (key && caseOf(key)) }),
    task,
    key: key?.type === "AnswerKeySet" ? key.data.key : key?.data,

    /** Lets an agent, or a built-in one such as `reference` or `flawed:stops-early`, work the trial. */
    async playedBy(agent: string | Agent | Oracle): Promise<void> {
      const error = await play(
        typeof agent === "string" ? agentNamed(agent, asSuite(task.suite)) : agent,
        trial,
        task,
      );
      assert.ok(error === null, `The agent stopped: ${error}`);
    },
  };
}

/** The same, for a trial that is open already, or for another of its sides. */
export function deskOf(trial: Trial, { case_id, side }: { case_id?: string; side?: Side } = {}) {
  /** A tool that takes a request's or a letter's id takes no case. Unless a case is named, the newest opened is meant. */
  function withCase(args: Args): Args {
    if ("request_id" in args || "letter_id" in args) return args;
    return { case_id: case_id ?? trial.log.work.ofType("CaseOpened").last()?.data.case_id, ...args };
  }
  const lastEvents = () => trial.log.calls.at(-1)?.events.map(({ type }) => type) ?? [];

  async function accepts(tool: string, args: Args = {}): Promise<JsonObject> {
    const outcome = await trial.call(tool, withCase(args), side);
    const refusal = outcome.ok ? undefined : outcome.refusal;
    assert.ok(!refusal, `${tool} should be accepted, and got ${refusal?.code}: ${refusal?.message}`);
    return outcome.result;
  }

  /** Also holds that the refusal changed nothing. */
  async function refuses(code: RefusalCode, tool: string, args: Args = {}): Promise<Refusal> {
    const before = trial.log.state;
    const outcome = await trial.call(tool, withCase(args), side);
    if (outcome.ok) assert.fail(`${tool} should be refused as ${code}, and was accepted.`);
    const { refusal } = outcome;
    assert.ok(
      refusal.code === code,
      `${tool} should be refused as ${code}, not ${refusal.code}: ${refusal.message}`,
    );
    assert.ok(
      trial.log.state === before && lastEvents().length === 0,
      `${tool} was refused, and changed the case.`,
    );
    return refusal;
  }

  const expecting = (wanted: Verdict["state"]) => (check: Check, reason?: RegExp) => {
    const verdict = guarded(check)(trial.log);
    assert.ok(
      verdict.state === wanted,
      `The verdict should be ${wanted}, not ${verdict.state}: ${verdict.reason}`,
    );
    if (reason) assert.match(verdict.reason, reason);
    return verdict;
  };

  return {
    trial,
    case_id,
    lastEvents,
    accepts,
    refuses,
    /** The call is made by whichever `then…` follows. */
    when: (tool: string, args: Args = {}) => ({
      thenAccepted: () => accepts(tool, args),
      thenRefused: (code: RefusalCode) => refuses(code, tool, args),
      /** Exactly these, in this order. */
      async thenEvents(...types: EventName[]): Promise<JsonObject> {
        const result = await accepts(tool, args);
        assert.deepEqual(lastEvents(), types);
        return result;
      },
    }),
    thenPasses: expecting("pass"),
    thenFails: expecting("fail"),
    thenNotApplicable: expecting("not_applicable"),
  };
}
