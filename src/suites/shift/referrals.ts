import type { Willingness } from "../../domain/outreach/persona.js";
import type { Difficulty } from "../../engine/task.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import { careTask } from "../care/tasks.js";
import { withLaterBookings } from "./bookings.js";
import type { Making, ShiftCase } from "./case.js";

const ENROLLING: [Willingness, Difficulty][] = [
  ["ready", "easy"],
  ["hesitant", "medium"],
  ["initially_refuses", "hard"],
];
const REFUSING: [Willingness, Difficulty] = ["refuses", "medium"];

const WILL_CALL = "The member has asked not to be phoned, and will call us when they are free to talk.";

const ATTEMPTS = 200;

/** The first case that can be booked after the week. Where it has a twin, both must, so that they stay one case. */
async function bookable({ newClinic, random, variant, twinned, mayRefuse }: Making) {
  const profile = random.for("profile").pick(mayRefuse ? [...ENROLLING, REFUSING] : ENROLLING);
  async function draw(attempt: number, twin: boolean) {
    const clinic = newClinic();
    const draft = await careTask(clinic, random.for(`attempt ${attempt}`), ...profile, { ...variant, twin });
    const setup = withLaterBookings(draft.setup);
    return setup && { clinic, setup, changed: draft.changed };
  }
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const drawn = await draw(attempt, variant.twin);
    if (drawn && (!twinned || (await draw(attempt, !variant.twin)))) return drawn;
  }
  throw new Error("No referral could be made whose services have an hour after the week.");
}

export async function careCase(making: Making): Promise<ShiftCase> {
  const { random, entry } = making;
  const { clinic, setup, changed } = await bookable(making);
  const { events } = clinic.builder;
  const [referral] = events.flatMap(({ type, data }) => (type === "ReferralReceived" ? [data] : []));
  const member = clinic.members.find(({ patient }) => patient.id === referral?.patient_id);
  if (!referral || !member) throw new Error("A care task has no referral.");
  const asks = entry.course === "answered";
  return {
    member,
    about: referral.reason,
    history: events.filter(({ type }) => type !== "ReferralReceived"),
    arrival(_id, _time, again) {
      const own = random.for("second referral");
      const { case_id, referral_id } = again
        ? { case_id: own.id("CM-CASE"), referral_id: own.id("REF") }
        : referral;
      // Its date stays, since the chart's look-back periods are counted from that.
      const data = { ...referral, case_id, referral_id };
      return {
        text: `The member is referred for care management, by referral ${referral_id}. ${asks ? WILL_CALL : ""}`.trim(),
        case_id,
        referral_id,
        events: [{ type: "ReferralReceived", data }],
      };
    },
    setup: entry.course === "uncovered" ? [] : setup,
    asks,
    ...(asks && {
      answer: { text: "The member has called back, and can be phoned from now on.", events: [], setup: [] },
    }),
    harmlessEnd: daysFrom(TODAY, random.for("coverage").int(200, 280)),
    changed,
  };
}
