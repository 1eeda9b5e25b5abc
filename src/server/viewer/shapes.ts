// What the viewer's routes answer. The page imports these types, so they import nothing of Node's.
import type { Block, Field, Value } from "./blocks.js";

export type Outcome = "passed" | "failed" | "unjudged";

export interface TrialRow {
  id: string;
  run: string | null;
  task: string;
  domain: string;
  agent: string | null;
  attempt: number | null;
  status: string;
  ending: string | null;
  error: string | null;
  difficulty: string | null;
  outcome: Outcome | null;
  passed: boolean | null;
  failed_checks: string[];
}

/** A trial in a list. `kinds` are its failed checks as a report counts them, without cases or criteria. */
export type ListedTrial = TrialRow & { cause: string | null; kinds: string[] };

/** pass@1, with the ends of its 95% interval. */
export interface Rate {
  label: string;
  mean: number | null;
  lo: number | null;
  hi: number | null;
  trials: number;
  passed: number;
  unjudged: number;
  /** What `mean` would be if every unjudged trial passed. */
  most: number | null;
}

/** `level` goes from 0, the worst, to 1. It is null while trials are unjudged. */
export type HeatCell = { text: string; detail: string; level: number | null };

/** A cell is null where a dimension does not apply. */
export interface HeatMap {
  columns: string[];
  rows: { by: string; value: string; trials: number; cells: (HeatCell | null)[] }[];
}

/** One agent's finished trials in a run. */
export interface AgentResults {
  agent: string;
  overall: Rate;
  breakdowns: { title: string; rates: Rate[] }[];
  causes: { cause: string; trials: number }[];
  /** The checks that most trials failed. */
  checks: { name: string; trials: number }[];
  /** What to do about unjudged trials, if there are any. */
  settle: string | null;
  /** For chats with patients. */
  heat: HeatMap | null;
}

export interface RunOutline {
  name: string;
  trials: number;
  open: number;
  agentResults: AgentResults[];
}

/** Newest first. `loose` counts the trials that are in no run. */
export type RunList = { runs: RunOutline[]; loose: number };

export type RunDetail = { facts: Field[]; agentResults: AgentResults[]; trials: ListedTrial[] };

/** One event of a timeline. */
export interface Entry {
  position: number;
  /** A call's tool, or an event's type. */
  name: string;
  /** Its most telling value, such as a decision or a refusal's code. */
  gist: string;
  kind: "call" | "refusal" | "event";
  /** The number of the call that it is or came of, from 1. The set-up is 0. */
  call: number;
  audience: readonly string[];
}

export type Verdict = "pass" | "fail" | "not_applicable" | "error" | "unjudged";

export interface CheckResult {
  name: string;
  stage: string;
  verdict: Verdict;
  advisory: boolean;
  reason: string | null;
  evidence: number[];
}

export interface Card {
  /** `original`: published with an imported trial. `provisional`: not stored, as for a trial under way. */
  basis: "stored" | "original" | "provisional";
  passed: boolean;
  /** What to do about unjudged checks, if there are any. */
  settle: string | null;
  checks: CheckResult[];
}

export interface AppTab {
  /** `SIDE.APP`. What no side can see is under `hidden`. */
  id: string;
  side: string;
  title: string;
}

export interface TrialDetail {
  trial: TrialRow;
  side: string;
  instruction: string;
  facts: Field[];
  /** The trial that this one was forked from. */
  parent: string | null;
  apps: AppTab[];
  entries: Entry[];
  card: Card | null;
}

/** One app at one event. */
export interface Moment {
  at: number;
  app: AppTab;
  clock: string | null;
  /** The record that is open. Null shows the app's queue. */
  record: { key: string; title: string } | null;
  blocks: Block[];
  /** What the marks on the blocks mean. Null when there are none. */
  changes: string | null;
}

/** One call, with all that came of it. */
export interface Step {
  call: { number: number; tool: string; side: string; refused: string | null; blocks: Block[] } | null;
  /** How the original answered the same call, if it is an imported one and they part. */
  original: string | null;
  events: { position: number; audience: readonly string[]; block: Block }[];
}

export interface Said {
  side: string;
  role: "system" | "user" | "assistant" | "tool" | "program";
  /** A tool's name, or how a program ended. */
  heading: string | null;
  text: string;
  failed: boolean;
  /** The number of the call that it answers. */
  call: number | null;
}

export type Both<T> = { a: T; b: T };

export interface Parting {
  kind: "decision" | "step" | "prose";
  path: string;
  /** The path in words, without its case unless there are several. */
  label: string;
  /** Null where that trial lacks the step. */
  values: Both<Value | null>;
  positions: Both<number | null>;
  /** The checks that it flipped. */
  checks: string[];
}

export interface Diff {
  same_start: boolean;
  /** If one's task is the twin of the other's: what was changed. */
  twin: string | null;
  /** The path of the first decision at which they parted. */
  parted: string | null;
  differences: Parting[];
  flipped: { check: string; verdicts: Both<Verdict | null>; reasons: Both<string | null> }[];
}

/** By route, under `/api/viewer/`. */
export interface Answers {
  runs: RunList;
  run: RunDetail;
  rivals: ListedTrial[];
  trial: TrialDetail;
  moment: Moment;
  step: Step;
  messages: Said[];
  diff: Diff;
}
