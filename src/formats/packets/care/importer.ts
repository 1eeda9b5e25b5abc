import { patient } from "../../../domain/directory/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import { findSession } from "../../../domain/outreach/decide.js";
import { type Referral, referral } from "../../../domain/referrals/events.js";
import { Refusal } from "../../../domain/refusal.js";
import { parseTime } from "../../../domain/time.js";
import { isJsonObject, type JsonObject, lookup } from "../../../events/json.js";
import { WorldBuilder } from "../../../tasks/world-builder.js";
import type { RecordedCall } from "../../recordings/recorded-call.js";
import { Best } from "../best.js";
import type { Importer, RecoveredWorld } from "../importer.js";
import { RecordedChart } from "../recorded-chart.js";
import { NOT_RECORDED, shownBy, textOf, USUAL_START } from "../shown.js";
import type { RecordedTrial } from "../trial-folders.js";

/** A referral that was opened but never read can be pieced together from the case that it became. */
function referralBehind(call: RecordedCall, opened: JsonObject): Referral | undefined {
  const { referral_source: source, referral_reason: reason, risk_factors: utilization_flags } = opened;
  return referral.safeParse({
    ...opened,
    referral_id: call.args?.referral_id,
    source,
    reason,
    utilization_flags,
    referral_date: "",
  }).data;
}

function recover(trials: readonly RecordedTrial[]): (task: string) => RecoveredWorld {
  const charts = new RecordedChart();
  const referrals = new Map<string, Best<Referral>>();
  const starts: string[] = [];
  const offer = (seen: Referral | undefined, doubt: number) => {
    if (!seen) return;
    const best = referrals.get(seen.referral_id) ?? new Best<Referral>();
    best.offer(seen, doubt);
    referrals.set(seen.referral_id, best);
  };
  for (const call of trials.flatMap(({ recording }) => recording.calls))
    for (const shown of shownBy(call)) {
      charts.see(shown);
      if ("referral_id" in shown) offer(referral.safeParse(shown).data, "notes" in shown ? 0 : 1);
      if ("referral_source" in shown) offer(referralBehind(call, shown), 2);
      const named = {
        id: shown.patient_id,
        member_id: "",
        first_name: shown.patient_first_name,
        last_name: shown.patient_last_name,
      };
      const person =
        "patient_dob" in shown
          ? patient.safeParse({ ...named, dob: shown.patient_dob, sex: shown.patient_sex }).data
          : undefined;
      if (person && !charts.patients.has(person.id)) charts.patients.set(person.id, person);
      starts.push(...[parseTime(textOf(shown.opened_at) ?? "") ?? []].flat());
    }
  const received = [...referrals.values()].flatMap(({ value }) => value ?? []);
  const builder = new WorldBuilder();
  builder.add(starts.sort()[0] ?? USUAL_START, [
    ...charts.events(),
    ...received.map((data): DomainEvent => ({ type: "ReferralReceived", data })),
  ]);
  const unrecovered = new Map(
    received.map(({ case_id, patient_id }) => [
      case_id,
      charts.coverages.has(patient_id ?? "")
        ? []
        : [`${case_id}: the chart was never seen whole; what was seen of it stands in`],
    ]),
  );
  const recovered = { world: builder.build(), setup: [], unrecovered };
  return () => recovered;
}

/** The member's reply and whether they hung up: from the call's own result, or else from a later transcript. */
function answer(calls: readonly RecordedCall[], index: number) {
  const { args } = calls[index]?.repeats ?? calls[index] ?? {};
  const [own = [], ...later] = calls.slice(index).map(shownBy);
  const result = own.find((shown) => "patient_response" in shown);
  const turns = later
    .flat()
    .flatMap(({ messages }) => (Array.isArray(messages) ? messages.filter(isJsonObject) : []));
  const at = turns.findIndex(({ role, content }) => role === "care_manager" && content === args?.message);
  const message =
    textOf(result?.patient_response) ?? (at < 0 ? undefined : textOf(turns[at + 1]?.content)) ?? NOT_RECORDED;
  return { message, hangs_up: own.some(({ stopped }) => stopped === true) };
}

export const careImporter: Importer = {
  side: "cm",
  recover,
  answer,
  mend: ({ tool, args, before }) =>
    tool === "cm_assessment.start_assessment" && lookup(before.cm.cases, String(args.case_id))?.assessment
      ? "one_assessment"
      : undefined,
  caseOf({ case_id, session_id, referral_id }, { cm }) {
    const onCall = findSession(cm, { session_id: String(session_id) });
    return onCall instanceof Refusal
      ? (lookup(cm.referrals, String(referral_id))?.case_id ?? textOf(case_id))
      : onCall.session.case_id;
  },
  flow: [["cm_intake"], ["cm_chart"], ["cm_outreach"], ["cm_assessment"], ["cm_care_plan"]],
  statusOf: ({ cm }, caseId) => lookup(cm.cases, caseId)?.case.status,
  // The original shows a case's status only as it opens or disenrolls it; a finalized plan means that it closed.
  statusIn({ case_id, status, care_plan_id }) {
    const ended =
      status === "disenrolled" ? status : care_plan_id && status === "finalized" ? "closed" : undefined;
    return ended && typeof case_id === "string" ? { caseId: case_id, status: ended } : undefined;
  },
};
