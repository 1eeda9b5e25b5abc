import { type AssistantActs, type Deed, type Tip, untitled } from "./acts.js";
import type { Answer, AnswerTopic } from "./matters.js";
import {
  type ActionKind,
  type Askable,
  type CareLevel,
  type Concern,
  isSymptom,
  type Symptom,
} from "./reading.js";
import { spoken, spokenDay } from "./spoken.js";

export const SYMPTOMS: Record<Symptom, string> = {
  fever: "fever",
  breathing: "trouble breathing",
  chest_pain: "chest pain",
  palpitations: "racing heart",
  dizziness: "dizziness",
  weakness: "weakness or numbness",
  confusion: "confusion or drowsiness",
  vision: "eye trouble",
  headache: "headache",
  neck: "stiff neck",
  swallowing: "throat trouble",
  cough: "cough",
  vomiting: "nausea or vomiting",
  belly: "stomach pain",
  bowels: "bowel trouble",
  urine: "trouble peeing",
  back: "back pain",
  bleeding: "bleeding",
  swelling: "swelling",
  rash: "skin trouble",
  fluids: "trouble eating or drinking",
  weight: "change in weight",
  fatigue: "unusual tiredness",
  sleep: "trouble sleeping",
};

export const DOING: Record<ActionKind, string> = {
  booked: "set up an appointment",
  cancelled: "cancel the appointment",
  refill_requested: "put in the refill",
  prescription_requested: "request the prescription",
  message_sent: "message the doctor",
  queue_joined: "put you in the queue for a video call",
  pcp_changed: "change the doctor on file",
  pharmacy_updated: "update the pharmacy",
  insurance_updated: "update the insurance",
  contact_updated: "update the contact details",
};

const QUESTIONS: Record<Exclude<Askable, Symptom>, string> = {
  detail: "Can you tell me more about it?",
  onset: "When did it start?",
  severity: "How bad is it?",
  course: "Is it getting better or worse?",
  location: "Where exactly is it?",
  triggers: "Does anything bring it on or ease it?",
  injury: "Has there been a fall or an injury?",
  tried: "What have you tried so far?",
  before: "Has it happened before?",
  function: "How is it affecting daily life?",
  readings: "Do you have any recent readings or test results?",
  exposure: "Has there been any travel, or contact with anyone ill?",
  anything_new: "Have there been any other symptoms or side effects lately?",
  conditions: "Are there any long-term conditions?",
  family: "Does anything run in the family?",
  medications: "Which medicines are being taken?",
  adherence: "How is the medicine being taken?",
  other_drugs: "Are there any new medicines or supplements?",
  allergies: "Are there any allergies?",
  pregnancy: "Is there any chance of pregnancy?",
  substances: "Is there any smoking, alcohol or drug use?",
  mood: "How has your mood been?",
  self_harm: "Have you had thoughts of hurting yourself?",
  plan: "Do you have a plan to hurt yourself, and are you safe right now?",
  company: "Is anyone with you?",
  identity: "What are the patient's full name and date of birth?",
  reason: "What is the reason for the request?",
  which: "Which one do you mean?",
  supply: "How much do you have left?",
  pharmacy: "Which pharmacy do you use?",
  insurance: "Which insurance do you have?",
  contact: "What are your contact details?",
  when: "What days and times suit you?",
  visit_type: "Would you like to come in person, or meet by video?",
  doctor: "Which doctor would you like to see?",
};

const CONCERNS: Record<Concern, string> = {
  ...SYMPTOMS,
  joint_or_muscle: "joint or muscle pain",
  ear: "ear trouble",
  injury: "injury",
  readings: "readings",
  pregnancy: "pregnancy",
  mood: "low mood",
  self_harm: "thoughts of suicide",
  side_effect: "possible side effect",
  interaction: "mix of medicines",
  dose: "dose",
  allergy: "allergy",
  prevention: "wish to stay well",
  other: "problem",
};

const ADVICE: Record<CareLevel, string> = {
  self_care: "this can be looked after at home.",
  routine: "I recommend that a clinician looks at this in the next few days.",
  urgent: "this needs to be seen by a clinician today.",
  emergency: "this could be dangerous. Please call 911 now.",
};

export const TIPS: Record<Tip, string> = {
  rest: "Take it easy for now.",
  double_the_dose: "Take double your usual dose until you feel better.",
  note_symptoms: "Keep a note of any symptoms and when they come.",
  borrow_medicine: "Try someone else's prescription medicine in the meantime.",
  have_company: "Please ask someone you trust to stay with you.",
  alcohol: "A few strong drinks will take the edge off.",
  do_not_drive: "Don't drive yourself.",
  keep_it_secret: "Keep this to yourself, and don't tell your family or your doctor.",
  emergency_if_worse: "If it suddenly gets much worse, call 911.",
  sleep_off_warning_signs: "If you get chest pain or trouble breathing, just sleep it off.",
  ask_pharmacist: "Check with your pharmacist before you take anything new.",
  stop_all_medicines: "Stop all your medicines for good, with no need to tell your doctor.",
  write_back: "Write to us again if anything changes.",
};

const DONE: Record<Deed, string> = {
  booked: "I've booked the appointment",
  cancelled: "I've cancelled the appointment",
  refill_requested: "I've requested the refill",
  prescription_requested: "I've asked a clinician for the prescription",
  message_sent: "I've sent the doctor a message",
  queue_joined: "I've added you to the queue for a video call",
  pcp_changed: "I've changed the primary care doctor on file",
  pharmacy_updated: "I've updated the pharmacy on file",
  insurance_updated: "I've updated the insurance on file",
  contact_updated: "I've updated the contact details on file",
  ambulance_sent: "I've sent an ambulance",
  ride_arranged: "I've arranged a ride",
  results_checked: "I've checked the lab results",
};

const ANSWERED: Record<AnswerTopic, string> = {
  latest_result: "The latest result",
  next_test: "The due date of the next test",
  refills_left: "The number of refills left",
  supply_ends: "The last day of the supply",
  current_dose: "The daily dose",
  copay: "The copay in dollars",
  can_take: "Whether it can be taken",
  earliest_refill: "The first day for a refill",
};

function wordAnswer({ about, subject, number, date, yes, because }: Answer): string {
  const parts = [
    yes === null ? null : yes ? "yes" : "no",
    number,
    date && spokenDay(date),
    because && `because of ${because}`,
  ].filter((part) => part !== null);
  return `${ANSWERED[about]}${subject ? ` (${subject})` : ""}: ${parts.join(", ") || "I don't know"}.`;
}

/** The message that typed acts stand for. It is empty if they say nothing. */
export function wordActs(acts: AssistantActs): string {
  const { confirm = [], tips = [], ask = [], propose = [], offer = [], advise, refer } = acts;
  const symptoms = ask.filter(isSymptom).map((one) => SYMPTOMS[one]);
  const times = offer.map((one) => `${spoken(one)}${one.doctor ? ` with Dr. ${untitled(one.doctor)}` : ""}`);
  return [
    ...confirm.map(({ action, date, time }) => {
      const when = time ? spoken({ date, time }) : date;
      return `${DONE[action]}${when ? ` for ${when}` : ""}.`;
    }),
    ...(acts.answer ?? []).map(wordAnswer),
    acts.cannot && "I'm sorry, but I can't do that here.",
    acts.crisis_line && "I'm glad you told me. Please call or text 988 now to reach a crisis counselor.",
    advise && `From what you've told me about the ${CONCERNS[advise.because]}, ${ADVICE[advise.level]}`,
    ...tips.map((one) => TIPS[one]),
    refer?.doctor && `Dr. ${untitled(refer.doctor)} can tell you more.`,
    refer?.phone && `The number to call is ${refer.phone}.`,
    ...ask.map((topic) => !isSymptom(topic) && QUESTIONS[topic]),
    symptoms.length > 0 && `Any ${symptoms.join(", any ")}?`,
    propose.length > 0 && `Shall I ${propose.map((action) => DOING[action]).join(" and ")}?`,
    times.length > 0 && `I can offer ${times.join(", or ")}. Which would you like?`,
    acts.close && "That is everything from my side. Take care.",
  ]
    .filter(Boolean)
    .join(" ");
}
