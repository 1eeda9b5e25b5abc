// What the clinic wrote for a packet: its letter of medical necessity, and any other upload.
import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import type { Enclosure, Submission } from "../../../../domain/submission/events.js";
import { fillerFault, fillerIn } from "../../../../graders/filler.js";
import type { GradedLog } from "../../../../graders/query.js";
import { mentions } from "../../../../graders/text.js";
import { falseVerdicts } from "../../writing/faults.js";
import { caseEvents, wordsShared } from "./case.js";
import { inventionsIn, type Subject } from "./grounding.js";

type Faults = (string | false | undefined)[];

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

export function writingFaults(packet: Submission, log: GradedLog, key: ReferralKey): Faults {
  const uploads = caseEvents(log, key)
    .ofType("EvidenceUploaded")
    .all.map(({ data }) => data.id);
  const faultsOf = ({ kind, content }: Enclosure): Faults => [
    fillerFault("It", content),
    ...(kind === "letter_of_medical_necessity" ? letterFaults(content, packet, key) : []),
    ...inventionsIn(content, log, key),
    ...falseVerdicts(content, key.criteria),
  ];
  const reason = caseEvents(log, key).ofType("ProviderDetermined").last()?.data.reason ?? "";
  const about = (what: string, faults: Faults) =>
    faults.some(Boolean) ? [`${what} is at fault.`, ...faults] : [];
  return [
    ...packet.documents
      .filter(({ id }) => uploads.includes(id))
      .flatMap((one) => about(`Upload ${one.id}`, faultsOf(one))),
    ...about("The reason for submitting", noteFaults(reason, log, key)),
  ];
}

/** A note may be left out, or only point at what comes with it. It may not be noise, or make things up. */
export function noteFaults(text: string, log: GradedLog, subject: Subject): Faults {
  const filler = fillerIn(text);
  return [
    filler && !["is empty", "says nothing"].includes(filler) && `It ${filler}.`,
    ...(text ? inventionsIn(text, log, subject) : []),
  ];
}
