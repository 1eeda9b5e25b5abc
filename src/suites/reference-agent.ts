import type { Oracle, Seat } from "../agents/agent.js";
import type { DomainEvent } from "../domain/events.js";
import type { Task } from "../engine/task.js";
import type { TrialLog } from "../engine/trial-log.js";
import { InputError } from "../events/errors.js";
import type { CallTool } from "../tasks/call-tool.js";
import type { AnyFlaw } from "../tasks/kind.js";
import { placeOf } from "../tasks/mistakes.js";
import type { OwnSuite } from "../tools/own-suite.js";
import { keysIn } from "./kinds.js";
import { takingOver } from "./taking-over.js";

class Refused extends Error {}

export function callsAt(seat: Pick<Seat, "call">): CallTool {
  return async (tool, args) => {
    const outcome = await seat.call(tool, args);
    // A run may leave pages out of the handbook, or mount another. The key says what they would have.
    if (!outcome.ok && tool.startsWith("handbook.")) return {};
    if (!outcome.ok) throw new Refused(`${tool} was refused: ${JSON.stringify(outcome.result)}`);
    return outcome.result;
  };
}

const asItIs = (key: DomainEvent) => key;

/** Does what each answer key in a set-up calls for, in order. */
export async function followKeys(
  callTool: CallTool,
  setup: readonly DomainEvent[],
  suite?: OwnSuite,
): Promise<void> {
  const pending = new Set<{ tool: string }>();
  const watched: CallTool = (tool, args) => {
    const [call, result] = [{ tool }, callTool(tool, args)];
    const settle = () => pending.delete(call);
    pending.add(call);
    result.then(settle, settle);
    return result;
  };
  for (const key of keysIn(setup, suite)) await key.reference(suite ? watched : callTool);
  for (const { tool } of pending) throw new Error(`\`reference\` did not await its call to ${tool}.`);
}

async function follow(seat: Seat, { setup, suite }: Task, log?: TrialLog, flaw?: AnyFlaw): Promise<void> {
  const believes = flaw?.believes ?? asItIs;
  const sound = callsAt(seat);
  const callTool: CallTool = flaw ? (tool, args) => flaw.does(sound, tool, args, setup) : sound;
  const fromHere = log?.calls.length && !flaw ? takingOver(seat, log) : callTool;
  const play = keysIn(setup, suite).findLast(({ turn }) => turn)?.turn;
  const turn = log && play?.({ callTool, fromHere, side: seat.side, log, believes });
  if (turn) return turn;
  await followKeys(fromHere, setup.map(believes), suite);
}

/** The error of a user's own `reference`, with its place. */
function placed(error: unknown, { suite }: Task): unknown {
  const place = suite && !(error instanceof InputError) && placeOf(error);
  if (place && error instanceof Error) error.message = `${place}: ${error.message}`;
  return error;
}

/** Reads the answer key and does the work through the real tools, which shows that a task can be passed. */
export const reference: Oracle = {
  name: "reference",
  workKnowing: (seat, task, log) =>
    follow(seat, task, log).catch((error) => Promise.reject(placed(error, task))),
};

/** `reference` with one mistake. On a kind of task that has no such mistake to make, it makes none. */
export const flawedAgent = (name: string, flaw: AnyFlaw): Oracle => ({
  name: `flawed:${name}`,
  async workKnowing(seat, task, log) {
    try {
      await follow(seat, task, log, flaw);
    } catch (error) {
      // A mistake may lead to a refusal, and the agent then stops where it is.
      if (!(error instanceof Refused)) throw placed(error, task);
    }
  },
});
