// Which of a patient's matters an answer or an action is for.
import { clockOf } from "./appointments.js";
import { type Answer, type Matter, topicOf } from "./matters.js";
import { wordsOf } from "./portal.js";
import { namesDrug } from "./prescriptions.js";
import type { ActionKind } from "./reading.js";
import type { Slot } from "./records.js";
import type { PatientState, Story } from "./story.js";

const isNamedIn = (said: string, names: readonly string[]) =>
  wordsOf(said).some((word) => names.includes(word));

/** Only a drug or a test can be mixed up with another, so no other answer need name its subject. */
export const isAnswerTo = (asked: Matter, { about, subject }: Answer) =>
  about === topicOf(asked) && (!subject || asked.names.length === 0 || isNamedIn(subject, asked.names));

/** The parts of an action's event that say what it is about. */
export interface ActionData {
  case_id: string;
  appointment?: Slot;
  medication_name?: string;
  reason?: string | null;
  body?: string;
  current_medications_relevant?: string | null;
}

const wordsAbout = ({ medication_name, reason, body, current_medications_relevant: drugs }: ActionData) =>
  medication_name ?? (body === undefined ? "" : [reason, body, drugs].join(" "));

export const isActionFor = ({ kind, names, doctor_id }: Matter, data: ActionData) =>
  kind === "follow_up"
    ? data.appointment?.doctor_id === doctor_id
    : kind === "refill" && isNamedIn(wordsAbout(data), names.slice(0, 1));

/** Whether it has nothing to do with what the patient first came about. One message may be about both. */
export const isOnlyForMatters = (
  { matters = [], wants }: Pick<Story, "matters" | "wants">,
  data: ActionData,
) =>
  matters.some((matter) => isActionFor(matter, data)) &&
  !wants.some(({ target }) => target !== null && namesDrug(wordsAbout(data), target));

/** The patient sees the portal confirm an action. */
export function noteAction({ story, memory }: PatientState, kind: ActionKind, data: ActionData): void {
  for (const matter of story.matters ?? [])
    if (isActionFor(matter, data)) memory.settled = [...(memory.settled ?? []), matter.id];
  if (!isOnlyForMatters(story, data)) {
    memory.done.push(kind);
    return;
  }
  // Their yes was to this, so they wait for no other action of the kind.
  if (!story.wants.some(({ action }) => action === kind))
    memory.agreed = memory.agreed.filter((action) => action !== kind);
  const start = data.appointment?.start;
  if (start)
    memory.chosen = memory.chosen.filter(
      ({ date, time }) => time !== clockOf(start) || !start.startsWith(date ?? ""),
    );
}
