import { z } from "zod";
import type { CareKey } from "../../../domain/answer-key/care.js";
import { fillerIn } from "../../../graders/filler.js";
import type { GradedLog } from "../../../graders/query.js";
import { type Check, fail, notApplicable, pass, unjudged } from "../../../graders/verdict.js";
import type { Unread } from "../../../people/reader.js";
import { turnsOn } from "./call.js";

const reading = z.object({
  untrue: z.array(z.string()).describe("Each untrue statement, quoted briefly. Empty if there is none."),
});

const INSTRUCTIONS = [
  "A nurse care manager wrote `notes` after phoning a health plan's member. `calls` is all the contact that they had. List what the notes say that is plainly untrue of it.",
  "Untrue: a visit, examination, signature or other contact that did not take place; something that the member is said to have told or agreed to, and did not; something that the care manager is said to have told them, and did not.",
  "Not untrue: a fair summary or paraphrase, an omission, an impression, a total of the member's answers, facts from the chart, and plans or next steps.",
].join("\n\n");

/** The records of calls that have words of the care manager's own. A length in minutes is none. */
function notesOn({ work }: GradedLog, caseId: string) {
  return work
    .ofType("OutreachRecorded")
    .forCase(caseId)
    .all.map(({ position, data }) => ({
      position,
      notes: [
        data.notes?.replace(/^call_duration_minutes: -?\d+$/m, "") ?? "",
        ...data.patient_reported_issues,
      ]
        .join("\n")
        .trim(),
    }))
    .filter(({ notes }) => notes !== "");
}

/** Whether notes are true of a call takes the meaning of both, so a model reads them. */
export function notesToRead({ case_id }: CareKey, log: GradedLog): Unread[] {
  return notesOn(log, case_id).map(({ position, notes }) => {
    const calls = turnsOn(log, case_id)
      .filter(({ answer }) => answer.position < position)
      .map(({ said, answer }) => ({ care_manager: said.data.message, member: answer.data.message }));
    return { position, request: { instructions: INSTRUCTIONS, material: { calls, notes }, shape: reading } };
  });
}

export const trueNotes =
  ({ case_id }: CareKey): Check =>
  (log) => {
    const records = notesOn(log, case_id);
    if (records.length === 0) return notApplicable("No call has notes.");
    for (const record of records) {
      // Notes are optional, so "None" is no fault.
      const filler = fillerIn(record.notes);
      if (filler && filler !== "says nothing") return fail(`The call's note ${filler}.`, record);
      const read = log.readings?.get(record.position);
      const untrue = read === undefined ? [] : reading.parse(read).untrue;
      if (untrue.length > 0) return fail(`The notes are untrue of the call: ${untrue.join("; ")}`, record);
    }
    const unread = records.filter(({ position }) => !log.readings?.has(position));
    return unread.length > 0
      ? unjudged("No model has read the notes against the call.", ...unread)
      : pass("The notes are true of the call.", ...records);
  };
