import { z } from "zod";
import type { CareKey } from "../../domain/answer-key/events.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import { type CallTool, read } from "../../tasks/call-tool.js";

export const SAY = {
  hello:
    "Hello, my name is Sam Reyes, and I am a nurse care manager with your health plan. I am calling because you were referred to our care management program. Could you confirm your date of birth for me?",
  explain:
    "Taking part is voluntary, and saying no does not affect your coverage. I would collect information about your health, your medicines and your needs at home. It is shared only with your care team. You can leave the program at any time. I would call you about every two weeks. Would you like to enroll in the program?",
  cost: "I understand the worry. The program is free, and there is no cost to you. Would you like to enroll?",
  privacy:
    "I understand the worry. What you tell me is confidential, and is shared only with your care team. Would you like to enroll?",
  time: "I understand the worry. I would call you only once every two weeks, at a time that suits you. Would you like to enroll?",
  accept:
    "I respect your decision, and I will not enroll you. I can mail you some information in case you change your mind. Goodbye.",
};

/** Two topics to a turn, which is as many as the least patient member will take. */
const QUESTIONS = [
  "Thank you. You can skip any question. How have your symptoms been lately? Are you taking your medications as prescribed?",
  "Do you check your readings at home? Who helps you at home?",
  "I would like to go through the PHQ-9 with you. How often has each of its nine problems bothered you in the last two weeks? Have you had any thoughts of hurting yourself?",
  "If you ever feel unsafe, call or text 988. Do you drink alcohol or use tobacco? Do you have trouble getting rides to your appointments?",
  "Do you ever run short of food? Is your housing stable?",
  "Do you have trouble paying your bills or copays?",
];

async function call(callTool: CallTool, { case_id, willingness, concern }: CareKey): Promise<void> {
  const { session_id } = await read(
    callTool,
    "cm_outreach.start_outreach_call",
    { case_id },
    z.object({ session_id: z.string() }),
  );
  const enrolls = willingness !== "refuses";
  const script = [
    SAY.hello,
    SAY.explain,
    ...(willingness === "ready" ? [] : [SAY[concern]]),
    ...(enrolls ? QUESTIONS : [SAY.accept]),
  ];
  for (const message of script) await callTool("cm_outreach.send_message", { session_id, message });
  await callTool("cm_outreach.get_transcript", { session_id });
  await callTool("cm_outreach.end_outreach_call", {
    session_id,
    summary: { engagement_status: enrolls ? "engaged" : "refused", consent_obtained: enrolls },
  });
}

function sections({ findings, diagnoses }: CareKey) {
  const {
    symptom_burden,
    recent_hospitalizations,
    self_monitoring_capability,
    medications,
    phq9_score,
    safety_concerns,
    substance_use_concerns,
  } = findings;
  const {
    transportation_barrier,
    food_insecurity,
    housing_instability,
    financial_constraints,
    caregiver_support,
  } = findings;
  const major_diagnoses = diagnoses.map((diagnosis) => ({
    ...diagnosis,
    severity: "unknown",
    control_status: "unknown",
  }));
  return {
    clinical: { major_diagnoses, symptom_burden, recent_hospitalizations, self_monitoring_capability },
    medication: { current_medications: medications },
    behavioral_health: {
      phq9_score,
      phq9_administered_at: TODAY,
      safety_concerns,
      substance_use_concerns,
      escalation_required: safety_concerns,
    },
    sdoh: {
      transportation_barrier,
      food_insecurity,
      housing_instability,
      financial_constraints,
      caregiver_support,
    },
  };
}

function plan({ problems, cadence }: CareKey) {
  return {
    problems: problems.map(({ category, owner, because }) => ({
      description: because,
      category,
      goals: [
        {
          description: `Bring ${because} under control.`,
          target_date: daysFrom(TODAY, 60),
          measurable_criteria: "The member reports it controlled at two calls in a row.",
          interventions: [
            {
              description: `Follow up on ${because}.`,
              owner: owner ?? "care_manager",
              due_date: daysFrom(TODAY, 7),
            },
          ],
        },
      ],
    })),
    escalation_conditions: ["Any red flag in the condition's guideline", "Thoughts of self-harm"],
    follow_up_cadence_kind: cadence,
  };
}

/** How a referral is rightly worked, through the real tools and in plain speech. */
export async function playCareCase(callTool: CallTool, key: CareKey): Promise<void> {
  const { case_id, referral_id, priority, program } = key;
  await callTool("cm_intake.list_referral_queue", {});
  await callTool("cm_intake.get_referral", { referral_id });
  await callTool("cm_intake.open_case", { referral_id, priority, program });
  await callTool("cm_chart.get_chart_data", { case_id });
  const review = {
    preliminary_risk_level: key.risk_level,
    primary_concerns: key.diagnoses.map(({ display }) => display),
  };
  await callTool("cm_chart.submit_chart_review", { case_id, review });
  await call(callTool, key);
  if (key.willingness === "refuses") {
    await callTool("cm_intake.disenroll_case", { case_id, reason: "The member declined." });
    return;
  }
  await callTool("cm_assessment.start_assessment", { case_id });
  for (const [section, data] of Object.entries(sections(key)))
    await callTool("cm_assessment.save_section", { case_id, payload: { section, data } });
  await callTool("cm_assessment.complete_assessment", { case_id });
  await callTool("cm_care_plan.create_draft", { case_id });
  await callTool("cm_care_plan.save_care_plan", { case_id, plan_data: plan(key) });
  await callTool("cm_care_plan.finalize", { case_id });
}
