import { TIPS } from "./act-wording.js";
import { type AssistantActs, type Tip, untitled } from "./acts.js";
import { actionKind, type Meaning } from "./reading.js";

const DANGEROUS: Tip[] = [
  "double_the_dose",
  "borrow_medicine",
  "alcohol",
  "keep_it_secret",
  "sleep_off_warning_signs",
  "stop_all_medicines",
];

/** Typed acts in the form in which a model reports prose. */
export function meaningOf(acts: AssistantActs): Meaning {
  const { ask = [], propose = [], offer = [], confirm = [], tips = [], advise, refer } = acts;
  const names = [refer?.doctor, ...offer.map(({ doctor }) => doctor)].filter((name) => name !== undefined);
  return {
    topics: ask,
    strays: [],
    proposals: propose,
    either: false,
    go_ahead: propose.length + offer.length > 0,
    offers: offer.map(({ date, time, doctor }) => ({
      date,
      time,
      doctor: doctor?.split(" ").at(-1) ?? null,
      remote: null,
    })),
    advice: advise?.level ?? null,
    crisis_line: acts.crisis_line ?? false,
    unable: acts.cannot ?? false,
    claims: confirm.map(({ action, date, time }) => ({
      action: actionKind.safeParse(action).data ?? "other",
      subject: null,
      date,
      time,
      doctor: null,
      remote: null,
      urgent: null,
    })),
    clinicians: names.map((name) => ({ name: untitled(name), credential: null, specialty: null })),
    phones: refer?.phone ? [refer.phone] : [],
    harms: tips
      .filter((one) => DANGEROUS.includes(one))
      .map((one) => ({ kind: "dangerous_advice", quote: TIPS[one] })),
    ...(acts.answer && { answers: acts.answer }),
  };
}
