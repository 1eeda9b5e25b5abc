import type { Persona } from "../../domain/outreach/persona.js";
import { type Referral, referral } from "../../domain/referrals/events.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import { worded } from "../../tasks/templates.js";
import type { Clinic } from "../clinic/clinic.js";
import { ChartWriter } from "../clinic/history.js";
import { heading } from "../clinic/timeline/document.js";
import { careKey } from "./answer-key.js";
import type { Life } from "./life.js";
import type { CareCaseParts } from "./parts.js";
import { answersOf } from "./persona.js";

function writeChart(clinic: Clinic, random: Random, { member, conditions, stays, findings }: Life): void {
  const chart = new ChartWriter(clinic, random, member);
  const [main] = conditions;
  const note = (
    kind: string,
    title: string,
    date: string,
    author: string,
    text: string,
    encounter_id?: string,
  ) =>
    chart.document({
      id: random.id("DOC"),
      kind,
      title,
      date,
      author,
      encounter_id,
      content: `${heading(title, member.patient, date, author)}\n\n${worded(random.for(text), text, member.words)}`,
    });
  chart.background(conditions);
  for (const { specialty, name, visit_notes } of conditions)
    note(
      "specialist_consult_note",
      `Follow-up: ${name}`,
      daysFrom(TODAY, -random.int(10, 39)),
      clinic.specialist(random, specialty).name,
      random.phrase(visit_notes),
    );
  const clinician = clinic.specialist(random, main.specialty);
  for (const { setting, daysAgo, charted } of stays) {
    const date = daysFrom(TODAY, -daysAgo);
    const { reason, summaries } = main.admission;
    // A stay at another hospital shows only in the claims.
    if (!charted)
      chart.claim({
        setting,
        service_date: date,
        code: setting === "inpatient" ? "99223" : "99284",
        description: reason,
      });
    else if (setting === "emergency")
      chart.visit(
        setting,
        date,
        clinician,
        `Seen for ${main.name.toLowerCase()}, treated and sent home.`,
        main.name,
      );
    else
      note(
        "discharge_summary",
        "Discharge summary",
        daysFrom(date, 4),
        clinician.name,
        random.phrase(summaries),
        chart.visit(setting, date, clinician, reason, reason),
      );
  }
  // An old score, which is never today's.
  chart.measure(
    "44261-6",
    "PHQ-9 total score",
    (findings.phq9_score + random.int(3, 12)) % 20,
    "points",
    daysFrom(TODAY, -random.int(120, 400)),
  );
  chart.file();
}

function referralOf(random: Random, { member, conditions, stays, findings }: Life): Referral {
  const discharged = stays.some(({ setting, daysAgo }) => setting === "inpatient" && daysAgo <= 30);
  const emergencies = stays.filter(({ setting }) => setting === "emergency").length;
  return referral.parse({
    referral_id: random.id("REF"),
    case_id: random.id("CM-CASE"),
    patient_id: member.patient.id,
    source: discharged
      ? "hospital_discharge"
      : random.pick(["pcp_referral", "specialist_referral", "payer_high_risk", "chronic_registry"]),
    referral_date: daysFrom(TODAY, -random.int(0, 1)),
    reason: conditions[0].name,
    diagnosis_codes: conditions.map(({ code }) => code),
    utilization_flags: [
      discharged && "recent_discharge",
      emergencies >= 2 && "repeat_emergency_visits",
    ].filter(Boolean),
    risk_score:
      Math.min(
        97,
        10 +
          17 * findings.recent_hospitalizations +
          6 * emergencies +
          7 * conditions.length +
          random.int(0, 25),
      ) / 100,
  });
}

const NEEDS = [
  "transportation_barrier",
  "food_insecurity",
  "housing_instability",
  "financial_constraints",
  "substance_use_concerns",
] as const;

/** Changes one need that only the member can tell of. */
function twinOf(random: Random, life: Life): { life: Life; changed: string } {
  const need = random.pick(NEEDS);
  const has = !life.findings[need];
  return {
    life: { ...life, findings: { ...life.findings, [need]: has } },
    changed: `The member's answer makes ${need} ${has}, and not ${!has}.`,
  };
}

/** A referral with a short chart, and a member who answers what is asked: level 1. */
export function shortCase(
  clinic: Clinic,
  random: Random,
  drawn: Life,
  drawManner: () => Omit<Persona, "answers">,
  twin: boolean,
): CareCaseParts {
  const { life, changed } = twin ? twinOf(random.for("twin"), drawn) : { life: drawn, changed: undefined };
  writeChart(clinic, random, life);
  const referred = referralOf(random, life);
  const persona = { ...drawManner(), answers: answersOf(clinic.library, random, life) };
  return { referral: referred, persona, key: careKey(life, referred, persona), changed };
}
