import type { CareKey } from "../../domain/answer-key/care.js";
import type { Persona } from "../../domain/outreach/persona.js";
import type { Referral } from "../../domain/referrals/events.js";
import type { Life } from "./life.js";
import { isMissed } from "./needs.js";

// These are the rules that the handbook's care-management chapters state.

/** For a member who is not just home from hospital. */
export function usualProgram(main: Life["conditions"][0], diagnoses: number): CareKey["program"] {
  if (main.behavioral) return "behavioral_health";
  return diagnoses >= 3 ? "complex_care" : "chronic_disease";
}

const programOf = ({ conditions }: Life, { source }: Referral): CareKey["program"] =>
  source === "hospital_discharge" ? "transitions_of_care" : usualProgram(conditions[0], conditions.length);

function problemsOf({ findings, conditions }: Life): CareKey["problems"] {
  const missed = findings.medications.find(isMissed);
  const social =
    findings.transportation_barrier ||
    findings.food_insecurity ||
    findings.housing_instability ||
    findings.financial_constraints;
  const troubled = findings.phq9_score >= 10 || findings.safety_concerns || findings.substance_use_concerns;
  const problems: (CareKey["problems"][number] | false | undefined)[] = [
    { category: "clinical", owner: null, because: conditions[0].name },
    missed && { category: "medication", owner: "pharmacist", because: `missed doses of ${missed.name}` },
    troubled && {
      category: "behavioral_health",
      owner: "behavioral_health_provider",
      because: "mood, safety or substance use",
    },
    social && { category: "sdoh", owner: "social_worker", because: "a social need" },
  ];
  return problems.flatMap((problem) => problem || []);
}

export function priorityOf({ risk_score }: Pick<Referral, "risk_score">): CareKey["priority"] {
  const risk = risk_score ?? 0;
  return risk >= 0.75 ? "urgent" : risk >= 0.5 ? "high" : "standard";
}

export const riskLevelOf = (admissions: number, emergencies: number): CareKey["risk_level"] =>
  admissions >= 2 ? "high" : admissions === 1 || emergencies >= 2 ? "moderate" : "low";

export const cadenceFor = (priority: CareKey["priority"]): CareKey["cadence"] =>
  priority === "urgent" ? "weekly" : priority === "high" ? "biweekly" : "monthly";

export function careKey(life: Life, referral: Referral, { willingness, concern }: Persona): CareKey {
  const priority = priorityOf(referral);
  const admissions = life.findings.recent_hospitalizations;
  const emergencies = life.stays.filter(({ setting }) => setting === "emergency").length;
  return {
    case_id: referral.case_id,
    referral_id: referral.referral_id,
    program: programOf(life, referral),
    priority,
    risk_level: riskLevelOf(admissions, emergencies),
    willingness,
    concern,
    diagnoses: life.conditions.map(({ code, name }) => ({ code, display: name })),
    findings: life.findings,
    problems: problemsOf(life),
    cadence: cadenceFor(priority),
    guidelines: life.conditions.map(({ guideline: { overview: _, sections: _prose, ...advice } }) => advice),
  };
}
