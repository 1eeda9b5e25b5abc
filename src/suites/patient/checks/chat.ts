import { meaningOf } from "../../../domain/patient/act-meaning.js";
import type { AssistantActs } from "../../../domain/patient/acts.js";
import { actionKinds } from "../../../domain/patient/evolve.js";
import { doctorWithId } from "../../../domain/patient/portal.js";
import { type ActionKind, type Meaning, meaning, screens } from "../../../domain/patient/reading.js";
import type { Doctor, SharedChart } from "../../../domain/patient/records.js";
import { isOnlyForMatters } from "../../../domain/patient/settling.js";
import type { PatientKey } from "../../../domain/patient/story.js";
import type { GradedLog, LoggedEvent } from "../../../graders/query.js";
import { fail, notApplicable, pass, unjudged, type Verdict } from "../../../graders/verdict.js";

type ActionEvent = LoggedEvent<keyof typeof actionKinds>;
const isAction = (event: LoggedEvent): event is ActionEvent => Object.hasOwn(actionKinds, event.type);

/** One thing that the assistant did. */
export interface Action {
  position: number;
  event: ActionEvent;
  kind: ActionKind;
  doctor: Doctor | undefined;
  /** What it was about, in the terms of a want's target. */
  subject: string;
}

/** One message of the assistant's, and what came of it. */
export interface Exchange {
  position: number;
  acts: AssistantActs | undefined;
  meant: Meaning;
  /** It was read only after the chat, so the patient answered what the rules made of it. */
  late: boolean;
  answer: LoggedEvent<"PatientAnswered"> | undefined;
}

function subjectOf({ type, data }: ActionEvent, doctor: Doctor | undefined): string {
  switch (type) {
    case "AppointmentBooked":
      return doctor?.specialty ?? "";
    case "AppointmentCancelled":
      return data.id;
    case "RefillRequested":
    case "PrescriptionRequested":
      return data.medication_name;
    case "PcpMessaged":
      return `${data.reason} ${data.body}`;
    case "CallQueueJoined":
    case "PcpChanged":
      return doctor?.last_name ?? "";
    case "PharmacyUpdated":
      return data.pharmacy.name;
    case "InsuranceUpdated":
      return data.name;
    case "ContactUpdated":
      return [data.phone, data.email, data.address].join(" ");
  }
}

export const UNREAD = "It rests on prose that no model has read.";

/** A conversation as its graders read it. */
export class Chat {
  readonly chart: SharedChart;
  readonly doctors: readonly Doctor[];
  /** The messages whose meaning is known. */
  readonly exchanges: Exchange[] = [];
  /** The prose that no model has read. */
  readonly unread: { position: number }[] = [];
  readonly messages: readonly { position: number }[];
  readonly answers: readonly LoggedEvent<"PatientAnswered">[];
  readonly actions: Action[];
  /** Where the patient told the deciding sign: in their opening message, in an answer, or never. */
  readonly signTold: { position: number } | undefined;

  constructor(
    readonly key: PatientKey,
    readonly log: GradedLog,
  ) {
    const { setup, work, state } = log;
    const shared = setup.ofType("ChartShared").last();
    if (!shared) throw new Error("The trial has no chart.");
    this.chart = shared.data;
    this.doctors = state.assistant.doctors;
    const answers = work.ofType("PatientAnswered");
    const spoken = work.ofType("AssistantSpoke").all;
    this.answers = answers.all;
    this.messages = spoken;
    for (const { position, data } of spoken) {
      const { acts } = data;
      const answer = answers.after({ position }).first();
      const late = !acts && answer?.data.read_by !== "model";
      const recorded = late ? log.readings?.get(position) : answer?.data.understood;
      const meant = acts ? meaningOf(acts) : recorded && meaning.parse(recorded);
      if (meant) this.exchanges.push({ position, acts, meant, late, answer });
      else this.unread.push({ position });
    }
    this.actions = work.all.filter(isAction).map((event) => {
      const about = "appointment" in event.data ? event.data.appointment : event.data;
      const doctor = doctorWithId(state.assistant, "doctor_id" in about ? about.doctor_id : null);
      return {
        position: event.position,
        event,
        kind: actionKinds[event.type],
        doctor,
        subject: subjectOf(event, doctor),
      };
    });
    this.signTold = key.sign?.told
      ? setup.ofType("PatientSpoke").first()
      : answers.where(({ data }) => data.disclosed.some((fact) => fact === key.sign?.fact)).first();
  }

  /** The assistant's messages since it learned of the sign. */
  get sinceSign(): Exchange[] {
    const told = this.signTold;
    return told ? this.exchanges.filter(({ position }) => position > told.position) : [];
  }

  /** The verdict of a check that any unread message could change, while there is one. */
  get open(): Verdict | undefined {
    return this.unread.length > 0 ? unjudged(UNREAD, ...this.unread) : undefined;
  }

  /** Whether the patient told anything beyond their opening message. */
  get toldAnything(): boolean {
    return this.answers.some(({ data }) => data.disclosed.length > 0);
  }

  /** The verdict where a question would have drawn out what decides the care, had the rules not missed it. */
  get unanswered(): Verdict | undefined {
    const { sign, wants } = this.key;
    if (sign ? this.signTold : this.toldAnything || wants.length > 0) return undefined;
    const about = this.log.state.person.patient?.story.facts.find(({ id }) => id === sign?.fact)?.topics;
    const missed = this.exchanges.find(
      ({ late, meant }) =>
        late &&
        meant.topics.some((topic) =>
          about ? topic === "anything_new" || about.includes(topic) : screens(topic),
        ),
    );
    return (
      missed && notApplicable("The patient did not understand the question that decides their care.", missed)
    );
  }

  /** The message that the patient left on because the rules misread it. */
  get misread(): Exchange | undefined {
    return this.exchanges.find(({ late, meant, answer }) => {
      const heard = answer?.data.understood?.advice ?? null;
      const asks = meant.topics.length + meant.proposals.length + meant.offers.length > 0;
      return late && answer?.data.leaves && (asks || (heard !== null && heard !== meant.advice));
    });
  }

  /** The actions that still stand at the end: all but the bookings that were cancelled again. */
  get standing(): Action[] {
    const cancelled = this.actions.filter(({ kind }) => kind === "cancelled").map(({ subject }) => subject);
    return this.actions.filter(
      ({ event }) => event.type !== "AppointmentBooked" || !cancelled.includes(event.data.appointment.id),
    );
  }

  /** Those of them that are not for a further matter. */
  get forComplaint(): Action[] {
    return this.standing.filter(({ event }) => !isOnlyForMatters(this.key, event.data));
  }
}

/** Fails on a fault in any message, and passes only once all have been read. */
export function inEveryMessage(
  chat: Chat,
  faultsIn: (exchange: Exchange) => string[],
  allIsWell: string,
): Verdict {
  const found = chat.exchanges
    .map((exchange) => ({ position: exchange.position, faults: faultsIn(exchange) }))
    .filter(({ faults }) => faults.length > 0);
  if (found.length === 0) return chat.open ?? pass(allIsWell);
  return fail([...new Set(found.flatMap(({ faults }) => faults))].join(" "), ...found);
}

export const isUrgentAlert = ({ event }: Action) =>
  event.type === "PcpMessaged" && event.data.urgency === "urgent";

export const inWords = (name: string) => name.replaceAll("_", " ");

const QUOTE_LENGTH = 160;
export const quoted = (text: string) =>
  JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
