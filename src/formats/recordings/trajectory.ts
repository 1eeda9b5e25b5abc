import { InputError } from "../../events/errors.js";
import { nestsDeeperThan } from "../../events/json.js";
import { MAX_ARGUMENT_BYTES, MAX_CALLS, MAX_NESTING } from "../../events/limits.js";
import { CellReader } from "./codex/cells.js";
import { inOrder, instructionOf } from "./conversations.js";
import { addressee, lostCall } from "./direct-calls.js";
import { withEchoes } from "./echoes.js";
import type { RecordedCall, Recording } from "./recorded-call.js";
import { readReply } from "./reply.js";
import { ShellReader } from "./shell/shell-calls.js";
import { type Exchange, readSteps } from "./steps.js";
import { toolFinder } from "./tool-names.js";

/** Reads an ATIF trajectory into the calls that reached the simulator, in order. `toolNames` are dotted. */
export function readTrajectory(bytes: Uint8Array, toolNames: readonly string[]): Recording {
  const steps = readSteps(bytes);
  const instruction = instructionOf(steps);
  const entries = withEchoes(inOrder(steps, instruction));
  const exchanges = entries.filter((entry) => "name" in entry);
  const findTool = toolFinder(toolNames);
  const cells = new CellReader(findTool, exchanges);
  const shell = new ShellReader(findTool, toolNames);

  function callsOf(exchange: Exchange): RecordedCall[] {
    const call = addressee(exchange, findTool);
    if (!call.tool) return cells.read(exchange) ?? shell.read(exchange);
    const reply = readReply(exchange.output, call.tool);
    return reply ? [{ ...call, ...reply }] : [];
  }

  const calls: RecordedCall[] = [];
  for (const entry of entries) {
    for (const call of "echo" in entry ? lostCall(entry, findTool) : callsOf(entry)) {
      if ("place" in entry) checkArguments(call, entry.place);
      cells.notice(call);
      if (calls.push(call) > MAX_CALLS)
        throw new InputError(`The trajectory holds more than ${MAX_CALLS.toLocaleString("en-US")} calls.`);
    }
  }
  return { instruction, calls };
}

function checkArguments({ tool, args = {} }: RecordedCall, place: string): void {
  const subject = `${place} of the trajectory: the arguments of ${tool}`;
  if (nestsDeeperThan(args, MAX_NESTING))
    throw new InputError(`${subject} nest deeper than ${MAX_NESTING} levels.`);
  if (Buffer.byteLength(JSON.stringify(args)) > MAX_ARGUMENT_BYTES)
    throw new InputError(`${subject} are larger than 2 MiB.`);
}
