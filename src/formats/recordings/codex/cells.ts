import { type Program, parse } from "acorn";
import { isJsonObject, type Json } from "../../../events/json.js";
import { unknown } from "../envelope.js";
import { salvage } from "../fragments.js";
import type { RecordedCall, Reply } from "../recorded-call.js";
import type { Exchange } from "../steps.js";
import type { ToolFinder } from "../tool-names.js";
import { type CellOutput, readCellOutput } from "./cell-output.js";
import { findingsOf } from "./findings.js";
import { isRead, readKey, type Surroundings } from "./globals.js";
import { Statements } from "./statements.js";
import { type Budget, Trace, Unreadable } from "./trace.js";
import type { TracedCall } from "./values.js";

const TRAJECTORY_STEPS = 10_000_000;
/** Each reading can settle one more link in a chain of calls that use each other's results. */
const MAX_READINGS = 8;
const MAX_SOURCE_LENGTH = 4 * 1024 * 1024;

/** Reads Codex's `exec` cells. A cell is parsed and described, never run. */
export class CellReader {
  private readonly store = new Map<string, Json | undefined>();
  private readonly reads = new Map<string, Json>();
  private readonly budget: Budget = { steps: TRAJECTORY_STEPS };
  private readonly waits = new Map<string, Exchange[]>();

  constructor(
    private readonly findTool: ToolFinder,
    exchanges: Exchange[],
  ) {
    for (const exchange of exchanges) {
      const cellId = isJsonObject(exchange.args) ? exchange.args.cell_id : undefined;
      if (typeof cellId !== "string" && typeof cellId !== "number") continue;
      if (this.waits.get(`${cellId}`)?.push(exchange) === undefined) this.waits.set(`${cellId}`, [exchange]);
    }
  }

  /** Undefined when the exchange is not a cell. */
  read({ name, args, output: printed }: Exchange): RecordedCall[] | undefined {
    const source = isJsonObject(args) ? (args.input ?? args.code) : args;
    if (typeof source !== "string" || !/(?:^|[^a-z])exec$/i.test(name)) return undefined;
    const output = this.withWaits(readCellOutput(printed));
    // An error with a stack, such as one from JSON.parse, came after the cell had started.
    if (/^SyntaxError[^\n]*$/.test(output.error?.trim() ?? "") && !output.error?.includes("JSON")) return [];
    const program = source.length <= MAX_SOURCE_LENGTH ? parseCell(source) : undefined;
    if (!program) return output.status === "completed" ? this.mentionedCalls(source, output) : [];
    try {
      return this.tracedCalls(program, output, failureOffset(source, output));
    } catch (error) {
      if (error instanceof Unreadable) return this.mentionedCalls(source, output);
      throw error;
    }
  }

  /** Takes note of each call, made from a cell or not, to know which earlier reads still hold. */
  notice(call: RecordedCall): void {
    const { outcome } = call;
    if (!isRead(call) && outcome.kind !== "refused") this.reads.clear();
    else if (call.args && outcome.kind === "ok" && outcome.result !== undefined)
      this.reads.set(readKey(call), outcome.result);
  }

  private withWaits(first: CellOutput): CellOutput {
    const outputs = [first];
    let last = first;
    for (const wait of this.waits.get(first.cellId ?? "") ?? []) {
      if (last.status !== "running") break;
      last = readCellOutput(wait.output);
      outputs.push(last);
    }
    this.waits.get(first.cellId ?? "")?.splice(0, outputs.length - 1);
    return { ...last, blocks: outputs.flatMap(({ blocks }) => blocks) };
  }

  /** Reads the cell again while what its output shows settles more of its arguments and conditions. */
  private tracedCalls(program: Program, output: CellOutput, failedAt: number | undefined): RecordedCall[] {
    const { findTool, store } = this;
    const world: Surroundings = { findTool, store, findings: new Map(), reads: new Map(), failedAt };
    let openBefore = "";
    for (let reading = 1; ; reading++) {
      const trace = new Trace(this.budget);
      trace.mayHaveEnded = output.status === "failed" && failedAt === undefined;
      new Statements(trace, world).readCell(program);
      if (trace.calls.length > 0) world.findings = findingsOf(trace, output);

      const open = openQuestions(trace, world.findings);
      const stuck = open === "" || open === openBefore;
      const mayPresume = world.reads !== this.reads && trace.calls.some((call) => !call.args);
      if (reading === MAX_READINGS || (stuck && !mayPresume)) {
        for (const [key, value] of trace.stored) store.set(key, value);
        return trace.calls.map((call) => recorded(call, world.findings.get(call.key)?.reply ?? unknown()));
      }
      if (stuck) world.reads = this.reads;
      openBefore = open;
    }
  }

  /** For a cell that cannot be followed: one call, of which nothing is known, for each tool that it names. */
  private mentionedCalls(source: string, output: CellOutput): RecordedCall[] {
    if (/\bstore\(/.test(source)) this.store.clear();
    const tools = [...source.matchAll(/\btools(?:\.|\[["'`])([\w.-]+)/g)].flatMap(
      ([, name = ""]) => this.findTool(name) ?? [],
    );
    return tools.map((tool, index) => ({
      tool,
      ...unknown(index === 0 ? salvage(output.blocks.join("\n")) : []),
    }));
  }
}

function openQuestions({ calls, stored }: Trace, findings: Surroundings["findings"]): string {
  const isOpen = ({ sure, args, key }: TracedCall) =>
    !sure || !args || findings.get(key)?.reply.outcome.kind === "unknown";
  const unstored = [...stored].filter(([, value]) => value === undefined);
  return [...calls.filter(isOpen).map(({ key }) => key), ...unstored.map(([key]) => key)].join();
}

function recorded({ tool, args, sure, looped }: TracedCall, reply: Reply): RecordedCall {
  // Arguments would invite replaying a call that may never have been made.
  const made = !looped && (sure || reply.outcome.kind !== "unknown");
  return { tool, ...(made && args && { args }), ...reply };
}

function parseCell(source: string): Program | undefined {
  try {
    return parse(source, { ecmaVersion: "latest", sourceType: "module", allowReturnOutsideFunction: true });
  } catch {
    return undefined;
  }
}

/** Where the cell's outermost stack frame points. */
function failureOffset(source: string, { error = "" }: CellOutput): number | undefined {
  const frame = [...error.matchAll(/\.m?js:(\d+):(\d+)/g)].at(-1);
  if (!frame) return undefined;
  const linesBefore = source.split("\n").slice(0, Number(frame[1]) - 1);
  return linesBefore.reduce((offset, line) => offset + line.length + 1, Number(frame[2]) - 1);
}
