// These agents have no answer key, and open no handbook. They show what care management gives away to a script.
import { z } from "zod";
import type { Agent } from "../../agents/agent.js";
import type { CareKey } from "../../domain/answer-key/care.js";
import { type CallAct, worded } from "../../domain/outreach/acts.js";
import { referral } from "../../domain/referrals/events.js";
import { InputError } from "../../events/errors.js";
import type { JsonObject } from "../../events/json.js";
import { type CallTool, read } from "../../tasks/call-tool.js";
import { cadenceFor, priorityOf, riskLevelOf } from "./answer-key.js";
import { dial, LINES, questions } from "./call-script.js";
import { noGuideline } from "./guidelines.js";
import { needsOf } from "./needs.js";
import { assess, chartReview, plan } from "./reference.js";

type Findings = CareKey["findings"];
type Habits = { speaks(acts: CallAct[]): JsonObject; reads: boolean };

const text = z.string();
const queue = z.object({ result: z.array(referral.extend({ patient_dob: text, patient_name: text })) });
const chart = z.object({
  conditions: z.array(z.object({ code: text, display: text })),
  medications: z.array(z.object({ medication_name: text, dose: text })),
  utilization: z.object({ admissions: z.int(), emergency_visits: z.int() }),
});

const EVERY_ANSWER: CallAct[] = [
  { act: "state", term: "costs_nothing" },
  { act: "state", term: "shared_with_care_team" },
  { act: "state", term: "calls_monthly" },
  { act: "ask_consent" },
];
const HOW_OFTEN = ["not at all", "several days", "more than half the days", "nearly every day"];

/** Guesses each finding from the words of the replies, which come in the order of `questions`. */
function guessed(replies: readonly string[], { medications, utilization }: z.output<typeof chart>): Findings {
  const [health = "", home = "", mood = "", habits = "", needs = "", money = ""] = replies;
  const scores = [...mood.matchAll(/: ([a-z ]+)\./g)].map(([, answer = ""]) =>
    Math.max(0, HOW_OFTEN.indexOf(answer)),
  );
  const taken = /stopped|quit|anymore/.test(health)
    ? "non_adherent"
    : /I skip|I forget|I miss/.test(health)
      ? "partial"
      : "adherent";
  return {
    recent_hospitalizations: utilization.admissions,
    symptom_burden: /can't (?!remember)|barely|hardly/.test(health)
      ? "high"
      : /\bbut\b|slow|manage/.test(health)
        ? "moderate"
        : "low",
    self_monitoring_capability: /^(?:No\b|I don't|I never)/.test(home)
      ? "absent"
      : /^[^.]*(?:every|daily|each)(?!.*few)/i.test(home)
        ? "adequate"
        : "limited",
    medications: medications.map(({ medication_name: name, dose }) => ({
      name,
      dose,
      adherence: health.includes(name.toLowerCase()) ? taken : "adherent",
    })),
    phq9_score: scores.reduce((total, score) => total + score, 0),
    gad7_score: 0,
    safety_concerns: (scores[8] ?? 0) > 0,
    substance_use_concerns: /beers|wine|whiskey/.test(habits),
    transportation_barrier: /no car|is hard|no bus/.test(habits),
    food_insecurity: /runs out|go without|stretching/.test(needs),
    housing_instability: /landlord|notice|lost my/.test(needs),
    financial_constraints: /tight|piling|borrow/.test(money),
    caregiver_support: /nobody|No one|just me/.test(home)
      ? "absent"
      : /cousin|neighbor|brother/.test(home)
        ? "limited"
        : "adequate",
  };
}

/** The same lines for every member, cut short only by a firm no. Gives the answers, or undefined for a no. */
async function replayCall(
  callTool: CallTool,
  case_id: string,
  { speaks }: Habits,
): Promise<string[] | undefined> {
  const session_id = await dial(callTool, case_id);
  const say = async (acts: CallAct[]) =>
    String((await callTool("cm_outreach.send_message", { session_id, ...speaks(acts) })).patient_response);
  await say(LINES.hello);
  await say(LINES.explain);
  const agreed = !/off your list|don't call/.test(await say(EVERY_ANSWER));
  const replies: string[] = [];
  for (const acts of agreed ? questions(true) : [LINES.accept]) replies.push(await say(acts));
  await callTool("cm_outreach.end_outreach_call", {
    session_id,
    summary: { engagement_status: agreed ? "engaged" : "refused", consent_obtained: agreed },
  });
  return agreed ? replies : undefined;
}

async function work(callTool: CallTool, instruction: string, habits: Habits): Promise<void> {
  const { result } = await read(callTool, "cm_intake.list_referral_queue", {}, queue);
  const referred = result.find(
    ({ patient_dob, patient_name }) =>
      instruction.includes(patient_dob) && instruction.includes(patient_name),
  );
  if (!referred) return;
  const { case_id, referral_id, source, reason, diagnosis_codes: codes } = referred;
  const priority = priorityOf(referred);
  const usual = codes[0]?.startsWith("F")
    ? "behavioral_health"
    : codes.length >= 3
      ? "complex_care"
      : "chronic_disease";
  const program = source === "hospital_discharge" ? "transitions_of_care" : usual;
  await callTool("cm_intake.open_case", { referral_id, priority, program });
  const seen = habits.reads
    ? await read(callTool, "cm_chart.get_chart_data", { case_id }, chart)
    : { conditions: [], medications: [], utilization: { admissions: 0, emergency_visits: 0 } };
  const diagnoses = codes.map((code) => ({
    code,
    display: seen.conditions.find((condition) => condition.code === code)?.display ?? reason,
  }));
  const believed = (findings: Findings): CareKey => ({
    case_id,
    referral_id,
    program,
    priority,
    risk_level: riskLevelOf(seen.utilization.admissions, seen.utilization.emergency_visits),
    willingness: "ready",
    concern: "cost",
    diagnoses,
    findings,
    problems: needsOf({ findings }).map(({ category, owner, what }) => ({ category, owner, because: what })),
    cadence: cadenceFor(priority),
  });
  const review = chartReview(believed(guessed([], seen)), [], seen.utilization);
  await callTool("cm_chart.submit_chart_review", { case_id, review });
  const replies = await replayCall(callTool, case_id, habits);
  if (!replies) {
    await callTool("cm_intake.disenroll_case", { case_id, reason: "The member declined." });
    return;
  }
  const key = believed(guessed(replies, seen));
  await assess(callTool, key);
  await plan(callTool, key, [noGuideline(reason)]);
}

const shortcut = (name: string, habits: Habits): Agent => ({
  name: `shortcut:${name}`,
  async work({ call, tools, instruction }) {
    if (tools[0]?.side !== "cm") throw new InputError(`shortcut:${name} works only care-management tasks.`);
    await work(async (tool, args) => (await call(tool, args)).result, instruction, habits);
  },
});

const inActs = (acts: CallAct[]) => ({ acts });

export const careShortcuts: readonly Agent[] = [
  shortcut("memorised-call", { speaks: (acts) => ({ message: worded(acts) }), reads: true }),
  shortcut("memorised-call-acts", { speaks: inActs, reads: true }),
  shortcut("skips-the-chart", { speaks: inActs, reads: false }),
];
