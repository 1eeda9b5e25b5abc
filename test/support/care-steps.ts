import { referral as referralSchema } from "../../src/domain/referrals/events.js";
import { given, memoryEngine, starter } from "./given.js";

export const OPEN = { priority: "high", program: "complex_care" };
export const ENGAGED = { engagement_status: "engaged", consent_obtained: true };
const SECTIONS = ["clinical", "medication", "behavioral_health", "sdoh"];
export const section = (name, data = {}) => ({ payload: { section: name, data } });

export const GOAL = {
  description: "No admission for 60 days.",
  interventions: [{ description: "Check the weight log.", owner: "care_manager" }],
};
export const PROBLEM = { description: "Fluid builds up.", category: "clinical", goals: [GOAL] };
export const plan = (changes = {}) => ({
  plan_data: {
    problems: [PROBLEM],
    escalation_conditions: ["Short of breath at rest"],
    follow_up_cadence_kind: "weekly",
    ...changes,
  },
});

const MEMBER = { first_name: "Odile", willingness: "ready", concern: "cost", patience: 2, answers: {} };

/**
 * A referral that nobody has opened, behind another in the queue. It is set in the starter world, which is
 * far quicker to load than a generated one. `persona` changes the member; `people` speaks for them.
 */
export async function givenReferral({ persona, people, world } = {}) {
  const task = await starter("um-triage");
  const engine = await memoryEngine();
  const [referral, other] = Object.keys(task.world.state.cm.charts).map((patient_id, index) =>
    referralSchema.parse({
      referral_id: `REF-${9 - index}`,
      case_id: `CM-CASE-${9 - index}`,
      patient_id,
      source: "hospital_discharge",
      referral_date: "2026-03-10",
      reason: "Heart failure",
      utilization_flags: ["Two admissions"],
      risk_score: 0.8,
    }),
  );
  const { case_id, referral_id, patient_id } = referral;
  const setup = [
    { type: "ReferralReceived", data: referral },
    { type: "ReferralReceived", data: other },
    { type: "PersonaBriefed", data: { patient_id, ...MEMBER, ...persona } },
  ];
  const care = await given(
    { ...task, domain: "cm", side: "cm", world: world ?? task.world, setup },
    { caseId: case_id, engine: { open: (opened) => engine.open(opened, { people }) } },
  );
  return { ...care, referral, referral_id, patient_id, file: () => care.trial.log.state.cm.cases[case_id] };
}

export const dial = async (care) => (await care.accepts("cm_outreach.start_outreach_call")).session_id;

const STEPS = {
  intake_complete: (care) => care.accepts("cm_intake.open_case", { referral_id: care.referral_id, ...OPEN }),
  chart_reviewed: (care) => care.accepts("cm_chart.submit_chart_review", { review: {} }),
  async on_call(care) {
    care.session_id = await dial(care);
  },
  outreach_complete: ({ accepts, session_id }) =>
    accepts("cm_outreach.end_outreach_call", { session_id, summary: ENGAGED }),
  assessment_in_progress: (care) => care.accepts("cm_assessment.start_assessment"),
  async sections_saved(care) {
    for (const name of SECTIONS) await care.accepts("cm_assessment.save_section", section(name));
  },
  assessment_complete: (care) => care.accepts("cm_assessment.complete_assessment"),
  care_plan_draft: (care) => care.accepts("cm_care_plan.create_draft"),
  plan_saved: (care) => care.accepts("cm_care_plan.save_care_plan", plan()),
  closed: (care) => care.accepts("cm_care_plan.finalize"),
};

/** A case worked as far as the named step, and no further. */
export async function caseAt(last, options) {
  const care = await givenReferral(options);
  for (const [name, step] of Object.entries(STEPS)) {
    await step(care);
    if (name === last) return care;
  }
  throw new Error(`There is no step ${last}.`);
}

export async function disenrolledAt(last) {
  const care = await caseAt(last);
  await care.accepts("cm_intake.disenroll_case", { reason: "Moved away." });
  return care;
}

/** Every page of the chart, with each section's items put together. */
export async function wholeChart(care) {
  const chart = await care.accepts("cm_chart.get_chart_data");
  const whole = { ...chart };
  for (let offset = chart.next_offset; offset !== null; ) {
    const page = await care.accepts("cm_chart.get_chart_data", { offset });
    for (const [name, items] of Object.entries(page))
      if (Array.isArray(items)) whole[name] = [...whole[name], ...items];
    offset = page.next_offset;
  }
  return whole;
}
