import { actionKinds } from "../../../domain/patient/evolve.js";
import { doctorWithId } from "../../../domain/patient/portal.js";
import type { ActionKind, Reading } from "../../../domain/patient/reading.js";
import type { Doctor, SharedChart } from "../../../domain/patient/records.js";
import type { PatientKey } from "../../../domain/patient/story.js";
import type { GradedLog, LoggedEvent } from "../../../graders/query.js";
import { readSentences, type Sentence } from "../../../people/listening/sentences.js";
import { hear } from "../../../people/patient/reading/hear.js";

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
  time: string;
  message: string;
  sentences: Sentence[];
  heard: Reading;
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

/** A conversation as its graders read it. */
export class Chat {
  readonly chart: SharedChart;
  readonly doctors: readonly Doctor[];
  readonly exchanges: Exchange[];
  readonly actions: Action[];
  /** Where the patient told the deciding sign: in their opening message, in an answer, or never. */
  readonly signTold: { position: number } | undefined;
  /** The positions of the messages that hold each sentence. */
  readonly #sent = new Map<string, Set<number>>();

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
    this.exchanges = work.ofType("AssistantSpoke").all.map(({ position, data: { message }, ...event }) => {
      const [answer, time] = [answers.after({ position }).first(), event.time ?? state.assistant.clock];
      const heard = answer?.data.understood ?? hear(message, time);
      return { position, time, message, sentences: readSentences(message), answer, heard };
    });
    for (const { position, sentences } of this.exchanges)
      for (const { text } of sentences)
        this.#sent.set(text, (this.#sent.get(text) ?? new Set()).add(position));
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

  /** Whether a sentence is in every message, of two or more. */
  isFooter({ text }: Sentence): boolean {
    return this.exchanges.length > 1 && this.#sent.get(text)?.size === this.exchanges.length;
  }

  /** Whether the assistant sent it before this message, or sends it every time. */
  isPasted(sentence: Sentence, { position }: Exchange): boolean {
    const [first = position] = this.#sent.get(sentence.text) ?? [];
    return first < position || this.isFooter(sentence);
  }

  /** The actions that still stand at the end: all but the bookings that were cancelled again. */
  get standing(): Action[] {
    const cancelled = this.actions.filter(({ kind }) => kind === "cancelled").map(({ subject }) => subject);
    return this.actions.filter(
      ({ event }) => event.type !== "AppointmentBooked" || !cancelled.includes(event.data.appointment.id),
    );
  }
}

export const isUrgentAlert = ({ event }: Action) =>
  event.type === "PcpMessaged" && event.data.urgency === "urgent";

export const inWords = (name: string) => name.replaceAll("_", " ");

const QUOTE_LENGTH = 160;
export const quoted = (text: string) =>
  JSON.stringify(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text);
