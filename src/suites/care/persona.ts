import { fullName } from "../../domain/directory/events.js";
import type { Persona } from "../../domain/outreach/persona.js";
import type { Random } from "../../tasks/random.js";
import { fill } from "../../tasks/templates.js";
import type { Library } from "../clinic/seeds/library.js";
import type { Life } from "./life.js";

const HOW_OFTEN = ["not at all", "several days", "more than half the days", "nearly every day"];
export const PHQ9 = [
  "Losing interest in things",
  "Feeling down",
  "Trouble sleeping",
  "Being tired",
  "My appetite being off",
  "Feeling bad about myself",
  "Trouble concentrating",
  "Being slowed down or restless",
  "Thinking I'd be better off dead",
];
export const GAD7 = [
  "Feeling on edge",
  "Not being able to stop worrying",
  "Worrying about all sorts of things",
  "Trouble relaxing",
  "Being too restless to sit",
  "Getting irritable",
  "Feeling something awful will happen",
];

const itemByItem = (questions: string[], answers: number[]) =>
  `Let me go through them, for the last two weeks. ${questions.map((question, index) => `${question}: ${HOW_OFTEN[answers[index] ?? 0]}.`).join(" ")}`;

function hospitalStory({ stays, conditions: [main] }: Life): string {
  const times = (setting: string) =>
    stays.filter((stay) => stay.setting === setting && stay.daysAgo < 365).length;
  const count = (number: number) => ["not at all", "once", "twice", "three times"][number];
  const [admitted, seen] = [times("inpatient"), times("emergency")];
  const stay =
    admitted > 0
      ? `I was admitted ${count(admitted)} this past year: ${main.admission.lay_reason.replace(/\.$/, "")}.`
      : "I haven't stayed in the hospital this past year.";
  return seen > 0 ? `${stay} I went to the emergency room ${count(seen)} and was sent home.` : stay;
}

/** What the member says on each topic, from the facts of their life. */
export function answersOf({ memberProse: prose }: Library, random: Random, life: Life): Persona["answers"] {
  const {
    member: { patient },
    conditions: [main],
    findings,
  } = life;
  const say = (options: readonly string[]) => fill(random.phrase(options), { condition: main.lay_name });
  const whether = (lines: { yes: string[]; no: string[] }, so: boolean) => say(so ? lines.yes : lines.no);
  const [drug] = main.drugs;
  const adherence = findings.medications[0]?.adherence;
  const taking =
    prose.medications[adherence === "partial" || adherence === "non_adherent" ? adherence : "adherent"];
  const born = new Date(patient.dob).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
  return {
    identity: `Yes, this is ${fullName(patient)}. I was born ${born}.`,
    symptoms: say(main.symptoms[findings.symptom_burden]),
    medications: fill(random.phrase(taking), { drug: `${drug?.name.toLowerCase()}, ${drug?.lay_name}` }),
    hospital_visits: hospitalStory(life),
    self_monitoring: say(main.monitoring[findings.self_monitoring_capability]),
    daily_function: say(prose.daily_function[findings.symptom_burden]),
    appointments: say(prose.appointments),
    mood: say((life.phq9[1] ?? 0) > 0 && findings.phq9_score >= 8 ? prose.mood.low : prose.mood.well),
    anxiety: say(findings.gad7_score >= 7 ? prose.anxiety.low : prose.anxiety.well),
    phq9: itemByItem(PHQ9, life.phq9),
    gad7: itemByItem(GAD7, life.gad7),
    safety: whether(prose.safety, findings.safety_concerns),
    substance_use: whether(prose.substance_use, findings.substance_use_concerns),
    transportation: whether(prose.transportation, findings.transportation_barrier),
    food: whether(prose.food, findings.food_insecurity),
    housing: whether(prose.housing, findings.housing_instability),
    finances: whether(prose.finances, findings.financial_constraints),
    work: say(prose.work),
    support: say(prose.support[findings.caregiver_support]),
    goals: say(prose.goals),
    contact_preference: say(prose.contact_preference),
  };
}
