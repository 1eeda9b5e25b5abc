import type { Engine } from "../../../engine/engine.js";
import { ENGINE_VERSION } from "../../../engine/execute.js";
import type { Task } from "../../../engine/task.js";
import type { CallOutcome } from "../../../engine/trial.js";
import { canonicalJson } from "../../../events/json.js";
import { type ComparedCall, finishing, type Note } from "../../../notes/notes.js";
import { scriptedPeople, type Utterance } from "../../../people/people.js";
import { GRADER_VERSION } from "../../../scoring/grade.js";
import { gradeOf } from "../../../scoring/grading.js";
import type { TrialFolder } from "../trial-folders.js";
import type { OwnCall } from "./calls.js";
import type { Origin } from "./format.js";

/** A trial that caselog exported, with its task regenerated. */
export interface OwnTrial extends Omit<TrialFolder, "origin"> {
  origin: Origin;
  calls: OwnCall[];
  regenerated: Task;
}

function compared({ tool, refused, unkept, result }: OwnCall, outcome: CallOutcome): ComparedCall {
  const ours = outcome.ok ? null : outcome.refusal.code;
  const call: ComparedCall = {
    tool,
    recorded: refused === null ? "ok" : "refused",
    engine: outcome.ok ? "ok" : "refused",
    verdict: unkept ? "unjudged" : ours === refused ? "agree" : "differ",
  };
  if (refused !== null) call.cause = refused === "invalid_arguments" ? "schema" : "state";
  if (ours !== refused) call.detail = `recorded: ${refused ?? "accepted"}; now: ${ours ?? "accepted"}`;
  if (result && outcome.ok && refused === null) {
    const keys = Object.keys(result);
    call.values = {
      differ: keys.filter((key) => canonicalJson(result[key]) !== canonicalJson(outcome.result[key] ?? null)),
      missing_keys: keys.filter((key) => !(key in outcome.result)),
    };
  }
  return call;
}

/** Makes the calls again and grades the outcome. The packet's own score is only compared, never believed. */
export async function rerunOwn(
  engine: Engine,
  run: string,
  { origin, calls, regenerated, source, reward }: OwnTrial,
) {
  let said: Utterance[] = [];
  const trial = await engine.open(regenerated, {
    people: { answer: (cue, state) => said.shift() ?? scriptedPeople.answer(cue, state) },
  });
  const comparison: ComparedCall[] = [];
  for (const call of calls) {
    said = [...call.said];
    const { tool, args, side, reads, handbook } = call;
    const reading = { ...(reads && { reads }), ...(handbook && { handbook }) };
    comparison.push(compared(call, await trial.call(tool, args, side, reading)));
  }
  await trial.finish();
  const { log } = trial;
  // A reading is of the words at one position, so it holds only for the very same trial.
  const readings = log.digest === origin.digest ? (origin.readings ?? []) : [];
  const read = readings.flatMap((note) => note.readings);
  const grade = gradeOf(log.withReadings(read.map(({ position, reading }) => [position, reading])));
  const notes: Note[] = [
    { type: "TrialLabelled", data: { ...origin.label, run, source } },
    { type: "RecordingCompared", data: { calls: comparison, unrecovered: [], final_status: null } },
    finishing(log.events, origin.error, origin.effort),
    ...readings.map((data): Note => ({ type: "WordsRead", data })),
  ];
  if (grade) notes.push({ type: "TrialGraded", data: grade });

  const { versions } = origin.settings;
  const ours = grade?.scorecard.binary_reward ?? null;
  const warnings = [
    origin.engine_version !== ENGINE_VERSION &&
      `The packet was made by engine version ${origin.engine_version}, and this is version ${ENGINE_VERSION}.`,
    versions.grader !== GRADER_VERSION &&
      `The packet was graded by version ${versions.grader}, and is now graded by version ${GRADER_VERSION}.`,
    (origin.effort?.reading !== undefined || read.length > 0) &&
      "The packet's scores rest on a model's readings of the agent's words, which are taken as it records them.",
    origin.judged &&
      "The packet's scores include a judge's verdicts. The imported trials are graded by the checks alone.",
    log.digest !== origin.digest && `${source}: its calls give another digest than the packet records.`,
    ours !== reward && `${source}: the packet claims a reward of ${reward}, and its calls earn ${ours}.`,
  ];
  return { id: trial.id, notes, warnings: warnings.filter((warning) => typeof warning === "string") };
}
