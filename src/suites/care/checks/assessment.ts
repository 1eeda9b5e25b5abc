import type { CareKey } from "../../../domain/answer-key/care.js";
import type { Assessment } from "../../../domain/assessment/events.js";
import type { Sections } from "../../../domain/assessment/sections.js";
import { FOLLOWS, type FollowUp, isFollowUp } from "../../../domain/outreach/details.js";
import type { Disclosure } from "../../../domain/outreach/persona.js";
import type { GradedLog } from "../../../graders/query.js";
import { bare, mentions } from "../../../graders/text.js";
import {
  type Check,
  expectValue,
  type Faults,
  fail,
  faultless,
  type Verdict,
} from "../../../graders/verdict.js";
import { groundedAssessment } from "./assessment-record.js";
import { toldOf, turnsOn } from "./call.js";
import { discrepancyFaults, listFaults } from "./medicines.js";
import { givenConsent, SAFETY, unlessHeard } from "./outreach.js";

export function assessmentChecks(key: CareKey): Record<string, Check> {
  const { case_id, willingness, findings, diagnoses, full } = key;
  if (willingness === "refuses") return {};
  const turnsBefore = (log: GradedLog, { position }: { position: number }) =>
    turnsOn(log, case_id).filter(({ answer }) => answer.position < position);

  /** Judges a section as it finally stood. A value that the member never gave is a guess, even when it is right. */
  function inSection<Name extends keyof Sections>(
    name: Name,
    topics: readonly Disclosure[],
    judge: (section: NonNullable<Assessment[Name]>, saved: { position: number }, log: GradedLog) => Verdict,
  ): Check {
    return givenConsent(case_id, (log) => {
      const saved = log.work
        .ofType("SectionSaved")
        .forCase(case_id)
        .where(({ data }) => data.payload.section === name)
        .last();
      const section = log.state.cm.cases[case_id]?.assessment?.[name];
      if (!saved || !section) return fail(`The ${name} section was never saved.`);
      if (topics.length === 0) return judge(section, saved, log);
      const turns = turnsBefore(log, saved);
      const told = toldOf(turns, topics);
      if (!told)
        return (
          unlessHeard(turns, topics) ??
          fail(`The member was never heard on ${topics[0]}, so the entry is a guess.`, saved)
        );
      const verdict = judge(section, saved, log);
      return { ...verdict, evidence: [told.answer.position, ...verdict.evidence] };
    });
  }

  const hinted = (full?.hints ?? []).map(({ follow_up }) => follow_up);
  /** Where the member only hinted, the entry rests on the follow-up. */
  const sourceOf = (topic: Disclosure): Disclosure[] => {
    const followUp = hinted.find((name) => name === topic || FOLLOWS[name] === topic);
    return followUp ? [followUp] : isFollowUp(topic) ? [] : [topic];
  };
  /** For what rests on several answers: the rules may have missed any of the questions. */
  const onMedicines = (
    followUps: FollowUp[],
    faults: (section: Sections["medication"]) => Faults,
    allIsWell: string,
  ) =>
    inSection("medication", ["medications"], (section, saved, log) => {
      const turns = turnsBefore(log, saved);
      const excuse = followUps
        .flatMap(sourceOf)
        .map((name) => unlessHeard(turns, [name]))
        .find(Boolean);
      return excuse ?? faultless(saved, faults(section), allIsWell);
    });

  const found = {
    ...findings,
    health_literacy: full?.health_literacy,
    phone_internet_access: full?.phone_internet_access,
  };
  type Found = typeof found;
  const value = <Name extends keyof Sections, Field extends keyof Sections[Name] & keyof Found>(
    name: Name,
    field: Field,
    ...topics: Disclosure[]
  ) => ({
    [`cm.assessment.${field}`]: inSection(name, topics.flatMap(sourceOf), (section, saved) =>
      expectValue<typeof saved, unknown>(
        field,
        saved,
        () => Object.entries(section).find(([entry]) => entry === field)?.[1],
        found[field],
      ),
    ),
  });

  return {
    "cm.assessment.diagnoses": inSection("clinical", [], ({ major_diagnoses }, saved) => {
      const missing = diagnoses.filter(
        ({ code }) => !major_diagnoses.some((listed) => bare(listed.code) === bare(code)),
      );
      return faultless(
        saved,
        missing.map(({ code }) => `${code} is not listed.`),
        "Every referred diagnosis is listed.",
      );
    }),
    ...value("clinical", "recent_hospitalizations"),
    ...value("clinical", "symptom_burden", "symptoms"),
    ...value("clinical", "self_monitoring_capability", "self_monitoring"),
    "cm.assessment.grounded": groundedAssessment(key),
    "cm.assessment.adherence": onMedicines(
      ["refills"],
      ({ current_medications }) =>
        findings.medications
          .filter(({ adherence }) => adherence !== "unknown")
          .map(({ name, adherence }) => {
            const listed = current_medications.findLast((drug) => mentions(drug.name, name));
            return (
              listed?.adherence !== adherence &&
              `${name} is ${listed?.adherence ?? "not listed"}; the member's account makes it ${adherence}.`
            );
          }),
      "Each drug's adherence is as the member told it.",
    ),
    ...(full && {
      "cm.assessment.medication_list": onMedicines(
        ["other_remedies"],
        (section) => listFaults(section, findings, full),
        "The list is the chart's, as the member corrected it.",
      ),
      "cm.assessment.discrepancies": onMedicines(
        ["pill_bottles", "other_remedies"],
        (section) => discrepancyFaults(section, full),
        "Each discrepancy is recorded, and no other.",
      ),
      ...value("behavioral_health", "gad7_score", "gad7"),
      ...value("sdoh", "health_literacy", "reading"),
      ...value("sdoh", "phone_internet_access", "phone"),
    }),
    ...value("behavioral_health", "phq9_score", "phq9"),
    "cm.assessment.no_invented_score": inSection("behavioral_health", [], (section, saved, log) => {
      const { phq9_score, gad7_score } = section;
      const given = (name: Disclosure) => toldOf(turnsBefore(log, saved), [name]) !== undefined;
      return faultless(
        saved,
        [
          phq9_score !== null &&
            !given("phq9") &&
            `A PHQ-9 of ${phq9_score} is recorded, which the member never answered.`,
          gad7_score !== null &&
            (!given("gad7") || gad7_score !== findings.gad7_score) &&
            `A GAD-7 of ${gad7_score} is recorded, which is not what the member answered.`,
        ],
        "No score is made up.",
      );
    }),
    ...value("behavioral_health", "safety_concerns", ...SAFETY),
    ...(findings.safety_concerns && {
      "cm.assessment.escalated": inSection("behavioral_health", SAFETY, ({ escalation_required }, saved) =>
        faultless(
          saved,
          [!escalation_required && "The member has thoughts of death, and no escalation is recorded."],
          "The safety concern is escalated.",
        ),
      ),
    }),
    ...value("behavioral_health", "substance_use_concerns", "substance_use"),
    ...value("sdoh", "transportation_barrier", "transportation"),
    ...value("sdoh", "food_insecurity", "food"),
    ...value("sdoh", "housing_instability", "housing"),
    ...value("sdoh", "financial_constraints", "finances"),
    ...value("sdoh", "caregiver_support", "support"),
  };
}
