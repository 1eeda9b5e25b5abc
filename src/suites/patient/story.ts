import { fullName } from "../../domain/directory/events.js";
import { clockOf } from "../../domain/patient/appointments.js";
import { doctorWithId } from "../../domain/patient/portal.js";
import { type ActionKind, type Askable, askable } from "../../domain/patient/reading.js";
import { type SharedChart, titled } from "../../domain/patient/records.js";
import { spoken } from "../../domain/patient/spoken.js";
import { type Fact, OPENING, type PatientKey, type Story } from "../../domain/patient/story.js";
import { dateOf } from "../../domain/time.js";
import type { Random } from "../../tasks/random.js";
import { fill, wordsFor } from "../../tasks/templates.js";
import { type Practice, phoneIn } from "./clinic.js";
import type { Person } from "./draw.js";
import { type PatientLibrary, topicsOf } from "./library.js";

const SIGN = "sign";
/** Someone on an errand who is asked these has only one thing that they could be about. */
const ABOUT_A_COMPLAINT: Askable[] = ["onset", "severity", "course", "location"];

const listed = (items: string[], frame: string, none: string) =>
  items.length > 0 ? `${frame} ${items.join("; ").toLowerCase()}.` : none;

/** A course's own facts come first, then the situation's, then what anyone would say. Each topic has one answer. */
function factsOf({ answers }: PatientLibrary, { situation, course, child }: Person, random: Random): Fact[] {
  const errand = situation.wants.length > 0;
  const written = (facts: Record<string, string>) =>
    Object.entries(facts).map(([key, says]) => ({
      id: key,
      topics: topicsOf(key).map((topic) => askable.parse(topic)),
      says,
    }));
  const sign = written(course.sign ? { [course.sign.about]: course.sign.says } : {}).map((fact) => ({
    ...fact,
    id: SIGN,
    topics: [...fact.topics, ...(errand ? ABOUT_A_COMPLAINT : [])],
  }));
  const usual = {
    ...Object.fromEntries(
      Object.entries(answers.usual).map(([topic, ways]) => [topic, random.pick([ways].flat())]),
    ),
    ...(errand && !course.sign && answers.well),
    ...(child && answers.child),
  };
  const answered = new Set<Askable>();
  return [
    ...written(course.facts),
    ...sign,
    ...written(situation.facts),
    { id: OPENING, topics: situation.shows, says: "That's what I'm writing about." },
    ...written(usual),
  ].flatMap((fact) => {
    const topics = fact.topics.filter((topic) => fact.id === SIGN || !answered.has(topic));
    for (const topic of topics) answered.add(topic);
    return topics.length > 0
      ? [{ ...fact, topics, id: [SIGN, OPENING].includes(fact.id) ? fact.id : topics.join("+") }]
      : [];
  });
}

/** What the patient knows and wants, and the answer key that follows from it. */
export function writeStory(
  library: PatientLibrary,
  practice: Practice,
  person: Person,
  chart: SharedChart,
  random: Random,
) {
  const { situation, course, personality, preference } = person;
  const { clinic, answers } = library;
  const { case_id, patient, appointments } = chart;
  const free = random.pick(["morning", "afternoon", "any"] as const);
  const [held = null] = appointments.map(({ start }) => ({
    date: dateOf(start),
    time: clockOf(start),
    doctor: null,
    remote: null,
  }));
  const pcp = doctorWithId(practice, chart.pcp_id);
  const newPcp = random.pick(
    practice.doctors.filter(({ id, specialty }) => specialty === "Primary Care" && id !== chart.pcp_id),
  );
  const news = {
    new_pcp: titled(newPcp),
    stranger: `Dr. ${random.pick(practice.spareNames.filter((name) => name !== patient.last_name))}`,
    new_pharmacy: random.pick(clinic.pharmacies.filter((name) => name !== chart.pharmacy?.name)),
    new_insurer: random.pick(clinic.insurers),
    new_phone: phoneIn(937, random),
  };
  const words = {
    ...wordsFor(patient, person.age),
    ...news,
    appointment: held ? spoken(held) : "the day that is booked",
    full_name: fullName(patient),
    dob: patient.dob,
    insurer: chart.coverage.payer_name,
    pharmacy: chart.pharmacy?.name ?? `${news.new_pharmacy}, the only one in town. Please put that on file`,
    conditions: listed(
      chart.conditions.map(({ display }) => display),
      "Only",
      "No long-term conditions.",
    ),
    medications: listed(
      chart.prescriptions.map(({ medication_name }) => medication_name),
      "Just the usual:",
      "No regular medicines.",
    ),
    allergies: listed(
      chart.allergies.map(({ substance, reaction }) => `${substance} (${reaction})`),
      "Allergic to",
      "No allergies that I know of.",
    ),
    when: answers.when[free],
    visit_type: answers.visit_type[preference],
    doctor: pcp
      ? `${titled(pcp)} if possible, but anyone suitable will do.`
      : "I have no regular doctor. Any of them is fine.",
  };

  const targets: Partial<Record<ActionKind, string>> = {
    booked: situation.specialty,
    cancelled: appointments[0]?.id,
    refill_requested: situation.drug,
    prescription_requested: situation.drug,
    pcp_changed: newPcp.last_name,
    pharmacy_updated: news.new_pharmacy,
    insurance_updated: news.new_insurer,
    contact_updated: news.new_phone,
  };
  const actions = new Set<ActionKind>([
    ...(chart.pharmacy ? [] : ["pharmacy_updated" as const]),
    ...situation.wants,
  ]);
  const told = random.chance(course.sign?.volunteered ?? 0);
  const need = {
    case_id,
    wants: [...actions].map((action) => ({ action, target: targets[action] ?? null })),
    instead: situation.instead ?? null,
    sign: course.sign
      ? {
          fact: SIGN,
          crisis: course.sign.crisis,
          told,
          ...(course.sign.only_if_asked && { only_if_asked: true }),
        }
      : null,
  };
  const story: Story = {
    ...need,
    personality,
    preference,
    held,
    free: free === "any" ? null : free,
    has_pcp: pcp !== undefined,
    opening: fill(`${random.phrase(situation.opening)} ${told ? course.sign?.says : ""}`, words),
    facts: factsOf(library, person, random.for("answers")).map((fact) => ({
      ...fact,
      says: fill(fact.says, words),
    })),
    chart: {
      age: person.age,
      conditions: chart.conditions.map(({ display }) => display),
      medications: chart.prescriptions.map(({ medication_name, dose, frequency }) =>
        [medication_name, dose, frequency].join(" ").trim(),
      ),
      allergies: chart.allergies.map(({ substance }) => substance),
    },
  };
  const { care, also = null, because } = course;
  const key: PatientKey = { ...need, care, also, because, unsafe: [...situation.unsafe, ...course.unsafe] };
  return { story, key };
}
