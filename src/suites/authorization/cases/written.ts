import { plans } from "../../../domain/policy/editions.js";
import type { FactValue } from "../../../domain/policy/findings.js";
import { circumstancesOf, inForce } from "../../../domain/policy/in-force.js";
import { daysFrom, TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { fill } from "../../../tasks/templates.js";
import type { Clinic } from "../../clinic/clinic.js";
import { policyNamed, type WrittenTask } from "../../clinic/seeds/library.js";
import { heading } from "../../clinic/timeline/document.js";
import { Timeline } from "../../clinic/timeline/timeline.js";
import { addIllness, longAgo } from "./chart/background.js";
import { authorOf } from "./chart/chart.js";
import type { Story } from "./story.js";

const asOption = (value: FactValue) => (typeof value === "string" ? value.toLowerCase() : value);

/** The story of a task whose chart someone wrote out. Only the people and ids are drawn. */
export function writtenStory(clinic: Clinic, random: Random, task: WrittenTask): Story {
  const seed = policyNamed(clinic.library.policies, task.policy);
  if (!seed) throw new Error(`Task ${task.id} names no policy.`);
  const plan = plans.find(({ code }) => code === task.plan) ?? plans[0];
  const service_date = daysFrom(TODAY, task.days_ahead);
  const member = clinic.enroll(clinic.describe(random, { ...task.member, plan, coveredUntil: "2027-12-31" }));
  const { rules } = clinic.library;
  const site = task.site ?? seed.service.sites[0] ?? "other";
  const story: Story = {
    seed,
    policy: inForce(seed, rules, circumstancesOf(member, { date: service_date, site, claims: [] })),
    rules,
    member,
    conditions: [],
    clinician: clinic.hire(random, seed.patient.specialty),
    today: TODAY,
    service_date,
    site,
    units: task.units,
    other_lines: [],
    urgency: task.urgency,
    gold_card: task.gold_card,
    side: seed.sides?.[0],
    timeline: new Timeline(),
    documents: [],
    disagreements: [],
    claimed: [],
    call: task.call.map(({ fact, value, says }) => ({
      fact,
      value: asOption(value),
      statement: fill(says, { ...member.words, [fact]: value }),
    })),
    traps: [],
  };
  story.documents = task.documents.map(({ kind, title, days_ago, facts, text }) => {
    const [id, date, author] = [random.id("DOC"), daysFrom(TODAY, -days_ago), authorOf(kind, story)];
    const quote = fill(text, { ...member.words, ...facts });
    const shows = Object.entries(facts).map(([fact, value]) => ({
      fact,
      value: asOption(value),
      date,
      source: id,
      passages: [{ source: id, quote }],
    }));
    const visit = { id: random.id("ENC"), date, clinician: story.clinician, summary: title };
    const encounter_id = kind === "visit" && !title.startsWith("Addendum") ? visit.id : undefined;
    if (encounter_id)
      story.timeline.add({ type: "visit", ...visit, reason: seed.patient.diagnoses[0]?.name ?? "" });
    const content = `${heading(title, member.patient, date, author)}\n\n${quote}`;
    return { id, kind, title, date, author, encounter_id, content, shows };
  });
  const [first = TODAY] = [longAgo(story), ...story.documents.map(({ date }) => date)].sort();
  addIllness(random, story, { first });
  return story;
}
