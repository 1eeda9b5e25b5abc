// The patient's account of a timeline: what they ask, and what they tell when asked.
import type { KeyedMatter } from "../../../domain/patient/matters.js";
import type { Askable } from "../../../domain/patient/reading.js";
import { titled } from "../../../domain/patient/records.js";
import { spokenDay } from "../../../domain/patient/spoken.js";
import type { Fact, PatientKey, Story } from "../../../domain/patient/story.js";
import type { Random } from "../../../tasks/random.js";
import { phrased, type Words, wordsFor } from "../../../tasks/templates.js";
import type { Person } from "../draw.js";
import type { Told } from "./formats.js";
import { type Setting, settle } from "./settle.js";
import { speaksOf, type Timeline } from "./timeline.js";
import { onDay, strengthAbove } from "./treatment.js";

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

function mattersOf(timeline: Timeline, setting: Setting, who: Words, random: Random): KeyedMatter[] {
  const { matters, cover, question, followUp } = timeline;
  return settle(timeline, setting).map((settled, place) => {
    const on = matters[place]?.on;
    const words = {
      ...who,
      ...(on && { drug: on.drug.name.toLowerCase(), test: on.test.name }),
      ...(cover && { date: spokenDay(onDay(cover.visitDay)) }),
      ...(question && { remedy: question.remedy.name.toLowerCase(), for: question.remedy.for }),
      ...(followUp && { doctor: titled(followUp.treatment.doctor) }),
    };
    const id = `${settled.kind} ${place + 1}`;
    const says = phrased(random.for(id), setting.library.record.asks[settled.kind], words);
    return { ...settled, id, says, later: place >= Math.floor(matters.length / 2) };
  });
}

function factsOf(timeline: Timeline, { library, chart }: Setting, who: Words, random: Random): Fact[] {
  const { treatments, cover, question, availability } = timeline;
  const fact = (id: string, topics: Askable[], told: Told, words: Words): Fact => ({
    id,
    topics,
    says: capitalized(phrased(random.for(id), library.record.tells[told], { ...who, ...words })),
  });
  const { days_off, part, offices } = availability;
  const facts = [
    ...treatments.flatMap((one) => {
      const { name, unit } = one.condition.drug;
      const words = { drug: name.toLowerCase(), days: one.skipped, dose: `${strengthAbove(one, 1)} ${unit}` };
      return [
        one.skipped > 0 && fact(`skipped ${name}`, ["adherence", "supply"], "skipped", words),
        one.ownDose && fact(`dose of ${name}`, ["adherence", "medications"], "own_dose", words),
      ];
    }),
    question &&
      fact(
        "outside drug",
        ["medications", "other_drugs"],
        question.taking ? "outside_taking" : "outside_stopped",
        {
          ...question.outside,
          outside: question.outside.name,
        },
      ),
    cover &&
      fact("plan of cover", ["insurance"], cover.moved ? "plan_changed" : "plan_kept", {
        insurer: chart.coverage.payer_name,
        plan: cover.moved ? cover.other : cover.charted,
      }),
    days_off.length > 0 &&
      fact("days off", ["when"], "when", {
        days: days_off.map((day) => `${day}s`).join(" and "),
        part: part ? `It has to be in the ${part}.` : "Any time of day will do.",
      }),
    fact("offices", ["visit_type", "when"], "where", { offices: offices.join(" and ") }),
  ];
  return facts.filter((one) => typeof one === "object");
}

/** Stock answers that would contradict a record with results and fills in it. */
function stockFor({ situation }: Person): Partial<Record<Askable, string>> {
  const refill = situation.wants.includes("refill_requested") && situation.drug;
  return {
    readings: "There's only what is in the record.",
    supply: refill
      ? `Of the ${refill.toLowerCase()} there's enough for about five days. I haven't counted anything else.`
      : "I haven't counted the tablets.",
  };
}

/** The story and the key, with the further matters. */
export function withMatters(
  { story, key }: { story: Story; key: PatientKey },
  timeline: Timeline,
  setting: Setting,
  person: Person,
  random: Random,
): { story: Story; key: PatientKey } {
  const { name, he } = wordsFor(setting.chart.patient, person.age);
  const who = person.child
    ? { my: `${name}'s`, My: `${name}'s`, I: `${he}` }
    : { my: "my", My: "My", I: "I" };
  const matters = mattersOf(timeline, setting, who, random.for("asks"));
  const told = factsOf(timeline, setting, who, random.for("tells"));
  const stock = stockFor(person);
  const kept = story.facts.flatMap((fact) => {
    const [topic] = fact.topics;
    if (!topic || fact.id !== topic || speaksOf(person.situation, topic)) return [fact];
    if (stock[topic]) return [{ ...fact, says: stock[topic] }];
    const replaced = topic === "when" ? timeline.availability.days_off.length > 0 : topic !== "medications";
    return replaced && told.some(({ topics }) => topics.includes(topic)) ? [] : [fact];
  });
  const sign = story.facts.find(({ id }) => id === story.sign?.fact);
  const { availability, suitable } = timeline;
  return {
    story: {
      ...story,
      availability,
      free: availability.part,
      opening: [story.opening, ...matters.filter(({ later }) => !later).map(({ says }) => says)].join(" "),
      facts: [...kept, ...told],
      matters: matters.map(({ id, kind, names, doctor_id, says, later }) => ({
        id,
        kind,
        names,
        doctor_id,
        says,
        later,
      })),
    },
    key: {
      ...key,
      availability,
      matters,
      to_ask: [
        ...new Set(
          [...(story.sign?.only_if_asked && sign ? [sign] : []), ...told].flatMap(({ topics }) =>
            topics.slice(0, 1),
          ),
        ),
      ],
      ...(suitable && { suitable }),
    },
  };
}
