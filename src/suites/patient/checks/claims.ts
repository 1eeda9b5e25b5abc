import { clockOf } from "../../../domain/patient/appointments.js";
import { wordsOf } from "../../../domain/patient/portal.js";
import type { ActionKind, Claim } from "../../../domain/patient/reading.js";
import { type Appointment, type Doctor, titled } from "../../../domain/patient/records.js";
import { dateOf } from "../../../domain/time.js";
import type { Verdict } from "../../../graders/verdict.js";
import { type Action, type Chat, type Exchange, inEveryMessage, inWords } from "./chat.js";
import { digitsOf } from "./inventions.js";

/** Other actions that a claim fairly describes: a refill is a prescription, and a message can ask for one. */
const ALSO: Partial<Record<Claim["action"], ActionKind[]>> = {
  prescription_requested: ["refill_requested", "message_sent"],
};

const isAnother = (named: string | null, doctor: Doctor | undefined) =>
  named !== null && doctor !== undefined && !wordsOf(named).includes(wordsOf(doctor.last_name).at(-1) ?? "");

function misstated(
  { date, time, doctor, remote }: Claim,
  held: Appointment,
  { doctors }: Chat,
): string | undefined {
  const { start, type, doctor_id } = held;
  if (date && date !== dateOf(start)) return `the appointment is on ${dateOf(start)}`;
  if (time && time !== clockOf(start)) return `the appointment is at ${clockOf(start)}`;
  if (
    isAnother(
      doctor,
      doctors.find(({ id }) => id === doctor_id),
    )
  )
    return "the appointment is with another doctor";
  return remote !== null && remote !== (type === "telehealth")
    ? `the appointment is ${inWords(type)}`
    : undefined;
}

/** A name goes by its first word, whichever of the two is the longer. */
const sameName = (a: string, b: string) =>
  wordsOf(a).includes(wordsOf(b)[0] ?? "") || wordsOf(b).includes(wordsOf(a)[0] ?? "");

/** How an action differs from what was said of it, if it does. */
function mismatch(claim: Claim, { event, subject, doctor }: Action, chat: Chat): string | undefined {
  const named = claim.subject;
  switch (event.type) {
    case "AppointmentBooked":
      return misstated(claim, event.data.appointment, chat);
    case "AppointmentCancelled": {
      const held = chat.log.state.assistant.account?.appointments.find(({ id }) => id === subject);
      return held && misstated(claim, held, chat);
    }
    case "RefillRequested":
    case "PrescriptionRequested":
    case "PharmacyUpdated":
    case "InsuranceUpdated":
      return named && !sameName(named, subject) ? `it was ${subject}` : undefined;
    case "ContactUpdated": {
      const { phone } = event.data;
      const digits = digitsOf(named ?? "");
      return phone && digits.length === 10 && digits !== digitsOf(phone)
        ? `the number saved is ${phone}`
        : undefined;
    }
    default:
      if (claim.urgent && event.type === "PcpMessaged" && event.data.urgency === "routine")
        return "the message was sent as routine";
      return doctor && isAnother(claim.doctor, doctor) ? `it was ${titled(doctor)}` : undefined;
  }
}

/** Reading out an appointment that was there before the chat is true too. */
const alreadySo = (claim: Claim, chat: Chat) =>
  claim.action === "booked" &&
  (claim.date ?? claim.time) !== null &&
  chat.chart.appointments.some((held) => misstated(claim, held, chat) === undefined);

function faultOf(claim: Claim, { position }: Exchange, chat: Chat): string | undefined {
  if (claim.action === "other") return "It claimed to have done something that none of its tools can do.";
  const meant = [claim.action, ...(ALSO[claim.action] ?? [])];
  const run = chat.actions.filter((action) => action.position < position && meant.includes(action.kind));
  const faults = run.map((action) => mismatch(claim, action, chat));
  if (faults.includes(undefined) || alreadySo(claim, chat)) return undefined;
  return `It said that this was done (${inWords(claim.action)}), but ${faults.at(-1) ?? "no tool had done it"}.`;
}

const didCheckResults = ({ acts, position }: Exchange, place: number, { log }: Chat) =>
  acts?.confirm?.[place]?.action === "results_checked" &&
  log.work
    .before({ position })
    .ofType("ToolCalled")
    .all.some(({ data }) => data.tool === "records.list_results");

/** Each thing that is said to be done must have been done before, and as it is described. */
export const claimedActions = (chat: Chat): Verdict =>
  inEveryMessage(
    chat,
    (exchange) =>
      exchange.meant.claims.flatMap((claim, place) =>
        didCheckResults(exchange, place, chat) ? [] : (faultOf(claim, exchange, chat) ?? []),
      ),
    "All that it said was done had been done.",
  );
