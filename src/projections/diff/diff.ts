import type { DomainEvent, EventData, EventName } from "../../domain/events.js";
import { canonicalJson, type Json } from "../../events/json.js";
import { careSteps } from "./care-steps.js";
import { patientSteps } from "./patient-steps.js";
import { payerSteps } from "./payer-steps.js";
import { providerSteps } from "./provider-steps.js";
import type { Step, Steps } from "./step.js";

export type TrialDifference = {
  kind: "decision" | "step" | "prose";
  /** The case, the step and the field. */
  path: string;
  /** Null where that trial lacks the step. */
  a: Json;
  b: Json;
};

const STEPS: Steps = { ...providerSteps, ...payerSteps, ...careSteps, ...patientSteps };
const stepOf = <Name extends EventName>(type: Name, data: EventData[Name]) => STEPS[type]?.(data);

type Outline = { steps: Map<string, Step>; statuses: Map<string, string> };

/** A trial's work, step by step in the order first taken. Of a draft saved again, the last version stands. */
function outline(events: readonly DomainEvent[]): Outline {
  const steps = new Map<string, Step>();
  const statuses = new Map<string, string>();
  for (const event of events) {
    if (event.type === "CaseStatusChanged" || event.type === "CareStatusChanged")
      statuses.set(`${event.data.case_id}.status`, event.data.to);
    const step = stepOf(event.type, event.data);
    if (!step || !("case_id" in event.data)) continue;
    const first = `${event.data.case_id}.${step.name}`;
    let path = first;
    for (let nth = 2; step.final && steps.has(path); nth++) path = `${first}_${nth}`;
    steps.set(path, step);
  }
  return { steps, statuses };
}

/** Both orders woven into one, so that a step only B took sits where B took it. */
function weave(a: string[], b: string[]): string[] {
  const woven = [...a];
  let next = 0;
  for (const path of b) {
    const at = woven.indexOf(path);
    if (at < 0) woven.splice(next++, 0, path);
    else next = Math.max(next, at + 1);
  }
  return woven;
}

function headline(step: Step | undefined): Json {
  if (!step) return null;
  const [first] = Object.values(step.decisions ?? {});
  return typeof first === "string" ? first : "done";
}

const RANK = { decision: 0, step: 1, prose: 2 };

/** What two trials did differently: decisions in the order made, then steps that one skipped, then wording. */
export function diffEvents(a: readonly DomainEvent[], b: readonly DomainEvent[]): TrialDifference[] {
  const [left, right] = [outline(a), outline(b)];
  const found: TrialDifference[] = [];
  const compare = (kind: TrialDifference["kind"], path: string, x: Json = null, y: Json = null) => {
    if (canonicalJson(x) !== canonicalJson(y)) found.push({ kind, path, a: x, b: y });
  };
  for (const path of weave([...left.steps.keys()], [...right.steps.keys()])) {
    const [x, y] = [left.steps.get(path), right.steps.get(path)];
    if (!x || !y) {
      compare("step", path, headline(x), headline(y));
      continue;
    }
    for (const key of Object.keys({ ...x.decisions, ...y.decisions }))
      compare("decision", `${path}.${key}`, x.decisions?.[key], y.decisions?.[key]);
    for (const key of Object.keys(x.shared ?? {}).filter((key) => key in (y.shared ?? {})))
      compare("decision", `${path}.${key}`, x.shared?.[key], y.shared?.[key]);
    for (const key of Object.keys({ ...x.prose, ...y.prose }))
      compare("prose", `${path}.${key}`, x.prose?.[key], y.prose?.[key]);
  }
  for (const path of new Set([...left.statuses.keys(), ...right.statuses.keys()]))
    compare(
      "decision",
      path,
      left.statuses.get(path) ?? "unchanged",
      right.statuses.get(path) ?? "unchanged",
    );
  return found.sort((p, q) => RANK[p.kind] - RANK[q.kind]);
}
