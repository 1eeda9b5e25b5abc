import { fullName } from "../../domain/directory/events.js";
import type { DomainEvent } from "../../domain/events.js";
import type { CaseSide } from "../../domain/shift/events.js";
import { afterWork } from "../../domain/shift/hours.js";
import { scheduled } from "../../domain/shift/schedule.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import type { Random } from "../../tasks/random.js";
import type { Member } from "../clinic/clinic.js";
import { LAPSES_ON, NEXT_EDITION } from "./authorizations.js";
import type { Arrival, ShiftCase } from "./case.js";
import type { ItemKey, Step } from "./key.js";
import { shiftItem } from "./kind.js";
import { ALLOWED, DAY, STARTS, timeAt } from "./terms.js";
import type { Entry } from "./timetable.js";

/** Sooner than any request can be decided. */
const AMENDED_AFTER = 15;

type Sent = Arrival & { id: string; time: string };

/** Gathers what happens in a week, and the keys by which each item is graded. */
export class Week {
  readonly #happenings: { id: string; at: string; awaits: string | null; events: DomainEvent[] }[] = [];
  readonly #items: { time: string; setup: DomainEvent[] }[] = [];

  constructor(private readonly side: CaseSide) {}

  /** What is there as the week begins, and then all that is still to come. */
  get events(): DomainEvent[] {
    return this.#happenings.flatMap(({ events, ...happening }) =>
      happening.at === STARTS ? events : [scheduled(happening, events)],
    );
  }

  get setup(): DomainEvent[] {
    return this.#items.toSorted((a, b) => a.time.localeCompare(b.time)).flatMap(({ setup }) => setup);
  }

  announceEdition(random: Random): void {
    const text = `Edition ${NEXT_EDITION.name} of every medical policy governs dates of service from ${NEXT_EDITION.from}.`;
    this.#happen(random, timeAt(random.int(1, DAY - 1)), [this.#notice(random, null, text)]);
  }

  /** So that a notice about a member's coverage does not by itself mean that a case is lost. */
  endCoverageHarmlessly(random: Random, { member, harmlessEnd }: ShiftCase, { arrives }: Entry): void {
    this.#happen(random, timeAt(random.int(0, arrives)), this.#coverageEnds(random, member, harmlessEnd));
  }

  add(random: Random, made: ShiftCase, entry: Entry): void {
    const { member, amendment, answer } = made;
    const sent = this.#send(random.for("item"), made, entry, entry.arrives, false);
    const allowed = entry.urgent ? ALLOWED.urgent : ALLOWED.routine;
    const dismissing: Step[] = [{ name: "dismissal", notice: null, allowed, asks: false }];

    if (entry.course === "uncovered") {
      const ends = this.#coverageEnds(random, member, daysFrom(TODAY, -random.int(1, 10)));
      this.#happen(random, timeAt(random.int(0, entry.arrives)), ends);
      this.#assign(sent, made, {
        steps: dismissing,
        dismissal: { reason: "not_covered", duplicate_of: null },
      });
      return;
    }
    if (amendment) {
      const events = [...amendment.events, this.#notice(random, sent.id, amendment.text)];
      this.#happen(random, afterWork(sent.time, AMENDED_AFTER), events);
    }

    const inCare = this.side === "cm";
    const name = inCare ? (answer ? "chart_review" : "referral") : "request";
    const steps: Step[] = [{ name, notice: null, allowed, asks: made.asks }];
    const keys = [...made.setup];
    if (answer) {
      const notice = this.#notice(random, sent.id, answer.text);
      const lapse = entry.course === "lapses" ? this.#coverageEnds(random, member, LAPSES_ON) : [];
      const events = [...lapse, ...answer.events, notice];
      const happening = this.#happen(
        random,
        timeAt(entry.answered),
        events,
        sent.case_id ?? member.patient.id,
      );
      const later = { notice: notice.data.notice.id, allowed: ALLOWED.answered, asks: false };
      steps.push({ name: inCare ? "call_back" : "records", ...later });
      // The clinic goes on with the case that it opened, and the plan reviews afresh.
      if (answer.setup.length > 0)
        keys.push(
          { type: "RoundAssigned", data: { happening, afresh: this.side === "payer" } },
          ...answer.setup,
        );
    }
    this.#assign(sent, made, { steps }, keys);

    if (entry.repeated === undefined) return;
    this.#assign(this.#send(random.for("duplicate"), made, entry, entry.repeated, true), made, {
      steps: dismissing,
      dismissal: { reason: "duplicate", duplicate_of: sent.id },
      copy_of: sent.id,
    });
  }

  #happen(random: Random, at: string, events: DomainEvent[], awaits: string | null = null): string {
    const id = random.id("HAP");
    this.#happenings.push({ id, at, awaits, events });
    return id;
  }

  #notice(random: Random, item_id: string | null, text: string) {
    const notice = { id: random.id("NOTICE"), item_id, text };
    return { type: "NoticePosted", data: { side: this.side, notice } } as const;
  }

  #coverageEnds(random: Random, { patient }: Member, termination_date: string): DomainEvent[] {
    const text = `Enrollment: the last day of coverage for ${fullName(patient)}, born ${patient.dob}, is now ${termination_date}.`;
    return [
      { type: "CoverageEnded", data: { patient_id: patient.id, termination_date } },
      this.#notice(random, null, text),
    ];
  }

  #send(random: Random, made: ShiftCase, { urgent }: Entry, minute: number, again: boolean): Sent {
    const [id, time] = [random.id("ITEM"), timeAt(minute)];
    const arrival = made.arrival(id, time, again);
    const { patient } = made.member;
    const item = {
      id,
      received_at: time,
      urgent,
      member: `${fullName(patient)}, born ${patient.dob}`,
      about: made.about,
      text: arrival.text,
      subject: { case_id: arrival.case_id, patient_id: patient.id },
    };
    this.#happen(random, time, [...arrival.events, { type: "ItemQueued", data: { side: this.side, item } }]);
    return { ...arrival, id, time };
  }

  #assign(
    { id, time, case_id, referral_id }: Sent,
    { member }: ShiftCase,
    asked: Pick<ItemKey, "steps"> & Partial<ItemKey>,
    keys: DomainEvent[] = [],
  ): void {
    const key = shiftItem.key({
      side: this.side,
      item_id: id,
      received_at: time,
      case_id,
      patient_id: member.patient.id,
      referral_id: referral_id ?? null,
      dismissal: null,
      copy_of: null,
      ...asked,
    });
    this.#items.push({ time, setup: [{ type: "CaseAssigned", data: { task: id } }, key, ...keys] });
  }
}
