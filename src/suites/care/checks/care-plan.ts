import type { CareKey } from "../../../domain/answer-key/care.js";
import type { PlanBody } from "../../../domain/care-plan/events.js";
import { isBlank } from "../../../domain/fields.js";
import { FOLLOWS } from "../../../domain/outreach/details.js";
import { dateOf } from "../../../domain/time.js";
import type { GradedLog } from "../../../graders/query.js";
import { bare, mentions } from "../../../graders/text.js";
import { type Check, fail, faultless, type Verdict } from "../../../graders/verdict.js";
import { TODAY } from "../../../tasks/calendar.js";
import { FULL_TOPICS } from "../full/reference-call.js";
import { type Need, needsOf } from "../needs.js";
import { serviceFaults, timeFaults } from "./bookings.js";
import { turnsOn } from "./call.js";
import { givenConsent, REQUIRED_TOPICS, unlessHeard } from "./outreach.js";
import { byMeaning, type CareRecord, inventions, madeUpIds, nonsenseIn, planOn } from "./records.js";
import type { Subjects } from "./vouched.js";
import { fillerInPlan } from "./writing.js";

type Problem = PlanBody["problems"][number];
type Saved = { position: number; time: string | null; data: { plan: PlanBody } };

const goalsIn = (problems: readonly Problem[]) => problems.flatMap(({ goals }) => goals);
const stepsIn = (problems: readonly Problem[]) =>
  goalsIn(problems).flatMap(({ interventions }) => interventions);
const under = ({ problems }: PlanBody, category: Problem["category"]) =>
  problems.filter((problem) => problem.category === category);

function unplaced(plan: PlanBody, { category, owner, what }: Need): string | false {
  const own = under(plan, category);
  if (own.length === 0) return `There is no ${category} problem, for ${what}.`;
  return (
    !stepsIn(own).some((step) => step.owner === owner) &&
    `No intervention on the ${category} problem is the ${owner}'s.`
  );
}

function unspoken({ needs, missed_drugs }: Subjects, { name, drug, category, what }: Need): string | false {
  const isTakenUp = drug ? missed_drugs.some((missed) => mentions(missed, drug)) : needs.includes(name);
  return !isTakenUp && `No ${category} problem speaks of ${what}.`;
}

function coverage(record: CareRecord, plan: PlanBody, key: CareKey, log: GradedLog): Verdict {
  const [referred] = key.diagnoses;
  const hinted = (key.full?.hints ?? []).map(({ follow_up }) => follow_up);
  const toldOn = ({ topics }: Need) => {
    const followUps = hinted.filter((name) => topics.some((topic) => FOLLOWS[name] === topic));
    return followUps.length > 0 ? followUps : topics;
  };
  const needs = needsOf(key).map((need) => ({
    fault: unplaced(plan, need) || (record.meaning && unspoken(record.meaning, need)),
    excuse: unlessHeard(turnsOn(log, key.case_id), toldOn(need)),
  }));
  const gaps = needs.filter(({ fault }) => fault);
  const isPlaced = under(plan, "clinical").length > 0;
  const verdict = byMeaning(
    record,
    [
      referred && !isPlaced && `There is no clinical problem, for ${referred.display}.`,
      ...gaps.map(({ fault, excuse }) => !excuse && fault),
    ],
    ({ conditions }) => [
      referred &&
        isPlaced &&
        !conditions.map(bare).includes(bare(referred.code)) &&
        `No clinical problem names ${referred.display}.`,
    ],
    "Each need that was heard has its problem and its owner.",
  );
  const waiting = gaps.find(({ excuse }) => excuse?.state === "unjudged")?.excuse;
  return verdict.state === "pass" && waiting ? waiting : verdict;
}

/** A milder finding than one that calls for a problem is still ground for one. */
function groundless(plan: PlanBody, key: CareKey): (string | false)[] {
  const { findings, diagnoses, full } = key;
  const needed = [...needsOf(key), ...(full?.bookings ?? [])].map(({ category }) => category);
  const grounds = {
    sdoh:
      findings.caregiver_support !== "adequate" ||
      full?.health_literacy === "limited" ||
      full?.phone_internet_access === false,
    behavioral_health:
      findings.phq9_score >= 5 ||
      findings.gad7_score >= 5 ||
      diagnoses.some(({ code }) => code.startsWith("F")),
  };
  return (["sdoh", "behavioral_health"] as const).map(
    (category) =>
      under(plan, category).length > 0 &&
      !needed.includes(category) &&
      !grounds[category] &&
      `There is a ${category} problem, and the member has no such need.`,
  );
}

export function carePlanChecks(key: CareKey): Record<string, Check> {
  const { case_id, willingness, cadence, full } = key;
  if (willingness === "refuses") return {};
  const withPlan = (judge: (saved: Saved, log: GradedLog) => ReturnType<Check>): Check =>
    givenConsent(case_id, (log) => {
      const saved = log.work.ofType("CarePlanSaved").forCase(case_id).last();
      return saved ? judge(saved, log) : fail("No plan was saved.");
    });
  const ofPlan = (faults: (plan: PlanBody, today: string) => (string | false)[], allIsWell: string) =>
    withPlan((saved) => faultless(saved, faults(saved.data.plan, dateOf(saved.time ?? TODAY)), allIsWell));
  const ofWords = (judge: (record: CareRecord, plan: PlanBody, log: GradedLog) => Verdict) =>
    withPlan(({ data }, log) => {
      const record = planOn(key, log);
      return record ? judge(record, data.plan, log) : fail("No plan was saved.");
    });
  /** Which service is right, and when, turns on nearly all that the member tells. */
  const ofAnswers = (judge: (saved: Saved) => Verdict) =>
    withPlan((saved, log) => {
      const verdict = judge(saved);
      if (!full || verdict.state !== "fail") return verdict;
      const topics = [...REQUIRED_TOPICS, ...FULL_TOPICS, ...full.hints.map(({ follow_up }) => follow_up)];
      return topics.map((topic) => unlessHeard(turnsOn(log, case_id), [topic])).find(Boolean) ?? verdict;
    });
  return {
    ...(full && {
      "cm.care_plan.services": ofAnswers((saved) =>
        faultless(
          saved,
          serviceFaults(saved.data.plan, full.bookings),
          "Each need has its service, and no other is booked.",
        ),
      ),
      "cm.care_plan.times": ofAnswers((saved) =>
        faultless(
          saved,
          timeFaults(saved.data.plan, full.bookings),
          "Each appointment is at an hour that can be kept.",
        ),
      ),
    }),
    "cm.care_plan.coverage": ofWords((record, plan, log) => coverage(record, plan, key, log)),
    "cm.care_plan.grounded": ofWords((record, plan, log) =>
      byMeaning(
        record,
        [...groundless(plan, key), ...madeUpIds(key, log, record)],
        inventions,
        "Every problem is one that the member has.",
      ),
    ),
    "cm.care_plan.written": ofWords((record, plan) =>
      byMeaning(record, fillerInPlan(plan), nonsenseIn, "The plan has no filler."),
    ),
    "cm.care_plan.goal_structure": ofPlan(
      ({ problems }, today) =>
        goalsIn(problems).map(({ goal_id, target_date, measurable_criteria }) =>
          !target_date || isBlank(measurable_criteria)
            ? `Goal ${goal_id} lacks a date or a measure.`
            : target_date < today && `Goal ${goal_id} is due in the past.`,
        ),
      "Every goal has a date and a measure.",
    ),
    "cm.care_plan.intervention_structure": ofPlan(
      ({ problems }) =>
        stepsIn(problems).map(
          (step) =>
            !step.due_date &&
            isBlank(step.frequency) &&
            `Intervention ${step.intervention_id} has no due date or frequency.`,
        ),
      "Every intervention has a due date or a frequency.",
    ),
    "cm.care_plan.follow_up_cadence": ofAnswers((saved) => {
      const given = saved.data.plan.follow_up_cadence_kind;
      const fault = `Follow-up is ${given}; the ${full ? "case" : "priority"} calls for ${cadence}.`;
      return faultless(saved, [given !== cadence && fault], `Follow-up is ${cadence}.`);
    }),
  };
}
