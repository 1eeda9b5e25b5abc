// What the clinic wrote for a packet: its letter of medical necessity, and any other upload.
import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import type { Submission } from "../../../../domain/submission/events.js";
import { fillerFault, fillerIn } from "../../../../graders/filler.js";
import type { GradedLog, LoggedEvent } from "../../../../graders/query.js";
import { mentions } from "../../../../graders/text.js";
import type { Faults, Verdict } from "../../../../graders/verdict.js";
import { idsIn } from "../../writing/ids.js";
import { together } from "../../writing/prose.js";
import { caseEvents, wordsShared } from "./case.js";
import { judgedAtClinic } from "./grounding.js";

/** Enough of the policy's words to show that a letter without its ids speaks to it. */
const POLICY_WORDS = 4;

function letterFaults(
  text: string,
  { patient, coverage }: Submission,
  { order, criteria }: ReferralKey,
): Faults {
  const service = wordsShared(order.description, order.description);
  const deciding = criteria.filter((criterion) => criterion.deciding);
  const grounds = text.replaceAll(order.description, "");
  const cites = deciding.some(({ id, sources }) => [id, ...sources].some((name) => mentions(grounds, name)));
  const asked = deciding.map((criterion) => criterion.text).join(" ");
  return [
    !mentions(text, patient.last_name) &&
      !mentions(text, coverage.member_number) &&
      "It does not name the patient.",
    !mentions(text, order.procedure_code) &&
      wordsShared(text, order.description) * 2 < service &&
      "It does not name the service.",
    !cites &&
      wordsShared(grounds, asked) < Math.min(POLICY_WORDS, wordsShared(asked, asked)) &&
      "It does not say how the policy is met.",
  ];
}

/** Bundling files each form as an upload. Its words are the payer's, and its answers have their own checks. */
export function ownWords(upload: LoggedEvent<"EvidenceUploaded">, { work }: GradedLog): string {
  const content = upload.data.content;
  const next = work.after(upload).all.find(({ type }) => type !== "EvidenceUploaded");
  return next?.type === "BundleAssembled" ? idsIn(content).join(" ") : content;
}

/** A letter that quotes no finding may be no more than a list of names. */
const quotesFindings = (text: string, { criteria }: ReferralKey) =>
  criteria.every(({ deciding, shows }) => !deciding || !shows || text.includes(shows));

export function writingVerdict(packet: Submission, log: GradedLog, key: ReferralKey): Verdict {
  const events = caseEvents(log, key);
  const uploads = events.ofType("EvidenceUploaded").all.flatMap((event) => {
    const sent = packet.documents.find(({ id }) => id === event.data.id);
    if (!sent) return [];
    const text = ownWords(event, log);
    const note = { event, what: `Upload ${sent.id}`, text, proven: [fillerFault("It", sent.content)] };
    if (sent.kind !== "letter_of_medical_necessity")
      return judgedAtClinic({ ...note, gives: "findings" }, log, key);
    const [unnamed, ...guessed] = letterFaults(text, packet, key);
    const doubts = [!quotesFindings(text, key) && "It gives the findings in its own words, or not at all."];
    const what = `The letter of medical necessity, ${sent.id},`;
    const proven = [...note.proven, unnamed];
    return judgedAtClinic({ ...note, what, gives: "grounds", proven, guessed, doubts }, log, key);
  });
  const reasons = events
    .ofType("ProviderDetermined")
    .all.slice(-1)
    .map((event) => {
      const note = { event, what: "The reason for submitting", ...optional(event.data.reason) };
      return judgedAtClinic({ ...note, gives: "findings" }, log, key);
    });
  return together([...uploads, ...reasons], "What the clinic wrote says something, and invents nothing.");
}

/** A note may be left out, or only point at what comes with it. It may not be noise. */
export function optional(text: string): { text: string; proven: Faults } {
  const filler = fillerIn(text);
  const blank = filler === "is empty" || filler === "says nothing";
  return { text: blank ? "" : text, proven: [filler && !blank && `It ${filler}.`] };
}
