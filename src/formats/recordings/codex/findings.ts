import type { JsonObject } from "../../../events/json.js";
import { inPart, isWhole, unknown } from "../envelope.js";
import { fragmentsOf, salvage, salvageTail, withoutRepeats } from "../fragments.js";
import { readString } from "../json-prefix.js";
import type { Reply } from "../recorded-call.js";
import { readRefusal } from "../refusal.js";
import { align } from "./alignment.js";
import type { CellOutput } from "./cell-output.js";
import { assembled, type Occurrence, partOf } from "./occurrences.js";
import type { Trace } from "./trace.js";
import type { Finding, TracedCall } from "./values.js";

/** Sums up what a cell's output shows of each of its calls, by call key. */
export function findingsOf({ calls, prints }: Trace, output: CellOutput): Map<string, Finding> {
  const { occurrences, head, tail } = align(prints, output.blocks);
  const refusals = refusalsIn(output.blocks, new Set(calls.map(({ tool }) => tool)));
  const found = calls.map((call) => {
    const own = occurrences.filter((occurrence) => occurrence.call === call);
    // A refusal names its tool, which is enough when the cell calls that tool once.
    const named = calls.some((other) => other !== call && other.tool === call.tool)
      ? undefined
      : refusals.get(call.tool);
    const replies = own.map(({ reply }) => (call.edited ? partOf(reply) : reply));
    if (call.known) replies.unshift(call.known.reply);
    if (named) replies.push(named);
    if (call.reliedOn && output.status === "completed") replies.push(inPart([]));
    return { call, ...summary(call, replies, own) };
  });

  // Text that no print accounts for goes to the nearest call that lacks a result.
  const lacking = found.filter(({ reply }) => reply.outcome.kind !== "refused" && !isWhole(reply));
  const give = (finding: Finding | undefined, fragments: () => JsonObject[]) => {
    if (finding)
      finding.reply = {
        ...finding.reply,
        fragments: withoutRepeats([...finding.reply.fragments, ...fragments()]),
      };
  };
  if (calls.length === 1) give(lacking[0], () => salvage(output.blocks.join("\n")));
  else if (lacking.length === 1 || occurrences.length === 0) give(lacking[0], () => salvage(head));
  else
    give(
      lacking.find(({ reply }) => reply.fragments.length === 0),
      () => salvage(head),
    );
  give(lacking.at(-1), () => salvageTail(tail));
  return new Map(found.map(({ call, reply, picks }) => [call.key, { reply, picks }]));
}

function summary(call: TracedCall, replies: Reply[], own: Occurrence[]): Finding {
  const picked = own.flatMap(({ pick }) => (pick ? [pick] : []));
  const picks = new Map(call.known?.picks);
  const refusal = replies.find(({ outcome }) => outcome.kind === "refused");
  const accepted = replies.some(({ outcome }) => outcome.kind === "ok");
  const fragments = () =>
    withoutRepeats([
      ...assembled(picked),
      ...replies.flatMap(({ outcome, fragments }) =>
        outcome.kind === "ok" && outcome.result !== undefined
          ? fragmentsOf({ value: outcome.result })
          : fragments,
      ),
    ]);
  // A call that stands for many has no one outcome, and signs that conflict prove nothing.
  if (call.looped || (refusal && accepted)) return { reply: unknown(fragments()), picks };
  for (const { path, value } of call.edited ? [] : picked) picks.set(JSON.stringify(path), value);
  return { reply: refusal ?? replies.find(isWhole) ?? (accepted ? inPart : unknown)(fragments()), picks };
}

/** The first refusal by each tool anywhere in the output, as a JSON string or at the start of a line. */
function refusalsIn(blocks: string[], tools: Set<string>): Map<string, Reply> {
  const refusals = new Map<string, Reply>();
  for (const block of blocks) {
    for (const { index, 1: tool = "" } of block.matchAll(
      /(?<=^|(?<!\\)")Error executing tool ([\w.]+): /gm,
    )) {
      if (refusals.has(tool) || !tools.has(tool)) continue;
      const unquoted = () => (index === 0 ? block : block.slice(index).split("\n", 1)[0]);
      const text = block[index - 1] === '"' ? readString(block, index - 1).value : unquoted();
      const refusal = typeof text === "string" ? readRefusal(text) : undefined;
      if (refusal) refusals.set(tool, refusal.reply);
    }
  }
  return refusals;
}
