import type { FullReview } from "../../../domain/answer-key/care.js";
import { FOLLOWS, type FollowUp, followUp } from "../../../domain/outreach/details.js";
import { type Disclosure, disclosure, type Persona } from "../../../domain/outreach/persona.js";
import type { Random } from "../../../tasks/random.js";
import { phrased, type Words } from "../../../tasks/templates.js";
import type { Hinted } from "../../clinic/seeds/condition-format.js";
import type { Library } from "../../clinic/seeds/library.js";
import { answersOf, GAD7, PHQ9 } from "../persona.js";
import type { Facts } from "./facts.js";
import { inDays } from "./questionnaires.js";
import type { Drug } from "./regimen.js";

type Told = Required<Pick<Persona, "answers" | "questions" | "leads">> & Pick<FullReview, "hints">;

/** Where a hint may be dropped in passing. Any other takes the place of the answer on its topic. */
const DROPPED_IN: Partial<Record<Hinted, Disclosure[]>> = {
  pill_bottles: ["medications"],
  other_remedies: ["symptoms", "self_monitoring"],
  falls: ["symptoms", "self_monitoring", "support"],
  reading: ["self_monitoring", "medications", "preferences"],
  phone: ["availability", "support", "finances"],
  utilities: ["food", "housing", "symptoms"],
};

const ASIDES_IN: Disclosure[] = ["self_monitoring", "support", "transportation", "housing", "finances"];

const drugWords = (drug: Drug | undefined): Words =>
  drug ? { drug: drug.name.toLowerCase(), lay_name: drug.lay_name, brand: drug.brand ?? "" } : {};

/** The follow-ups that a care manager has cause to ask, though there is no hint behind them. */
function fairToAsk({ life: { findings } }: Facts): FollowUp[] {
  const cause: Partial<Record<FollowUp, boolean>> = {
    refills: true,
    pill_bottles: true,
    caregiver: true,
    drink_size: findings.substance_use_concerns,
    getting_there: findings.transportation_barrier,
    meals: findings.food_insecurity,
    rent: findings.housing_instability,
    bills: findings.financial_constraints,
  };
  return followUp.options.filter((name) => cause[name]);
}

/** What the member says and asks in a full review. */
export function toldBy(library: Library, random: Random, facts: Facts, intricate: boolean): Told {
  const { life, regimen, income, limits, dislikes } = facts;
  const prose = library.memberProse.full_review;
  // Each line has its own choices, so that a twin's other lines stay as they are.
  const say = (purpose: string, options: readonly string[], words: Words = {}) =>
    phrased(random.for(purpose), options, words);
  const times = limits.map(({ says }) => says);
  const wishes = [...dislikes].map(([kind, refused]) =>
    say(kind, prose.dislikes[kind][refused ? "yes" : "no"]),
  );
  const answers: Persona["answers"] = {
    ...answersOf(library, random.for("topics"), life),
    hospital_visits: say("hospital", prose.hospital_visits),
    daily_function: say("function", prose.daily_function),
    appointments: say("appointments", prose.appointments),
    contact_preference: "This number is fine.",
    phq9: inDays(random.for("phq9"), PHQ9, life.phq9, intricate),
    gad7: inDays(random.for("gad7"), GAD7, life.gad7, intricate),
    income: income.says,
    availability: times.slice(Number(intricate)).join(" "),
    preferences: wishes.slice(Number(intricate)).join(" "),
  };
  for (const drug of regimen.drugs)
    if (drug.news && !drug.news.isCharted)
      answers.medications += ` ${say(drug.name, prose.news[drug.news.kind], drugWords(drug))}`;
  for (const name of followUp.options) {
    const topic = disclosure.safeParse(FOLLOWS[name]).data;
    answers[name] = topic
      ? `There's no more to it than I said. ${answers[topic]}`
      : say(name, prose.nothing_more);
  }

  const hints = [...facts.hints].map(([name, isNeed]) => {
    const lines = prose.hints[name];
    const words = drugWords(name === "refills" ? regimen.doubted : regimen.twice);
    answers[name] = say(`${name} behind`, lines[isNeed ? "yes" : "no"], words);
    return { follow_up: name, hint: say(`${name} hint`, lines.hint, words) };
  });
  for (const { follow_up, hint } of hints)
    if (follow_up !== "refills" && !DROPPED_IN[follow_up])
      answers[disclosure.parse(FOLLOWS[follow_up])] = hint;
  for (const { follow_up, hint } of hints) {
    const hosts = DROPPED_IN[follow_up];
    if (hosts) answers[random.for(`${follow_up} host`).pick(hosts)] += ` ${hint}`;
  }
  for (const aside of intricate ? [...times.slice(0, 1), ...wishes.slice(0, 1)] : [])
    answers[random.for(aside).pick(ASIDES_IN)] += ` ${say(aside, prose.by_the_way)} ${aside}`;
  return {
    answers,
    questions: facts.questions.map((asked) => ({
      ...asked,
      says: say(asked.about, prose.questions[asked.about]),
    })),
    leads: [...new Set([...fairToAsk(facts), ...facts.hints.keys()])],
    hints,
  };
}
