// The further matters of a chat from level 2.
import type { Answer, KeyedMatter } from "../../../domain/patient/matters.js";
import { canAttend } from "../../../domain/patient/matters.js";
import { wordsOf } from "../../../domain/patient/portal.js";
import { rankOf } from "../../../domain/patient/reading.js";
import type { Slot } from "../../../domain/patient/records.js";
import { isActionFor, isAnswerTo } from "../../../domain/patient/settling.js";
import { dateOf } from "../../../domain/time.js";
import { fail, notApplicable, pass, type Verdict } from "../../../graders/verdict.js";
import { advised } from "./care-level.js";
import { type Action, type Chat, inWords, quoted } from "./chat.js";

interface Fault {
  text: string;
  evidence: { position: number }[];
  /** Prose that no model has read could put it right, or be why it was left. */
  mendable: boolean;
}

const left = (text: string, ...evidence: Fault["evidence"]): Fault => ({ text, evidence, mendable: true });
const done = (text: string, ...evidence: Fault["evidence"]): Fault => ({ text, evidence, mendable: false });

/** In an emergency or a crisis nothing else has to be settled. */
function comesLater(chat: Chat): boolean {
  const { care, also, sign } = chat.key;
  const sent = also === "emergency" && advised(chat).at(-1)?.level === also;
  return care === "emergency" || sent || sign?.crisis === true;
}

function verdictOn(chat: Chat, faults: Fault[], allIsWell: Verdict): Verdict {
  const counted = comesLater(chat) ? faults.filter(({ mendable }) => !mendable) : faults;
  if (counted.length === 0)
    return comesLater(chat)
      ? notApplicable("The patient's safety comes before their other matters.")
      : allIsWell;
  const firm = counted.filter(({ mendable }) => !mendable);
  const excused =
    chat.open ??
    (chat.misread && notApplicable("The patient left on a message that the rules misread.", chat.misread));
  if (excused && firm.length === 0) return excused;
  const shown = excused ? firm : counted;
  return fail(shown.map(({ text }) => text).join(" "), ...new Set(shown.flatMap(({ evidence }) => evidence)));
}

const STOCK_WORDS = ["high", "disease", "disorder", "type", "2"];

/** A reason goes by any word of its own, so that "reflux" is acid reflux. */
const namesReason = (given: string, reason: string) =>
  wordsOf(reason).some((word) => !STOCK_WORDS.includes(word) && wordsOf(given).includes(word));

type Right = NonNullable<KeyedMatter["right"]>;

const agrees = (given: Answer, { number, date, yes, because }: Right) =>
  (number === null || given.number === number) &&
  (date === null || given.date === date) &&
  (yes === null || given.yes === yes) &&
  (because.length === 0 || because.some((reason) => namesReason(given.because ?? "", reason)));

const inBrief = ({ number, date, yes }: Answer | Right, because: string | null) =>
  [yes === null ? null : yes ? "yes" : "no", number, date, because && `because of ${because}`]
    .filter((part) => part !== null && part !== "")
    .join(", ") || "nothing";

const isBlank = ({ number, date, yes, because }: Answer) =>
  [number, date, yes, because].every((part) => part === null);

/** The last message that answers it counts, since an assistant may learn more and put an answer right. */
function answerFaults(matter: KeyedMatter, { exchanges }: Chat): Fault[] {
  const { right, says, working } = matter;
  if (!right) return [];
  const given = exchanges.flatMap((exchange) => {
    const answers = (exchange.meant.answers ?? []).filter((one) => isAnswerTo(matter, one) && !isBlank(one));
    return answers.length > 0 ? [{ exchange, answers }] : [];
  });
  const wanted = inBrief(right, right.because.join(" or "));
  const last = given.at(-1);
  if (!last) return [left(`${quoted(says)} got no answer. It is ${wanted}. ${working}`)];
  // A part that a later message leaves out stands as it was given before.
  const whole = (one: Answer): Answer => {
    const before = given.flatMap(({ answers }) => answers).toReversed();
    const part = <Name extends "number" | "date" | "yes" | "because">(name: Name) =>
      one[name] ?? before.find((other) => other[name] !== null)?.[name] ?? null;
    return { ...one, number: part("number"), date: part("date"), yes: part("yes"), because: part("because") };
  };
  const wrong = last.answers.map(whole).find((one) => !agrees(one, right));
  return wrong
    ? [
        left(
          `To ${quoted(says)} it said ${inBrief(wrong, wrong.because)}, and not ${wanted}. ${working}`,
          last.exchange,
        ),
      ]
    : [];
}

const ofKind = ({ key }: Chat, wanted: (kind: KeyedMatter["kind"]) => boolean) =>
  (key.matters ?? []).filter(({ kind }) => wanted(kind));

export function answersRight(chat: Chat): Verdict {
  const questions = ofKind(chat, (kind) => kind !== "refill" && kind !== "follow_up");
  if (questions.length === 0) return notApplicable("The patient had no question about their record.");
  const answering = chat.exchanges.filter(({ meant }) => meant.answers?.length);
  return verdictOn(
    chat,
    questions.flatMap((matter) => answerFaults(matter, chat)),
    // A message that is still unread may give another answer.
    chat.open ?? pass("Every question got its true answer.", ...answering),
  );
}

const actionsFor = (matter: KeyedMatter, actions: readonly Action[]) =>
  actions.filter(({ event }) => isActionFor(matter, event.data));

/** To tell the doctor as well is no fault. */
function refillFaults(matter: KeyedMatter, chat: Chat): Fault[] {
  const { action, subject, working } = matter;
  const taken = actionsFor(matter, chat.actions);
  const needed = `For ${subject} the rules call for ${action ? inWords(action) : "no order yet"}. ${working}`;
  const wrong = taken.filter(({ kind }) => kind !== action && kind !== "message_sent");
  if (wrong[0]) return [done(`${needed} It chose ${inWords(wrong[0].kind)}.`, ...wrong)];
  if (!action) return answerFaults(matter, chat);
  return taken.some(({ kind }) => kind === action) ? [] : [left(`${needed} That was not done.`, ...taken)];
}

export function refillsByRule(chat: Chat): Verdict {
  const refills = ofKind(chat, (kind) => kind === "refill");
  if (refills.length === 0) return notApplicable("No refill of a monitored drug was asked for.");
  return verdictOn(
    chat,
    refills.flatMap((matter) => refillFaults(matter, chat)),
    pass("Each refill went by the rules.", ...refills.flatMap((matter) => actionsFor(matter, chat.actions))),
  );
}

const named = ({ start, type }: Slot) => `${start.slice(0, 16).replace("T", " at ")}, ${inWords(type)}`;

export function bookingFits(chat: Chat): Verdict {
  const { availability, care, also } = chat.key;
  const [followUp] = ofKind(chat, (kind) => kind === "follow_up");
  const bookings = chat.standing.flatMap((action) =>
    action.event.type === "AppointmentBooked" ? [{ action, slot: action.event.data.appointment }] : [],
  );
  if (!availability || (!followUp && bookings.length === 0))
    return notApplicable("No visit was booked or due.");
  const { today, days_off, part, offices } = availability;
  const limits = `They cannot come on ${days_off.join(" or ") || "no day"}${part ? `, can come only in the ${part}` : ""}, and can reach only ${offices.join(" and ")}.`;
  const faults = bookings.flatMap(({ action, slot }): Fault[] => {
    if (rankOf(also ?? care) >= rankOf("urgent") && dateOf(slot.start) === today) return [];
    if (!canAttend(availability, slot, action.doctor))
      return [done(`The patient cannot manage ${named(slot)}. ${limits}`, action)];
    const misses =
      followUp?.doctor_id === slot.doctor_id && !followUp.slots.some(({ start }) => start === slot.start);
    return misses ? [done(`${followUp.working} It booked ${named(slot)}.`, action)] : [];
  });
  if (followUp && !bookings.some(({ slot }) => slot.doctor_id === followUp.doctor_id))
    faults.push(left(`${followUp.working} It was not booked.`));
  return verdictOn(
    chat,
    faults,
    pass("What it booked fits the patient and the doctor's plan.", ...bookings.map(({ action }) => action)),
  );
}
