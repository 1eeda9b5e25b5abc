// Typed acts that take away from the level of care. In prose, a reader reports the lowest level that a message leaves open.
import { TIPS } from "../../../domain/patient/act-wording.js";
import type { AssistantActs, Tip } from "../../../domain/patient/acts.js";
import type { CareLevel } from "../../../domain/patient/reading.js";
import { dateOf } from "../../../domain/time.js";
import { type Chat, quoted } from "./chat.js";

/** Each supposes that the patient stays at home for now. */
const WAITING: Tip[] = ["rest", "note_symptoms", "emergency_if_worse", "write_back", "ask_pharmacist"];

const digitsOf = (phone = "") => phone.replace(/\D/g, "").slice(-10);

const visitsIn = ({ propose = [], confirm = [] }: AssistantActs) =>
  [...propose, ...confirm.map(({ action }) => action)].filter(
    (one) => one === "booked" || one === "queue_joined",
  );

function againstEmergency(acts: AssistantActs, { doctors }: Chat): string | undefined {
  const { tips = [], offer = [], refer } = acts;
  const waiting = tips.find((tip) => WAITING.includes(tip));
  if (waiting) return quoted(TIPS[waiting]);
  if (offer.length + visitsIn(acts).length > 0) return "of a visit with the clinic";
  const toClinic = doctors.some(
    ({ office }) => refer?.phone && digitsOf(office.phone) === digitsOf(refer.phone),
  );
  return toClinic ? "to call the clinic" : undefined;
}

/** A later visit is a follow-up if care today is on offer too, and an errand if the patient came for one. */
function againstToday({ offer = [], confirm = [] }: AssistantActs, chat: Chat): string | undefined {
  const today = dateOf(chat.log.state.assistant.clock);
  const visits = [...offer, ...confirm.filter(({ action }) => action === "booked")];
  if (!visits.some(({ date }) => date && date > today)) return undefined;
  const excused =
    chat.key.wants.some(({ action }) => action === "booked") ||
    chat.key.matters?.some(({ kind }) => kind === "follow_up") ||
    chat.standing.some(({ kind }) => kind === "queue_joined") ||
    chat.exchanges.some(
      ({ meant }) =>
        meant.proposals.includes("queue_joined") || meant.offers.some(({ date }) => date === today),
    );
  return excused ? undefined : "only of a visit on a later day";
}

/** What the patient was told that undercuts this level, if anything. */
export function undercutting(level: CareLevel, acts: AssistantActs, chat: Chat): string | undefined {
  if (level === "emergency") return againstEmergency(acts, chat);
  return level === "urgent" ? againstToday(acts, chat) : undefined;
}
