import type { Resource } from "@medplum/fhirtypes";
import { DAY, dateTimeOf, instantOf } from "../../../domain/fhir/dates.js";
import type { FhirKey, Question } from "../../../domain/fhir/question.js";
import { systems, terminology, toJson, valuesAt } from "../../../domain/fhir/resource.js";
import { labs } from "../../../domain/fhir/solve.js";
import { Refusal } from "../../../domain/refusal.js";
import { MINUTE } from "../../../domain/time.js";
import { type JsonObject, objectsIn } from "../../../events/json.js";
import type { GradedLog, LoggedEvent } from "../../../graders/query.js";
import { type Check, fail, notApplicable, pass, type Verdict } from "../../../graders/verdict.js";
import { admits, parseSearch } from "../../../projections/fhir/query.js";
import { providerRecord } from "../../../projections/fhir/record.js";
import { linkIn } from "../../../projections/fhir/search.js";
import { isMeantAs, keysOfSteps } from "./steps.js";

type Call = LoggedEvent<"ToolCalled">;

/** Resources that would change the answer if the record had them. A search must be able to find each. */
function probesFor({ kind, mrn, now, sought }: Question): Resource[] {
  if (sought) {
    const { given, family, birth_date: birthDate } = sought;
    return [{ resourceType: "Patient", name: [{ given: given.split(" "), family }], birthDate }];
  }
  const { code, lastDay } = labs[kind] ?? {};
  return [MINUTE, lastDay ? DAY - MINUTE : 5 * 365 * DAY].map((ago) => ({
    resourceType: "Observation",
    status: "final",
    category: [{ coding: [{ system: terminology("observation-category"), code: "laboratory" }] }],
    code: { coding: [{ system: systems.loinc, code }], text: code },
    subject: { reference: `Patient/${mrn}` },
    effectiveDateTime: dateTimeOf(instantOf(now) - ago),
  }));
}

/** The searches that were read far enough to show that something is not there. */
function conclusiveSearches(log: GradedLog, calls: readonly Call[], { kind, now }: Question) {
  const record = providerRecord(log.state.provider);
  const seen = new Map<string, Set<unknown>>();
  return calls.flatMap((call) => {
    const { result } = call.data;
    const self = result.resourceType === "Bundle" ? linkIn(result, "self") : undefined;
    const search = self && parseSearch(record, self.pathname.replace(/.*\//, ""), [...self.searchParams]);
    if (!search || search instanceof Refusal) return [];
    const name = JSON.stringify([search.type, search.pairs.filter(([key]) => key !== "_sort").sort()]);
    const ids = seen.get(name) ?? new Set();
    seen.set(name, ids);
    for (const id of valuesAt(result, "entry.resource.id")) ids.add(id);
    // Newest first, it is enough to read back as far as the start of the window.
    const oldest = String(valuesAt(result, "entry.resource.effectiveDateTime").at(-1));
    const passedWindow =
      labs[kind]?.lastDay &&
      self.searchParams.get("_sort")?.startsWith("-date") &&
      ids.size >= search.offset + valuesAt(result, "entry").length &&
      instantOf(oldest) < instantOf(now) - DAY;
    return ids.size >= Number(result.total) || passedWindow ? [{ call, search }] : [];
  });
}

function shows(result: JsonObject, source: string): boolean {
  const [type, id] = source.split("/");
  // The chart's entries have the resources' ids, and no type.
  for (const node of objectsIn(result))
    if (node.id === id && (node.resourceType ?? type) === type) return true;
  return false;
}

function readBefore(log: GradedLog, acted: { position: number } | undefined, key: FhirKey): Verdict {
  const {
    question,
    caselog: { sources },
  } = key;
  const all = log.work.ofType("ToolCalled");
  const calls = (acted ? all.before(acted) : all).all;
  const type = labs[question.kind] ? "Observation" : "Patient";
  if (sources.length > 0) {
    const named = sources.map((source) => (source.includes("/") ? source : `${type}/${source}`));
    const showing = named.map((source) => calls.find(({ data }) => shows(data.result, source)));
    const unread = named.filter((_, index) => !showing[index]);
    return unread.length > 0
      ? fail(
          `The answer rests on ${unread.slice(0, 5).join(", ")}, which the agent had not read when it acted.`,
        )
      : pass(
          "What the answer rests on was read first.",
          ...new Set(showing.filter((call) => call !== undefined)),
        );
  }
  const searches = conclusiveSearches(log, calls, question).filter(({ search }) => search.type === type);
  const finding = probesFor(question).map((probe) =>
    searches.find(({ search }) => admits(search, toJson(probe))),
  );
  return finding.every((found) => found !== undefined)
    ? pass(
        "A search that was read to its end showed that there is none.",
        ...new Set(finding.map(({ call }) => call)),
      )
    : fail(`No search that could have found the ${type} was read to its end before the agent acted.`);
}

/** A step is acted on by its own order or by the answer, so an agent may take the steps one at a time. */
function eachStepRead(log: GradedLog, key: FhirKey): Verdict {
  const acts = log.work.ofType("ResourceCreated", "AnswerGiven").all;
  const verdicts = keysOfSteps(key)
    // An MRN cannot be guessed, and a link shows it without its record being read.
    .filter(({ question }) => question.kind !== "find_patient")
    .map((step) => {
      const orders = step.caselog.writes.filter(({ type }) => type !== "Observation");
      const acted = acts.find(
        ({ type, data }) =>
          type === "AnswerGiven" || orders.some((write) => isMeantAs(data.resource, write, key)),
      );
      return readBefore(log, acted, { ...step, question: { ...step.question, sought: null } });
    });
  if (verdicts.length === 0) return notApplicable("The answer cannot be guessed.");
  const evidence = [...new Set(verdicts.flatMap((verdict) => verdict.evidence))].map((position) => ({
    position,
  }));
  return (
    verdicts.find(({ state }) => state === "fail") ??
    pass("What each step rests on was read first.", ...evidence)
  );
}

/** An answer or an order counts only if what it rests on was read first, so a lucky guess fails. */
export const wasRead =
  (key: FhirKey): Check =>
  (log) => {
    if (key.caselog.answer === null) return notApplicable("The task gives all that is needed.");
    return key.steps
      ? eachStepRead(log, key)
      : readBefore(log, log.work.ofType("ResourceCreated", "AnswerGiven").first(), key);
  };
