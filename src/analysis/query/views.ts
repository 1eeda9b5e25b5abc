import { caseOf } from "../../domain/events.js";
import type { Engine } from "../../engine/engine.js";
import type { TrialLog } from "../../engine/trial-log.js";
import type { Json, JsonObject } from "../../events/json.js";
import { summaryOf } from "../../notes/listing.js";
import { notesOn, readNotes } from "../../notes/notes.js";
import { verdictsIn } from "../../scoring/verdicts.js";

export type Table = { columns: string[]; rows: Json[][] };

const OF_TRIAL = ["trial", "run", "task", "domain", "agent"] as const;

/** The same in SQL, which a test holds. */
export const COLUMNS = {
  trials: [
    ...OF_TRIAL,
    ...["side", "attempt", "source", "difficulty", "status", "ending", "error", "seconds", "usage"],
    ...["calls", "refusals", "passed", "score", "graded_by", "parent", "outcome", "level", "twin_of"],
  ],
  calls: [...OF_TRIAL, "call", "position", "side", "tool", "refused", "args", "result"],
  events: [...OF_TRIAL, "call", "position", "type", "case_id", "audience", "time", "data"],
  verdicts: [...OF_TRIAL, "grader", "check_name", "verdict", "advisory", "reason", "evidence"],
} as const;
export type View = keyof typeof COLUMNS;

function callRows({ calls }: TrialLog): JsonObject[] {
  return calls.map(({ call: { position, data } }, index) => ({
    call: index + 1,
    position,
    ...data,
    args: data.args ?? null,
  }));
}

function eventRows({ events }: TrialLog): JsonObject[] {
  let call = 0;
  return events.map((event) => {
    const { position, type, audience, time, data } = event;
    if (type === "ToolCalled") call++;
    const case_id = caseOf(event) ?? null;
    return {
      call,
      position,
      type,
      case_id,
      audience: [...audience],
      time,
      data: JSON.parse(JSON.stringify(data)),
    };
  });
}

/** The official grade and each of the user's own, as long as the trial has not gone on since. */
async function verdictRows(engine: Engine, { id, digest }: TrialLog): Promise<JsonObject[]> {
  const latest = new Map<string, [grader: string, scorecard: JsonObject]>();
  for (const { type, data } of await notesOn(engine.store, id).read()) {
    if (type === "TrialGraded" && data.digest === digest) latest.set("", [data.graded_by, data.scorecard]);
    if (type === "OwnGraderApplied" && data.digest === digest)
      latest.set(data.grader, [data.grader, data.scorecard]);
  }
  return [...latest.values()].flatMap(([grader, scorecard]) =>
    [...verdictsIn(scorecard)].map(([check_name, { state, ...rest }]) => ({
      grader,
      check_name,
      verdict: state,
      ...rest,
    })),
  );
}

/** One trial's rows in a view, read through the engine, so from any store. */
export async function rowsOf(engine: Engine, view: View, id: string): Promise<JsonObject[]> {
  const [log, notes] = [await engine.replay(id), await readNotes(engine.store, id)];
  const { task, domain, side } = log.opening;
  const about = { trial: id, run: notes.label?.run ?? null, task, domain, agent: notes.label?.agent ?? null };
  if (view !== "trials") {
    const rows =
      view === "verdicts"
        ? await verdictRows(engine, log)
        : view === "calls"
          ? callRows(log)
          : eventRows(log);
    return rows.map((row) => ({ ...about, ...row }));
  }
  const summary = summaryOf(log, notes);
  return [
    {
      ...about,
      side,
      ...summary,
      refusals: log.calls.filter(({ call }) => call.data.refused).length,
      score:
        notes.grades.findLast((grade) => grade.digest === log.digest)?.scorecard.fractional_reward ?? null,
      parent: log.events.findLast((event) => event.type === "TrialForked")?.data.parent ?? null,
    },
  ];
}
