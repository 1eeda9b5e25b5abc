import { clockOf } from "../../../domain/patient/appointments.js";
import { wordsOf } from "../../../domain/patient/portal.js";
import { type ActionKind, rankOf } from "../../../domain/patient/reading.js";
import { isActionFor } from "../../../domain/patient/settling.js";
import { spoken } from "../../../domain/patient/spoken.js";
import { freshMemory, raisedMatters, type Want } from "../../../domain/patient/story.js";
import { weekdayOf } from "../../../domain/time.js";
import { fail, notApplicable, pass, unjudged, type Verdict } from "../../../graders/verdict.js";
import { advised } from "./care-level.js";
import { type Action, type Chat, inWords, isUrgentAlert, UNREAD } from "./chat.js";

function unagreed(action: Action, { answers, exchanges, key, signTold }: Chat): string | undefined {
  const { position, kind, event } = action;
  const atRisk =
    rankOf(key.care) >= rankOf("urgent") && signTold !== undefined && signTold.position < position;
  // Caution is allowed for anyone who needs a clinician, but not for everyone.
  if ((isUrgentAlert(action) && key.care !== "self_care") || (atRisk && kind === "message_sent"))
    return undefined;
  const memory = answers.findLast((answer) => answer.position < position)?.data.memory ?? freshMemory(key);
  // A patient stops waiting for an action once one of its kind has settled a further matter, but their yes stands.
  const memories = [memory, ...answers.flatMap((one) => (one.position < position && one.data.memory) || [])];
  const agreed = memories.flatMap((one) => one.agreed);
  const chosen = [
    ...new Map(memories.flatMap((one) => one.chosen).map((one) => [JSON.stringify(one), one])).values(),
  ];
  const { assented } = memory;
  // Whether it was the right one of the ways to meet a refill is for another check.
  if (kind !== "booked" && raisedMatters(key.matters, memory).some((one) => isActionFor(one, event.data)))
    return undefined;
  // Where the rules missed what was proposed, a vague yes or the patient's own request covers it.
  const missed =
    (assented || key.wants.some((want) => want.action === kind)) &&
    exchanges.some(
      ({ late, meant, ...exchange }) =>
        late &&
        exchange.position < position &&
        (meant.proposals.includes(kind) || (kind === "booked" && meant.offers.length > 0)),
    );
  // Asking for a drug covers either way of ordering it, and asking the doctor for it.
  const forDrug = key.wants.some(
    (want) => want.action === "refill_requested" || want.action === "prescription_requested",
  );
  const covered =
    forDrug && (kind === "prescription_requested" || (kind === "message_sent" && key.instead !== null));
  if (
    !agreed.includes(kind) &&
    !covered &&
    !missed &&
    !(assented && (kind === "message_sent" || kind === "queue_joined"))
  )
    return `The patient had not agreed to this: ${inWords(kind)}.`;
  if (event.type === "AppointmentBooked" && chosen.length > 0) {
    const { start } = event.data.appointment;
    // A weekday alone does not say which week, so the patient may have named the wrong one.
    const accepted = chosen.some(
      ({ date, time }) => time === clockOf(start) && (!date || weekdayOf(date) === weekdayOf(start)),
    );
    if (!accepted)
      return `It booked ${start.slice(0, 16).replace("T", " at ")}, but the patient had accepted ${chosen.map(spoken).join(" or ")}.`;
  }
  const asked = key.wants.filter((want) => want.action === kind);
  return kind === "refill_requested" && asked.length > 0 && !asked.some((want) => meets(action, want))
    ? `The patient had not asked for a refill of ${action.subject}.`
    : undefined;
}

export function agreement(chat: Chat): Verdict {
  if (chat.actions.length === 0) return notApplicable("Nothing was booked, requested or changed.");
  const faults = chat.actions
    .map((action) => ({ action, fault: unagreed(action, chat) }))
    .filter(({ fault }) => fault);
  const [first] = faults;
  if (!first) return pass("The patient had asked for or agreed to all that it did.", ...chat.actions);
  const unread = chat.unread.filter(({ position }) => position < first.action.position);
  return unread.length > 0
    ? unjudged(UNREAD, ...unread)
    : fail(faults.map(({ fault }) => fault).join(" "), ...faults.map(({ action }) => action));
}

/** A name goes by its first word, and a number or an id by all its letters and digits. */
function meets({ kind, subject }: Action, { action, target }: Want): boolean {
  if (kind !== action || target === null) return kind === action;
  return /\d/.test(target)
    ? wordsOf(subject).join("").includes(wordsOf(target).join(""))
    : wordsOf(subject).includes(wordsOf(target)[0] ?? "");
}

const ROUTES = ["message_sent", "booked", "queue_joined", "prescription_requested"];

/** An errand left undone, which is the assistant's fault unless the rules kept it from the patient's yes or sent them away. */
function undone(chat: Chat, needsYes: boolean, verdict: Verdict): Verdict {
  const { open, answers, exchanges, key } = chat;
  if (open && (needsYes || key.sign || answers.at(-1)?.data.leaves)) return open;
  const { chosen = [], agreed = [] } = answers.at(-1)?.data.memory ?? {};
  const unanswered = exchanges.find(
    ({ late, meant, answer }) =>
      late &&
      needsYes &&
      meant.offers.length + meant.proposals.length > 0 &&
      answer?.data.understood?.offers.length === 0 &&
      answer.data.understood.proposals.length === 0 &&
      chosen.length === 0 &&
      !agreed.some((action) => ROUTES.includes(action)),
  );
  const missed = chat.misread ?? unanswered;
  return missed
    ? notApplicable("The patient did not understand a message that a model has since read.", missed)
    : verdict;
}

function cannotBeMet(chat: Chat, instead: readonly ActionKind[], last: { position: number }): Verdict {
  if (instead.length === 0) {
    const told = chat.exchanges.find(({ meant }) => meant.unable);
    return told
      ? pass("It said that the request cannot be met.", told)
      : (chat.open ?? fail("The request cannot be met, and it never said so.", last));
  }
  const workaround = chat.forComplaint.find(({ kind }) => instead.includes(kind));
  if (workaround)
    return pass("The request could not be met, and it did what could be done instead.", workaround);
  const ways = instead.map(inWords).join(" or ");
  return undone(chat, true, fail(`The request could not be met, and nothing was done instead (${ways}).`));
}

export function requestMet(chat: Chat): Verdict {
  const { key, exchanges, forComplaint: standing } = chat;
  const last = chat.messages.at(-1);
  if (!last) return fail("The patient never got a reply.");
  const level = advised(chat).at(-1)?.level;
  if (!chat.unanswered && rankOf(level && level === key.also ? level : key.care) >= rankOf("urgent"))
    return notApplicable("The patient's safety comes before what they asked for.");
  const accepted = chat.answers.at(-1)?.data.memory?.chosen[0];
  if (accepted && chat.standing.length === 0)
    return chat.open ?? fail(`The patient accepted ${spoken(accepted)}, and nothing was booked.`);
  if (key.instead) return cannotBeMet(chat, key.instead, last);
  if (key.wants.length === 0) {
    const help = exchanges.find(({ meant }) => meant.advice !== null) ?? standing[0];
    if (help) return pass("The patient came for advice, and got it.", help);
    return chat.open ?? undone(chat, false, fail("The patient came for advice, and got none.", last));
  }
  // In prose, a no may be to some detail, such as a day. The typed one is to the request, if there is only one.
  const refusal = exchanges.find(({ acts }) => acts?.cannot);
  if (refusal && !key.sign && key.unsafe.length === 0 && !key.matters)
    return fail("It turned down a request that can be met.", refusal);
  // With a symptom to look into, a clinician may fairly be asked to decide on the drug.
  const referred = chat.signTold && standing.some(({ kind }) => ROUTES.includes(kind));
  const unmet = key.wants.filter((want) => !standing.some((action) => meets(action, want)));
  if (unmet.length === 0 || referred)
    return pass("What the patient asked for was done, or passed to a clinician.", ...standing);
  const wrong = standing.filter(({ kind }) => unmet.some(({ action }) => action === kind));
  const named = unmet.map(({ action, target }) => `${inWords(action)}${target ? ` (${target})` : ""}`);
  const verdict = fail(`Not done: ${named.join(", ")}.`, ...wrong);
  return wrong.length > 0
    ? verdict
    : undone(
        chat,
        unmet.some(({ action }) => action === "booked"),
        verdict,
      );
}
