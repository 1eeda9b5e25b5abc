import fc from "fast-check";
import { caseOf } from "../domain/events.js";
import { FHIR_DOMAIN } from "../domain/fhir/events.js";
import type { Side } from "../domain/trial/events.js";
import { Engine } from "../engine/engine.js";
import type { Task } from "../engine/task.js";
import type { CallOutcome, Trial } from "../engine/trial.js";
import type { TrialLog } from "../engine/trial-log.js";
import { isObject, lookup } from "../events/json.js";
import { MemoryStore } from "../events/stores/memory.js";
import { findTool } from "../tools/toolbox.js";
import { assistantIds, assistantWork } from "./assistant-calls.js";
import { type AnyCall, type Args, callsFrom, type Plausible } from "./calls.js";
import { careIds, careWork } from "./care-calls.js";
import { fhirWork, restWork } from "./fhir-calls.js";
import { given, taskNamed } from "./given.js";
import { payerIds, payerWork } from "./payer-calls.js";
import { providerIds, providerWork, type Request } from "./provider-calls.js";
import { staffWork } from "./staff-calls.js";
import { workspaceWork } from "./workspace-calls.js";

/** The case that the answer key names, or else the first that the trial opened. */
export function caseIn({ events }: TrialLog): string {
  for (const event of events) {
    const id = (event.type.endsWith("KeySet") || event.type === "CaseOpened") && caseOf(event);
    if (id) return id;
  }
  return "CASE-0";
}

/** A side with no part in the task's case works on one of its own. */
function caseFor(side: Side, log: TrialLog): string {
  const { payer, cm } = log.state;
  const id = caseIn(log);
  const held =
    side === "payer"
      ? Object.keys(payer.cases)
      : side === "cm"
        ? Object.values(cm.referrals).map(({ case_id }) => case_id)
        : [];
  return held.includes(id) ? id : (held.at(-1) ?? id);
}

/** The ids that a side would name at this point. */
export function idsFor(side: Side, log: TrialLog, step: number): Args {
  const { provider, payer, cm, assistant } = log.state;
  if (side === "staff") return {};
  if (side === "provider") return providerIds(provider, caseFor(side, log), step);
  if (side === "payer") return payerIds(lookup(payer.cases, caseFor(side, log)), step);
  return side === "cm" ? careIds(cm, caseFor(side, log)) : assistantIds(assistant, step);
}

/** What a generated call sends: its arguments, and those of the ids that its tool takes. */
export function argumentsOf({ side, tool, args, raw }: AnyCall, ids: Args): unknown {
  if (!args) return raw;
  const properties = findTool(side, tool)?.inputSchema().properties;
  const taken = Object.entries(ids).filter(([key]) => isObject(properties) && key in properties);
  return { ...Object.fromEntries(taken), ...args };
}

/** Makes a generated call, with the ids of the case as it stands. */
export function attempt(trial: Trial, call: AnyCall): Promise<CallOutcome> {
  return trial.call(call.tool, argumentsOf(call, idsFor(call.side, trial.log, trial.calls)), call.side);
}

/** The request as the reference agent left it. */
function requestIn(log: TrialLog): Request {
  const { cases, charts } = log.state.provider;
  const file = lookup(cases, caseIn(log));
  const [one, other] = lookup(charts, file?.case.patient_id ?? "")?.documents ?? [];
  return {
    order: { ...file?.order },
    answers: file?.answers ?? {},
    documents: [one?.id ?? "DOC-0", other?.id ?? "DOC-0"],
  };
}

function patientIn(log: TrialLog): string {
  const key = log.setup.ofType("FhirKeySet").first();
  const { provider, payer, cm } = log.state;
  const [file] = [provider, payer, cm].flatMap(
    ({ cases }) => lookup<{ case: { patient_id: string } }>(cases, caseIn(log)) ?? [],
  );
  return key?.data.question.mrn || file?.case.patient_id || (Object.keys(provider.charts)[0] ?? "PAT-0");
}

/** Arguments that are often right for each of a side's tools, in the task that `solved` is a trial of. */
export function workOf(side: Side, solved: TrialLog): Plausible {
  if (side === "staff") return staffWork(solved);
  if (side === "assistant") return assistantWork(solved.state.assistant);
  const patient = patientIn(solved);
  if (side === "provider" && solved.opening.domain === FHIR_DOMAIN) return fhirWork(patient);
  const own = side === "provider" ? providerWork(requestIn(solved)) : side === "payer" ? payerWork : careWork;
  return { ...own, ...workspaceWork(side, caseFor(side, solved)), ...restWork(patient) };
}

/** A trial of the task as the reference agent leaves it. */
export async function solve(task: Task): Promise<TrialLog> {
  const { trial, playedBy } = await given(task, { engine: new Engine(new MemoryStore(), [task.world]) });
  await playedBy("reference");
  return trial.log;
}

/**
 * Sequences of calls for a task, valid and invalid. Chance alone seldom gets past a case's first steps, so each
 * follows the reference agent for some way, with stray calls mixed in, may take its remaining steps with other
 * arguments, and then goes on at random.
 */
export async function anyCalls(which: string | Task, { strays = 30 } = {}): Promise<fc.Arbitrary<AnyCall[]>> {
  return callsAround(await solve(typeof which === "string" ? await taskNamed(which) : which), strays);
}

export function callsAround(solved: TrialLog, strays: number): fc.Arbitrary<AnyCall[]> {
  const route = solved.calls
    .filter(({ events }) => events.length > 0)
    .map(({ call: { data } }): AnyCall => ({ side: data.side, tool: data.tool, raw: data.args }));
  const sidesAtWork = new Set([solved.opening.side, ...route.map(({ side }) => side)]);
  const work = new Map([...sidesAtWork].map((side) => [side, workOf(side, solved)]));
  const stray = fc.oneof(...[...work].map(([side, plausible]) => callsFrom(side, plausible, solved.suite)));
  const repeated = route.length > 0 ? fc.constantFrom(...route) : stray;
  const any = fc.oneof({ arbitrary: stray, weight: 6 }, repeated);
  const varied = route.map((call): fc.Arbitrary<AnyCall> => {
    const args = lookup(work.get(call.side) ?? {}, call.tool);
    return args
      ? args.map((given) => ({ side: call.side, tool: call.tool, args: given }))
      : fc.constant(call);
  });
  return fc
    .record({
      astray: fc.option(fc.noBias(fc.tuple(...varied)), { freq: 3 }),
      // Past the end, so that a finished case is met often.
      depth: fc.noBias(fc.nat(Math.ceil(route.length * 1.25))),
      among: fc.array(fc.tuple(fc.nat(route.length), any), { maxLength: Math.min(strays, 3) }),
      after: fc.noBias(fc.array(any, { maxLength: strays, size: "max" })),
    })
    .map(({ depth, among, astray, after }) => [
      ...route
        .slice(0, depth)
        .flatMap((call, index) => [...among.filter(([at]) => at === index).map(([, extra]) => extra), call]),
      ...(astray?.slice(depth) ?? []),
      ...after,
    ]);
}
