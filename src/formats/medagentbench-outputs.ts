import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Ending } from "../agents/agent.js";
import type { Engine } from "../engine/engine.js";
import type { TrialLog } from "../engine/trial-log.js";
import { writeFolder } from "../gateway/folder.js";
import type { TrialSummary } from "../notes/listing.js";
import { notesOn } from "../notes/notes.js";
import { messagesIn } from "../notes/recorder.js";
import { readTranscript } from "../notes/transcript.js";
import type { RunResult } from "../runs/runner.js";
import { readTaskFile, replyFor } from "../suites/built-in.js";
import { COMMAND } from "../tools/fhir/tools.js";

const statuses = [
  "running",
  "completed",
  "agent context limit",
  "agent validation failed",
  "agent invalid action",
  "task limit reached",
  "unknown",
  "task error",
] as const;
type Status = (typeof statuses)[number];

const UNFINISHED: Record<Ending, Status> = {
  done: "agent invalid action",
  turn_limit: "task limit reached",
  time_limit: "task limit reached",
  spend_limit: "task limit reached",
  context_overflow: "agent context limit",
  refusal: "agent invalid action",
  malformed_call: "agent invalid action",
  agent_error: "task error",
  infrastructure_error: "task error",
};

function statusOf(log: TrialLog, ending: Ending | null): Status {
  if (log.state.provider.fhir.answer !== null) return "completed";
  const last = log.calls.at(-1)?.call.data;
  if (last?.tool === COMMAND && last.refused === "unknown_tool") return "agent invalid action";
  return ending ? UNFINISHED[ending] : "unknown";
}

/** The conversation itself under the text protocol. Otherwise, the calls written out in it. */
async function historyOf({ store }: Engine, log: TrialLog) {
  const calls = log.calls.map(({ call }) => call.data);
  const said = calls.every(({ tool }) => tool === COMMAND)
    ? messagesIn(await readTranscript(store, log.id), "provider")
    : [];
  if (said.length > 0)
    return said.map(({ role, text }) => ({ role: role === "assistant" ? "agent" : "user", content: text }));
  return [
    { role: "user", content: log.opening.instruction },
    ...calls.flatMap((call) => [
      { role: "agent", content: replyFor(call) ?? `${call.tool} ${JSON.stringify(call.args)}` },
      ...(call.result.finished ? [] : [{ role: "user", content: JSON.stringify(call.result) }]),
    ]),
  ];
}

async function caseOf(engine: Engine, trial: TrialSummary, index: number) {
  const log = await engine.replay(trial.id);
  const ended = (await notesOn(engine.store, trial.id).read()).findLast(
    ({ type }) => type === "TrialFinished",
  );
  const time = new Date(ended?.recordedAt ?? 0);
  const result = log.state.provider.fhir.answer;
  const output = {
    index,
    status: statusOf(log, trial.ending),
    result,
    history: await historyOf(engine, log),
  };
  const failed = trial.ending === "infrastructure_error";
  const line = {
    index,
    error: failed ? "AGENT_FAILED" : null,
    info: failed ? trial.error : null,
    output,
    time: { timestamp: time.getTime(), str: time.toISOString().slice(0, 19).replace("T", " ") },
  };
  return { line, passed: trial.passed === true, unjudged: trial.outcome === "unjudged" };
}

type Case = Awaited<ReturnType<typeof caseOf>>;

function overall(cases: Case[]) {
  const share = (test: (one: Case) => boolean) => cases.filter(test).length / cases.length;
  const lengths = cases.map(({ line }) => line.output.history.length).sort((a, b) => a - b);
  return {
    total: cases.length,
    validation: {
      ...Object.fromEntries(
        statuses.map((status) => [status, share(({ line }) => line.output.status === status)]),
      ),
      average_history_length: lengths.reduce((sum, length) => sum + length, 0) / cases.length,
      max_history_length: lengths.at(-1),
      min_history_length: lengths[0],
    },
    custom: {
      "success rate": share(({ passed }) => passed),
      ...(cases.some(({ unjudged }) => unjudged) && { "unjudged rate": share(({ unjudged }) => unjudged) }),
      raw_results: cases.map(({ line: { output }, passed, unjudged }) =>
        output.result === null
          ? output
          : {
              ...output,
              status: `${output.status}${unjudged ? "Unjudged" : passed ? "Correct" : "Incorrect"}`,
            },
      ),
    },
  };
}

/** Writes a task file's run as MedAgentBench does, and gives the paths. `overall.json` waits until every case is done. */
export async function writeOfficialOutputs(
  engine: Engine,
  { trials, stopped }: RunResult,
  taskFile: string,
  folder: string,
): Promise<string[]> {
  const ids = [...(await readTaskFile(taskFile)).keys()];
  const cases: Case[] = [];
  for (const trial of trials) cases.push(await caseOf(engine, trial, ids.indexOf(trial.task)));
  const lines = (failed: boolean) =>
    cases
      .filter(({ line }) => (line.error !== null) === failed)
      .sort((a, b) => a.line.time.timestamp - b.line.time.timestamp)
      .map(({ line }) => `${JSON.stringify(line)}\n`)
      .join("");
  const errors = lines(true);
  const files = new Map([["runs.jsonl", lines(false)]]);
  if (errors) files.set("error.jsonl", errors);
  else if (!stopped) files.set("overall.json", `${JSON.stringify(overall(cases), null, 2)}\n`);
  writeFolder(folder, files);
  // Left by the run before its resume, they would be taken for its whole result.
  for (const name of ["error.jsonl", "overall.json"])
    if (!files.has(name)) rmSync(join(folder, name), { force: true });
  return [...files.keys()].map((name) => join(folder, name));
}
