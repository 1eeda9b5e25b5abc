import { parse } from "node:path";
import { importUserFile } from "../agents/user-file.js";
import type { Engine } from "../engine/engine.js";
import { sha256 } from "../events/hash.js";
import { canonicalJson } from "../events/json.js";
import { hashOfModules } from "../files/imports.js";
import { type Checks, rubricFrom } from "../graders/own.js";
import { type Scorecard, score } from "../graders/scorecard.js";
import type { Rubric, Verdict } from "../graders/verdict.js";
import { type ComparedCall, notesOn, type OwnGrade } from "../notes/notes.js";
import { gradeAtHand } from "./grading.js";
import { verdictsIn } from "./verdicts.js";

export interface OwnGrader {
  /** Its grades are filed under this name. */
  name: string;
  /** Of its source, to tell one version from the next. */
  hash: string;
  rubric: Rubric;
}

export function defineGrader(name: string, checks: Checks): OwnGrader {
  const source = JSON.stringify(checks, (_, value) => (typeof value === "function" ? String(value) : value));
  return { name, hash: sha256(source), rubric: rubricFrom(checks, name) };
}

/** A file's default export, or else all that it exports by name. */
export async function loadGrader(path: string): Promise<OwnGrader> {
  const exported = await importUserFile(path);
  const { base } = parse(path);
  const rubric = rubricFrom(exported.default ?? { ...exported }, base);
  return { name: base, hash: hashOfModules(path), rubric };
}

export type VerdictChange = {
  check: string;
  /** Null for a check that is new, or gone. */
  from: Verdict["state"] | null;
  to: Verdict["state"] | null;
  /** What gave `from`: this grader when it was last applied, or else the official scorecard. */
  since: "last_time" | "official";
};

export type OwnScorecard = Scorecard &
  Omit<OwnGrade, "scorecard"> & {
    trial: string;
    task: string;
    agent: string | null;
    graded_by: "user";
    /** Null for a trial with no official grade. */
    official_reward: number | null;
    /** Of an imported trial: calls that may have worked in the original and did not here, so the log lacks their events. */
    lost_calls: number;
    changes: VerdictChange[];
  };

const isLost = ({ recorded, engine }: ComparedCall) => recorded !== "refused" && engine !== "ok";

/** Applies a user's grader to a stored trial. The grade is appended beside the official one, unless it stands already. */
export async function applyGrader(engine: Engine, id: string, grader: OwnGrader): Promise<OwnScorecard> {
  const log = await engine.replay(id);
  const { digest } = log;
  const scorecard = score(grader.rubric, log);

  const journal = notesOn(engine.store, id);
  const notes = await journal.read();
  const applied = notes.filter((note) => note.type === "OwnGraderApplied");
  const last = applied.findLast(({ data }) => data.grader === grader.name)?.data;
  const grade = { grader: grader.name, grader_hash: grader.hash, digest, scorecard };
  if (canonicalJson(last) !== canonicalJson(grade))
    await journal.note({ type: "OwnGraderApplied", data: grade });

  const grades = notes.filter((note) => note.type === "TrialGraded");
  const official = (grades.findLast(({ data }) => data.digest === digest)?.data ?? gradeAtHand(log))
    ?.scorecard;
  const [before, standing] = [verdictsIn(last?.scorecard), verdictsIn(official)];
  const now = verdictsIn(scorecard);
  const changes = [...new Set([...now.keys(), ...before.keys()])].map(
    (check): VerdictChange => ({
      check,
      from: (before.get(check) ?? standing.get(check))?.state ?? null,
      to: now.get(check)?.state ?? null,
      since: before.has(check) ? "last_time" : "official",
    }),
  );
  const compared = notes.findLast((note) => note.type === "RecordingCompared")?.data.calls ?? [];
  return {
    ...scorecard,
    trial: id,
    task: log.opening.task,
    agent: notes.findLast((note) => note.type === "TrialLabelled")?.data.agent ?? null,
    graded_by: "user",
    grader: grader.name,
    grader_hash: grader.hash,
    digest,
    official_reward: typeof official?.binary_reward === "number" ? official.binary_reward : null,
    lost_calls: compared.filter(isLost).length,
    changes: changes.filter(({ from, to }) => from !== to),
  };
}
