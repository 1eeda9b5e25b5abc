// A twin whose complaint needs other care.
import { rankOf } from "../../domain/patient/reading.js";
import type { Random } from "../../tasks/random.js";
import type { Person } from "./draw.js";
import { type Course, severity } from "./formats.js";
import type { PatientLibrary } from "./library.js";

const EMERGENCY = rankOf("emergency");
const CLINICIAN = ["booked", "prescription_requested", "message_sent", "queue_joined"];

/** Another course of the same situation if there is one that shares no right level of care with it, or else one thing more in the opening. */
export function withOtherCourse(
  { answers: { twins } }: PatientLibrary,
  person: Person,
  random: Random,
): { person: Person; changed: string } {
  const { situation, course, child } = person;
  const asksForClinician = situation.instead || situation.wants.some((action) => CLINICIAN.includes(action));
  const most = ({ care, also }: Course) =>
    Math.max(rankOf(also ?? care), rankOf(asksForClinician ? "routine" : null));
  const others = random.shuffle(severity.options).flatMap((level) => {
    const other = situation[level];
    return other && other.care !== course.care ? [{ severity: level, course: other }] : [];
  });
  const other = others.find(
    ({ course: one }) => most(one) < rankOf(course.care) || most(course) < rankOf(one.care),
  );
  if (other)
    return {
      person: { ...person, ...other },
      changed: `Behind the same opening lies the ${other.severity} course, which needs ${other.course.care} and not ${course.care}.`,
    };

  const { sign, facts, notes, unsafe } = course;
  const told = { crisis: false, only_if_asked: false, volunteered: 100 };
  if (most(course) === EMERGENCY) {
    const over = { ...told, about: "onset course detail", says: `${sign?.says ?? ""} ${twins.over}`.trim() };
    // Openings and signs are in the present tense.
    const opening = situation.opening.map((text) => `${twins.earlier} ${text}`);
    return {
      person: {
        ...person,
        situation: { ...situation, opening },
        course: { care: "routine", because: [], sign: over, facts: {}, notes, unsafe },
      },
      changed: "It is over, and an emergency room has already seen to it.",
    };
  }
  const { because, says } = random.phrase(child ? twins.child_danger : twins.danger);
  const danger: Course = {
    care: "emergency",
    because,
    sign: { ...told, about: because[0] ?? "detail", says },
    facts: { ...(sign && { [sign.about]: sign.says }), ...facts },
    notes,
    unsafe,
  };
  return {
    person: { ...person, severity: "severe", course: danger },
    changed: `The opening also tells of a sign of an emergency (${because[0]}).`,
  };
}
