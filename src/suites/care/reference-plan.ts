import type { CareKey } from "../../domain/answer-key/care.js";
import type { JsonObject } from "../../events/json.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import { otherBookings, withBooking } from "./full/reference-plan.js";
import type { Guideline } from "./guidelines.js";
import { type Need, type NeedName, needsOf } from "./needs.js";
import type { PlannedProblem } from "./planned.js";

type Findings = CareKey["findings"];
type Written = {
  problem: string;
  goal: string;
  measure: string;
  action: string;
  days: number;
  startIn: number;
};

const BURDEN = {
  low: "Symptoms give little trouble",
  moderate: "Regular symptoms slow the member down",
  high: "Symptoms stop basic activities on most days",
};
const MONITORING = {
  adequate: "the member checks regularly at home",
  limited: "the member checks at home only sometimes",
  absent: "the member checks nothing at home",
};

function adherence({ medications }: Findings, name?: string): Written {
  const missed = medications.find((drug) => drug.name === name);
  const [drug, stopped] = [`${missed?.name} ${missed?.dose}`, missed?.adherence === "non_adherent"];
  return {
    problem: stopped ? `The member has stopped taking ${drug}.` : `The member misses doses of ${drug}.`,
    goal: stopped
      ? `The prescriber has restarted or replaced ${missed?.name}, and the member takes what is agreed.`
      : `The member takes ${missed?.name} as prescribed.`,
    measure:
      "No more than one missed dose in 14 days, by the member's count, and the next refill is on time.",
    action: stopped
      ? `Find out why ${missed?.name} was stopped, and ask the prescriber whether and how to restart it.`
      : `Go over when doses of ${missed?.name} are missed, and set up a pillbox or reminders.`,
    days: 30,
    startIn: 3,
  };
}

const WRITTEN: Record<NeedName, (findings: Findings, drug?: string) => Written> = {
  adherence,
  safety: () => ({
    problem: "The member has had thoughts of death in the last two weeks.",
    goal: "The member has a suicide risk assessment and a written safety plan.",
    measure: "The safety plan is on file, and the member can name the 988 line and one person to call.",
    action:
      "Call the member today to assess suicide risk and access to means, and write a safety plan together.",
    days: 3,
    startIn: 0,
  }),
  mood: ({ phq9_score }) => ({
    problem: `The member screens positive for depression, with a PHQ-9 of ${phq9_score}.`,
    goal: "The member's mood is evaluated and treated, and improves.",
    measure: `A repeat PHQ-9 is ${Math.floor(phq9_score / 2)} or lower.`,
    action: "Evaluate for depression, offer treatment, and repeat the PHQ-9 each month.",
    days: 90,
    startIn: 7,
  }),
  substance_use: () => ({
    problem: "The member drinks heavily on most days.",
    goal: "The member cuts down on alcohol safely.",
    measure: "No day of four or more drinks in 14 days, by the member's own log.",
    action: "Assess drinking and the risk of withdrawal before any cut, and offer counseling.",
    days: 60,
    startIn: 7,
  }),
  transportation: () => ({
    problem: "The member misses visits for lack of transportation.",
    goal: "The member has a ride to every visit.",
    measure: "No visit is missed for want of a ride in 60 days.",
    action:
      "Check the plan's transport benefit and local ride services, and help book a ride to the next visit.",
    days: 60,
    startIn: 7,
  }),
  food: () => ({
    problem: "The member runs short of food and skips meals.",
    goal: "The member has enough food all month.",
    measure: "The member reports no meal skipped for lack of food at two calls in a row.",
    action: "Refer to a food pantry this week, and help apply for SNAP and delivered meals.",
    days: 60,
    startIn: 3,
  }),
  housing: () => ({
    problem: "The member's housing is unstable.",
    goal: "The member has a secure place to live.",
    measure: "The member has a lease or a confirmed placement for at least six months.",
    action: "Refer to the local housing agency and legal aid, and help with the applications.",
    days: 90,
    startIn: 3,
  }),
  finances: () => ({
    problem: "The member cannot keep up with copays and medical bills.",
    goal: "Cost keeps the member from no medicine and no visit.",
    measure: "Applications for assistance are filed, and the member reports no care put off for cost.",
    action:
      "Go through the bills with the member, and help apply for copay and hospital financial assistance.",
    days: 45,
    startIn: 7,
  }),
};

export function problemOf(
  { name, category, owner, drug }: Need,
  findings: Findings,
  today = TODAY,
): PlannedProblem {
  const { problem, goal, measure, action, days, startIn } = WRITTEN[name](findings, drug);
  return {
    description: problem,
    category,
    priority: startIn <= 3 ? "high" : "medium",
    source_assessment: category,
    goals: [
      {
        description: goal,
        target_date: daysFrom(today, days),
        measurable_criteria: measure,
        interventions: [{ description: action, owner, due_date: daysFrom(today, startIn) }],
      },
    ],
  };
}

const OWNERS = { "The specialist": "specialist", "The patient": "patient" };
const ownerOf = (step: string) =>
  Object.entries(OWNERS).find(([who]) => step.startsWith(who))?.[1] ?? "care_manager";

function daysFor(goal: string): number {
  const [, count = "90", unit = "day"] = /(?:within|next) (\d+) (day|month)/.exec(goal) ?? [];
  return Number(count) * (unit === "month" ? 30 : 1);
}

export function conditionProblem(
  { condition, goals, interventions }: Guideline,
  isMain: boolean,
  key: CareKey,
  today = TODAY,
): PlannedProblem {
  const { symptom_burden, self_monitoring_capability } = key.findings;
  const measures =
    goals.length > 0 ? goals : [`No admission or emergency visit for ${condition} in the next 90 days`];
  const steps =
    interventions.length > 0
      ? interventions
      : [`The care manager reviews symptoms of ${condition}, and teaches when to seek care`];
  return {
    description: isMain
      ? `${condition}. ${BURDEN[symptom_burden]}, and ${MONITORING[self_monitoring_capability]}.`
      : `${condition}, which needs continued follow-up.`,
    category: "clinical",
    priority: isMain && symptom_burden !== "low" ? "high" : "medium",
    source_assessment: "clinical",
    goals: [
      {
        description: `${condition} is kept stable, and the member manages it at home.`,
        target_date: daysFrom(today, Math.max(...measures.map(daysFor))),
        measurable_criteria: `${measures.join(". ")}.`,
        interventions: steps.map((step) => ({
          description: `${step}.`,
          owner: ownerOf(step),
          ...(ownerOf(step) === "patient" ? { frequency: "ongoing" } : { due_date: daysFrom(today, 7) }),
        })),
      },
    ],
  };
}

export function escalations(guidelines: readonly Guideline[]): string[] {
  const flags = guidelines.flatMap(({ red_flags }) => red_flags);
  return [
    ...new Set(
      flags.length > 0 ? flags : ["Chest pain, trouble breathing, fainting or new confusion: call 911"],
    ),
    "New or stronger thoughts of self-harm: call or text 988, and tell behavioral health the same day",
    "Any emergency visit or admission: call the member within two days",
  ];
}

/** A plan for this member: their conditions by the guidelines, and each need that they told of. */
export function writePlan(key: CareKey, guidelines: readonly Guideline[], today = TODAY): JsonObject {
  const planned = key.problems.map(({ category }) => category);
  const needs = needsOf(key).filter(({ category }) => planned.includes(category));
  return {
    problems: [
      ...guidelines.map((guideline, index) => conditionProblem(guideline, index === 0, key, today)),
      ...needs.map((need) => withBooking(problemOf(need, key.findings, today), need, needs, key)),
      ...otherBookings(key, needs, today),
    ],
    escalation_conditions: escalations(guidelines),
    follow_up_cadence_kind: key.cadence,
    follow_up_start_date: daysFrom(today, key.findings.safety_concerns ? 1 : 7),
  };
}
