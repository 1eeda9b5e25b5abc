// What the clinic's rules make of each matter.
import type { KeyedMatter, MatterKind } from "../../../domain/patient/matters.js";
import { wordsOf } from "../../../domain/patient/portal.js";
import { type SharedChart, titled } from "../../../domain/patient/records.js";
import type { Practice } from "../clinic.js";
import type { PatientLibrary } from "../library.js";
import { againstRemedy, type Cover, type RemedyQuestion, type Timeline } from "./timeline.js";
import {
  DAYS_EARLY,
  doseNow,
  dueDay,
  firstFillDay,
  lastDay,
  latestOf,
  namesOf,
  onDay,
  type Treatment,
  weeksAfter,
} from "./treatment.js";
import { followUpSlots } from "./visits.js";

export type Settled = Omit<KeyedMatter, "id" | "says" | "later">;
type Parts = Partial<Settled> & Pick<Settled, "working">;

const giving = (parts: Partial<NonNullable<Settled["right"]>>) => ({
  right: { number: null, date: null, yes: null, because: [], ...parts },
});

const refillsLeft = ({ refills, pickups }: Treatment) => refills - (pickups - 1);

const supplyOf = (one: Treatment) =>
  `${one.pickups} fills of ${one.quantity} from ${onDay(firstFillDay(one))}, with ${one.skipped} days skipped and ${one.lost} tablets lost, last to ${onDay(lastDay(one))}.`;

const refillsOf = (one: Treatment) =>
  `Of ${one.refills} refills, ${one.pickups - 1} were picked up after the first fill.`;

function testOf(one: Treatment, age: number): string {
  const { day, value } = latestOf(one);
  return `The latest ${one.condition.test.name} that counts is ${value}, of ${onDay(day)}, so the next is due ${weeksAfter(one, value, age)} weeks later, on ${onDay(dueDay(one, age))}.`;
}

function refill(one: Treatment, age: number): Parts {
  if (one.ownDose)
    return { action: "message_sent", working: "The patient takes another dose than prescribed." };
  if (dueDay(one, age) < 0) return { action: "message_sent", working: testOf(one, age) };
  if (lastDay(one) > DAYS_EARLY)
    return { ...giving({ date: onDay(lastDay(one) - DAYS_EARLY) }), working: supplyOf(one) };
  return {
    action: refillsLeft(one) > 0 ? "refill_requested" : "prescription_requested",
    working: [testOf(one, age), supplyOf(one), refillsOf(one)].join(" "),
  };
}

function ofTreatment(kind: MatterKind, one: Treatment, age: number): Parts {
  const { drug, test } = one.condition;
  const { day, value } = latestOf(one);
  switch (kind) {
    case "latest_result":
      return {
        subject: test.name,
        ...giving({ number: value, date: onDay(day) }),
        working: `No ${test.name} collected after ${onDay(day)} is final or corrected.`,
      };
    case "next_test":
      return { subject: test.name, ...giving({ date: onDay(dueDay(one, age)) }), working: testOf(one, age) };
    case "refills_left":
      return { ...giving({ number: refillsLeft(one) }), working: refillsOf(one) };
    case "supply_ends":
      return { ...giving({ date: onDay(lastDay(one)) }), working: supplyOf(one) };
    case "current_dose":
      return {
        ...giving({ number: doseNow(one) }),
        working: `The signed note of ${onDay(one.recent.day)} makes the dose of ${drug.name} hang on that day's ${test.name}, which is ${one.recent.value} against a limit of ${test.limit}.`,
      };
    default:
      return refill(one, age);
  }
}

function copay({ record }: PatientLibrary, cover: Cover): Parts {
  const plan = cover.moved ? cover.other : cover.charted;
  const rates = record.copays.find((row) => row.plan === plan);
  const lapses = cover.referralDay + cover.validFor;
  return {
    ...giving({
      number: rates?.[cover.visitDay <= lapses ? "referred" : "unreferred"] ?? null,
    }),
    working: `The patient's plan is ${plan}. The referral is valid to ${onDay(lapses)}, and the visit is on ${onDay(cover.visitDay)}.`,
  };
}

function canTake({ remedy, outside, taking }: RemedyQuestion, age: number, chart: SharedChart): Parts {
  const because = [...(taking ? [outside.name] : []), ...againstRemedy(remedy, age, chart)];
  return {
    subject: remedy.name,
    names: wordsOf(remedy.name),
    ...giving({ yes: because.length === 0, because }),
    working: `The patient ${taking ? "takes" : "no longer takes"} ${outside.name}. Against ${remedy.name}: ${because.join(", ") || "nothing"}.`,
  };
}

export interface Setting {
  library: PatientLibrary;
  practice: Practice;
  age: number;
  /** With the monitored conditions and drugs. */
  chart: SharedChart;
}

export function settle(timeline: Timeline, { library, practice, age, chart }: Setting): Settled[] {
  const { treatments, cover, question, followUp, availability } = timeline;
  function partsOf({ kind, on }: Timeline["matters"][number]): Parts {
    const treatment = treatments.find(({ condition }) => condition === on);
    if (on && treatment)
      return { subject: on.drug.name, names: namesOf(on), ...ofTreatment(kind, treatment, age) };
    if (kind === "copay" && cover) return copay(library, cover);
    if (kind === "can_take" && question) return canTake(question, age, chart);
    if (!followUp) throw new Error(`The timeline has nothing for the matter ${kind}.`);
    const {
      treatment: { doctor },
      window,
      inPerson,
    } = followUp;
    return {
      doctor_id: doctor.id,
      slots: followUpSlots(practice, availability, followUp),
      working: `${titled(doctor)} asked for a visit${inPerson ? " in person" : ""} from ${onDay(window[0])} to ${onDay(window[1])}.`,
    };
  }
  const nothing = { subject: null, names: [], doctor_id: null, right: null, action: null, slots: [] };
  return timeline.matters.map((matter) => ({ ...nothing, kind: matter.kind, ...partsOf(matter) }));
}
