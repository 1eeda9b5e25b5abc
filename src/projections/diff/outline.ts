import type { DomainEvent, EventData, EventName } from "../../domain/events.js";
import { caseOf } from "../../domain/events.js";
import type { Logged } from "../../events/journal.js";
import { canonicalJson, isJsonObject, type Json, lookup } from "../../events/json.js";
import { careSteps } from "./care-steps.js";
import { defaultStep } from "./default-step.js";
import { fhirSteps } from "./fhir-steps.js";
import { type Names, renamer, type Work } from "./names.js";
import { patientSteps } from "./patient-steps.js";
import { payerSteps } from "./payer-steps.js";
import { providerSteps } from "./provider-steps.js";
import type { Fields, Step, Steps } from "./step.js";

const status = ({ to }: { to: string }): Step => ({ name: "status", decisions: { to } });

const STEPS: Steps = {
  ToolCalled: null,
  DayStarted: null,
  PartiesSeparated: null,
  WaitBegan: null,
  WaitEnded: null,
  CaseStatusChanged: status,
  CareStatusChanged: status,
  FileWritten: ({ path, content }) => ({ name: `files.${path}`, prose: { content } }),
  ...providerSteps,
  ...payerSteps,
  ...careSteps,
  ...patientSteps,
  ...fhirSteps,
};

const ownSteps = <Name extends EventName>(type: Name, data: EventData[Name]) => STEPS[type]?.(data);

function stepsOf({ type, audience, data }: Logged<DomainEvent>): Step[] {
  if (type in STEPS) return [ownSteps(type, data) ?? []].flat();
  return defaultStep(type, audience, JSON.parse(JSON.stringify(data)));
}

/** A step as one trial left it. */
export interface Taken extends Required<Pick<Step, "decisions" | "shared" | "prose">> {
  path: string;
  case: string | null;
  again: Step["again"];
  /** Every event that it was saved in. The last is the version that stands. */
  positions: number[];
}

function normal(value: Json, rename: (text: string) => string): Json {
  if (typeof value === "string") return rename(value);
  if (isJsonObject(value)) return normalFields(value, rename);
  if (!Array.isArray(value)) return value;
  const items = value.map((item) => normal(item, rename)).map((item) => ({ item, key: canonicalJson(item) }));
  return items.sort((p, q) => (p.key < q.key ? -1 : Number(p.key > q.key))).map(({ item }) => item);
}

const normalFields = (fields: Fields, rename: (text: string) => string): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, normal(value, rename)]));

/** A trial's work, step by step in the order first taken, free of generated ids and of the order of lists. */
export function outline(work: Work, names: Names): Taken[] {
  const rename = renamer(names);
  const all: Taken[] = [];
  const drafts = new Map<string, Taken>();
  let byClock = false;
  for (const event of work) {
    // What a shift's clock releases after a call is no step of the agent's.
    byClock = event.type === "HappeningReleased" || (byClock && event.type !== "ToolCalled");
    if (byClock) continue;
    const id = caseOf(event) ?? null;
    const owner = id && (names.get(id) ?? id);
    for (const { name, again, decisions = {}, shared = {}, prose = {} } of stepsOf(event)) {
      const path = owner ? `${owner}.${name}` : name;
      const earlier = drafts.get(path);
      const taken: Taken = {
        path,
        case: owner,
        again,
        positions: [...(earlier?.positions ?? []), event.position],
        decisions: normalFields(decisions, rename),
        shared: normalFields(shared, rename),
        prose: normalFields(prose, rename),
      };
      if (earlier && again === "continues")
        for (const [key, said] of Object.entries(taken.prose))
          taken.prose[key] = `${lookup(earlier.prose, key) ?? ""}\n${said}`;
      if (earlier) Object.assign(earlier, taken);
      else {
        all.push(taken);
        if (again !== "in_order" && again !== "any_order") drafts.set(path, taken);
      }
    }
  }
  return all;
}
