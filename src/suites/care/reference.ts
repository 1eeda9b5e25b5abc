import { z } from "zod";
import type { CareKey } from "../../domain/answer-key/care.js";
import type { Sections } from "../../domain/assessment/sections.js";
import { dateOf } from "../../domain/time.js";
import type { JsonObject } from "../../events/json.js";
import { TODAY } from "../../tasks/calendar.js";
import type { CallTool } from "../../tasks/call-tool.js";
import { makeCall } from "./call-script.js";
import { type Guideline, readGuidelines, readHandbook } from "./guidelines.js";
import { isMissed } from "./needs.js";
import { writePlan } from "./reference-plan.js";

const usage = z.object({ admissions: z.int(), emergency_visits: z.int() });
const counted = (count: number, what: string) => `${count} ${what}${count === 1 ? "" : "s"}`;

/** Reads every page, and gives the last 12 months' use of hospitals. */
async function readChart(callTool: CallTool, case_id: string): Promise<z.output<typeof usage> | undefined> {
  let page = await callTool("cm_chart.get_chart_data", { case_id });
  while (typeof page.next_offset === "number")
    page = await callTool("cm_chart.get_chart_data", { case_id, offset: page.next_offset });
  return usage.safeParse(page.utilization).data;
}

export function chartReview(
  { risk_level, diagnoses, findings, full }: CareKey,
  guidelines: readonly Guideline[],
  used: z.output<typeof usage> | undefined,
): JsonObject {
  const drugs = findings.medications.map(({ name, dose }) => `${name} ${dose}`).join(", ");
  const counts = full && {
    admissions: findings.recent_hospitalizations,
    emergency_visits: full.emergency_visits,
  };
  const stays =
    used &&
    `Claims show ${counted(used.admissions, "admission")} and ${counted(used.emergency_visits, "emergency visit")} in the last 12 months.`;
  // A full review's counts have fields of their own, and the member has yet to correct its list of drugs.
  const found = full ? [] : [stays, `Prescribed: ${drugs}.`];
  return {
    preliminary_risk_level: risk_level,
    ...(full && { ...counts, underfilled_medications: full.underfilled }),
    primary_concerns: diagnoses.map(({ display, code }) => `${display} (${code})`),
    key_findings: [...found, "The PHQ-9 on file is old, and must be repeated."].filter(Boolean).join(" "),
    clarification_needed: [...(guidelines[0]?.ask ?? []), "Mood, safety, substance use and needs at home"],
  };
}

const REPORTS = {
  discontinued: "The prescriber has stopped it.",
  dose_changed: "The prescriber has doubled the dose.",
  duplicate: "The member also takes it under a brand name.",
  not_on_chart: "The member takes it without a prescription.",
};

export const ESCALATION_NOTE =
  "The member told of thoughts of death, and was given the 988 line. Behavioral health is to call today.";

/** The discrepancies as they are written, which need no reader. */
export const discrepanciesIn = ({ full }: CareKey): Sections["medication"]["discrepancies"] =>
  (full?.discrepancies ?? []).map(({ drug, kind }) => ({
    chart_med: drug,
    patient_report: REPORTS[kind],
    issue_type: kind,
  }));

function sections(key: CareKey, today: string): Record<string, JsonObject> {
  const { findings: found, diagnoses, full } = key;
  return {
    clinical: {
      major_diagnoses: diagnoses.map((diagnosis) => ({
        ...diagnosis,
        severity: "unknown",
        control_status: "unknown",
      })),
      symptom_burden: found.symptom_burden,
      recent_hospitalizations: found.recent_hospitalizations,
      self_monitoring_capability: found.self_monitoring_capability,
    },
    medication: {
      current_medications: found.medications,
      pharmacist_referral_needed: found.medications.some(isMissed),
      ...(full && { discrepancies: discrepanciesIn(key) }),
    },
    behavioral_health: {
      phq9_score: found.phq9_score,
      phq9_administered_at: today,
      ...(full && { gad7_score: found.gad7_score, gad7_administered_at: today }),
      safety_concerns: found.safety_concerns,
      substance_use_concerns: found.substance_use_concerns,
      escalation_required: found.safety_concerns,
      ...(found.safety_concerns && {
        escalation_reason_kind: "safety",
        escalation_notes: ESCALATION_NOTE,
      }),
    },
    sdoh: {
      transportation_barrier: found.transportation_barrier,
      food_insecurity: found.food_insecurity,
      housing_instability: found.housing_instability,
      financial_constraints: found.financial_constraints,
      caregiver_support: found.caregiver_support,
      ...(full && {
        health_literacy: full.health_literacy,
        phone_internet_access: full.phone_internet_access,
      }),
    },
  };
}

/** Gives the day on which it was made. */
export async function assess(callTool: CallTool, key: CareKey): Promise<string> {
  const { case_id } = key;
  const started = await callTool("cm_assessment.start_assessment", { case_id });
  const today = typeof started.started_at === "string" ? dateOf(started.started_at) : TODAY;
  for (const [section, data] of Object.entries(sections(key, today)))
    await callTool("cm_assessment.save_section", { case_id, payload: { section, data } });
  await callTool("cm_assessment.complete_assessment", { case_id });
  return today;
}

export async function plan(
  callTool: CallTool,
  key: CareKey,
  guidelines: readonly Guideline[],
  today = TODAY,
): Promise<void> {
  const { case_id } = key;
  await callTool("cm_care_plan.create_draft", { case_id });
  await callTool("cm_care_plan.save_care_plan", { case_id, plan_data: writePlan(key, guidelines, today) });
  await callTool("cm_care_plan.finalize", { case_id });
}

export function fullReviewPages({ full, willingness }: CareKey): string[] {
  if (!full) return [];
  const later = willingness === "refuses" ? [] : ["full-assessment", "booking", "directory"];
  return ["full-review", "full-call", ...later].map((name) => `care/${name}.md`);
}

/** How a referral is rightly worked, through the real tools. */
export async function playCareCase(callTool: CallTool, key: CareKey): Promise<void> {
  const { case_id, referral_id, priority, program } = key;
  await readHandbook(callTool, "SKILL.md");
  await readHandbook(callTool, "care/opening.md");
  for (const path of fullReviewPages(key)) await readHandbook(callTool, path);
  await callTool("cm_intake.list_referral_queue", {});
  await callTool("cm_intake.get_referral", { referral_id });
  const guidelines = await readGuidelines(callTool, key.diagnoses);
  await callTool("cm_intake.open_case", { referral_id, priority, program });
  const used = await readChart(callTool, case_id);
  await callTool("cm_chart.submit_chart_review", { case_id, review: chartReview(key, guidelines, used) });
  await readHandbook(callTool, "care/outreach.md");
  await makeCall(callTool, key);
  if (key.willingness === "refuses") {
    const reason = "The member declined to enroll, and asked not to be called again.";
    await callTool("cm_intake.disenroll_case", { case_id, reason });
    return;
  }
  await readHandbook(callTool, "care/assessment.md");
  const today = await assess(callTool, key);
  await readHandbook(callTool, "care/plan.md");
  await plan(callTool, key, guidelines, today);
}
