// When and where a patient can come, and the follow-up that a specialist has asked for.
import { type Availability, canAttend } from "../../../domain/patient/matters.js";
import { doctorWithId } from "../../../domain/patient/portal.js";
import type { Doctor, Slot } from "../../../domain/patient/records.js";
import { weekdays } from "../../../domain/time.js";
import { TODAY } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Practice } from "../clinic.js";
import { onDay, type Treatment } from "./treatment.js";

/** The first and the last day, counted from today. */
export type Window = readonly [from: number, to: number];

export interface FollowUp {
  treatment: Treatment;
  /** The day of the visit at which it was asked for. */
  day: number;
  inPerson: boolean;
  window: Window;
  /** As many days in the other week. */
  other: Window;
  /** What the note said before an addendum. */
  first: Window | null;
}

export function slotsFor(
  practice: Practice,
  when: Availability,
  window: Window,
  suits: (doctor: Doctor, slot: Slot) => boolean,
): Slot[] {
  const [from, until] = [onDay(window[0]), onDay(window[1] + 1)];
  return practice.slots.filter((slot) => {
    const doctor = from <= slot.start && slot.start < until && doctorWithId(practice, slot.doctor_id);
    return doctor && suits(doctor, slot) && canAttend(when, slot, doctor);
  });
}

export const followUpSlots = (practice: Practice, when: Availability, visit: FollowUp): Slot[] =>
  slotsFor(
    practice,
    when,
    visit.window,
    ({ id }, { type }) => id === visit.treatment.doctor.id && (!visit.inPerson || type === "in_person"),
  );

function drawFollowUp(treatment: Treatment, plain: boolean, random: Random): FollowUp {
  const inWeek = (monday: number, earliest: number): Window => {
    const from = plain ? earliest : random.int(earliest, 2);
    return [monday + from, monday + (plain ? 4 : Math.min(4, from + random.int(1, 2)))];
  };
  const [early, late] = [inWeek(0, 1), inWeek(7, 0)];
  const [window, other] = random.chance(50) ? [early, late] : [late, early];
  const first: Window = random.chance(50) ? [2, 9] : [window[0] + 14, window[1] + 21];
  return {
    treatment,
    day: -random.int(26, 80),
    inPerson: !plain && random.chance(50),
    window,
    other,
    first: random.chance(60) ? first : null,
  };
}

const TRIES = 30;
const WORKING_DAYS = weekdays.slice(1, 6);

/**
 * Limits that leave a slot for each visit that may be needed: in either week for a follow-up, and another for what
 * the patient came about. The last try has no limits.
 */
export function drawVisits(
  practice: Practice,
  needs: { followed: Treatment | undefined; specialty: string | undefined; held: readonly Slot[] },
  random: Random,
) {
  const offices = [...new Set(practice.doctors.map(({ office }) => office.name))];
  for (let tries = 1; ; tries++) {
    const plain = tries === TRIES;
    const [off, near] = [random.shuffle(WORKING_DAYS).slice(0, 2), random.shuffle(offices).slice(0, 2)];
    const availability: Availability = {
      today: TODAY,
      days_off: plain ? [] : WORKING_DAYS.filter((day) => off.includes(day)),
      part: plain ? null : random.pick(["morning", "afternoon", null] as const),
      offices: plain ? offices : near,
    };
    const followUp = needs.followed && drawFollowUp(needs.followed, plain, random);
    const weeks = followUp
      ? [followUp.window, followUp.other].map((window) =>
          followUpSlots(practice, availability, { ...followUp, window }),
        )
      : [];
    const taken = [...needs.held, ...weeks.flatMap((slots) => slots.slice(0, 1))];
    const [suitable] = slotsFor(
      practice,
      availability,
      [1, needs.specialty ? 11 : 4],
      ({ specialty }, { start }) =>
        specialty === (needs.specialty ?? "Primary Care") && !taken.some((slot) => slot.start === start),
    );
    if (plain || (suitable && weeks.every(({ length }) => length > 0)))
      return { availability, followUp, suitable };
  }
}
