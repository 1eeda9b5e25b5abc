import fc from "fast-check";
import type { Side } from "../domain/trial/events.js";
import type { Task } from "../engine/task.js";
import type { CallOutcome, Trial } from "../engine/trial.js";
import type { TrialLog } from "../engine/trial-log.js";
import { lookup } from "../events/json.js";
import { caseOf } from "../graders/query.js";
import { type AnyCall, type Args, callsFrom, type Plausible } from "./calls.js";
import { careIds, careWork } from "./care-calls.js";
import { given } from "./given.js";
import { payerIds, payerWork } from "./payer-calls.js";
import { providerIds, providerWork, type Request } from "./provider-calls.js";

/** The case that the answer key names, or else the first that the trial opened. */
const caseIn = ({ setup, work }: TrialLog) =>
  setup.all.map((event) => event.type.endsWith("KeySet") && caseOf(event)).find(Boolean) ||
  (work.ofType("CaseOpened").first()?.data.case_id ?? "CASE-0");

function idsFor(side: Side, log: TrialLog, step: number): Args {
  const { provider, payer, cm } = log.state;
  if (side === "provider") return providerIds(provider, caseIn(log), step);
  if (side === "payer") return payerIds(lookup(payer.cases, caseIn(log)), step);
  return side === "cm" ? careIds(cm, caseIn(log)) : {};
}

/** Makes a generated call, with the ids of the case as it stands. */
export function attempt(trial: Trial, { side, tool, args, raw }: AnyCall): Promise<CallOutcome> {
  return trial.call(tool, args ? { ...idsFor(side, trial.log, trial.calls), ...args } : raw, side);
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

function workOf(side: Side, solved: TrialLog): Plausible {
  if (side === "provider") return providerWork(requestIn(solved));
  return side === "payer" ? payerWork : side === "cm" ? careWork : {};
}

/**
 * Sequences of calls for a task, valid and invalid. Chance alone seldom gets past a case's first steps, so each
 * follows the reference agent for some way, with stray calls mixed in, may take its remaining steps with other
 * arguments, and then goes on at random.
 */
export async function anyCalls(which: string | Task, { strays = 30 } = {}): Promise<fc.Arbitrary<AnyCall[]>> {
  const { task, trial, playedBy } = await given(which);
  await playedBy("reference");
  const solved = trial.log;
  const route = solved.calls
    .filter(({ events }) => events.length > 0)
    .map(({ call: { data } }): AnyCall => ({ side: data.side, tool: data.tool, raw: data.args }));
  const sidesAtWork = new Set([task.side, ...route.map(({ side }) => side)]);
  const stray = fc.oneof(...[...sidesAtWork].map((side) => callsFrom(side, workOf(side, solved))));
  const repeated = route.length > 0 ? fc.constantFrom(...route) : stray;
  const any = fc.oneof({ arbitrary: stray, weight: 6 }, repeated);
  const varied = route.map((call): fc.Arbitrary<AnyCall> => {
    const args = lookup(workOf(call.side, solved), call.tool);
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
