import type { CareFile, CareState } from "../../../domain/care.js";
import type { CarePlan } from "../../../domain/care-plan/events.js";
import type { Session } from "../../../domain/outreach/events.js";
import { lookup } from "../../../events/json.js";
import { claimsOf, utilization } from "../../../projections/claims.js";
import { referralQueue } from "../../../projections/referrals.js";
import type { App, Apps } from "./app.js";
import { call, form, type Part, queue, section, words } from "./layouts.js";
import { claims, patientChart } from "./records.js";

type Referral = ReturnType<typeof referralQueue>[number];

/** Every referral is in each queue. It has a file only once its case is open. */
function appOverCases(
  title: string,
  row: (file: CareFile | undefined, referral: Referral) => Record<string, unknown>,
  open: (file: CareFile | undefined, referral: Referral, state: CareState) => Part[],
): App<CareState> {
  return {
    title,
    items: (state) =>
      referralQueue(state).map((referral) => {
        const file = lookup(state.cases, referral.case_id);
        const { case_id, patient_name, reason, status } = referral;
        return {
          key: case_id,
          aliases: [referral.referral_id, referral.patient_id],
          title: [patient_name, reason].filter(Boolean).join(" · "),
          row: () => ({ case: case_id, member: patient_name, status, ...row(file, referral) }),
          open: () => open(file, referral, state),
        };
      }),
  };
}

const outreachCall = ({ session_id, status, termination_reason, messages }: Session) =>
  call(
    `Call ${session_id}`,
    { status, ended_by: termination_reason },
    messages.map(({ role, content, timestamp }) => ({
      speaker: words(role),
      own: role === "care_manager",
      text: content,
      time: timestamp,
    })),
  );

const carePlan = ({ problems, ...plan }: CarePlan): Part[] => [
  form("Care plan", plan),
  ...problems.map(({ description, category, priority, goals }, index) =>
    section(
      `Problem ${index + 1}`,
      goals.map(({ description, target_date, measurable_criteria, interventions }, index) =>
        section(
          `Goal ${index + 1}`,
          [
            queue(
              "Interventions",
              interventions.map((it) => ({
                intervention: it.description,
                owner: it.owner,
                due: it.due_date,
              })),
            ),
          ],
          { description, target_date, measurable_criteria },
        ),
      ),
      { description, category, priority },
    ),
  ),
];

export const careScreens: Apps<CareState> = {
  cm_intake: appOverCases(
    "Referrals",
    (_, { reason, source, risk_score }) => ({ reason, source, risk: risk_score }),
    (file, { patient_first_name: _first, patient_last_name: _last, ...referral }) => [
      form("Case", file?.case),
      form("Referral", referral),
    ],
  ),
  cm_chart: appOverCases(
    "Chart review",
    (file) => ({ risk: file?.review?.preliminary_risk_level }),
    (file, { patient_id }, state) => {
      const chart = lookup(state.charts, patient_id ?? "");
      if (!chart) return [form("Review", file?.review)];
      const { id } = chart.patient;
      return [
        form("Review", file?.review),
        patientChart(chart, form("Utilization", utilization(state, id)), claims(claimsOf(state, id))),
      ];
    },
  ),
  cm_outreach: appOverCases(
    "Outreach",
    (file) => ({ calls: file?.sessions.length, consent: file?.outreach.at(-1)?.consent_obtained }),
    (file) => [
      ...(file?.sessions.map(outreachCall) ?? []),
      ...(file?.outreach.map((record) => form(`Record of attempt ${record.attempt_number}`, record)) ?? []),
    ],
  ),
  cm_assessment: appOverCases(
    "Assessment",
    (file) => ({ assessment: file?.assessment?.status }),
    (file) => [form("Assessment", file?.assessment)],
  ),
  cm_care_plan: appOverCases(
    "Care plan",
    (file) => ({ plan: file?.plan?.status, problems: file?.plan?.problems.length }),
    (file) => (file?.plan ? carePlan(file.plan) : []),
  ),
};
