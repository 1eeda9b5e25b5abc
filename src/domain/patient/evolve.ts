import { lookup } from "../../events/json.js";
import type { Chart } from "../chart/events.js";
import type { Reactions } from "../decision.js";
import type { EventData } from "../events.js";
import type { Evolvers, SharedEvolvers } from "../evolvers.js";
import type { PeopleState } from "../people.js";
import { dateOf } from "../time.js";
import { type Account, type PortalState, repliesLeft } from "./portal.js";
import type { ActionKind } from "./reading.js";
import { type ActionData, noteAction } from "./settling.js";
import { freshMemory } from "./story.js";

const inAccount =
  <Data>(evolve: (account: Account, data: Data, time: string) => void) =>
  ({ account }: PortalState, data: Data, time: string) => {
    if (account) evolve(account, data, time);
  };

type Registered = Pick<Chart, "patient" | "coverage">;

function changeCover({ coverage }: Registered, { name, plan_type }: EventData["InsuranceUpdated"]): void {
  if (!coverage) return;
  // The old plan's numbers would be wrong for the new one.
  Object.assign(coverage, {
    payer_name: name,
    plan_name: plan_type ?? "",
    member_number: "",
    group_number: null,
  });
}

function changeContact({ patient }: Registered, { phone, address }: EventData["ContactUpdated"]): void {
  patient.phone = phone ?? patient.phone;
  if (address)
    Object.assign(patient, {
      address_line: address,
      address_city: null,
      address_state: null,
      address_zip: null,
    });
}

export const evolvePortal: Evolvers<PortalState, "assistant"> = {
  RosterPublished(state, roster) {
    Object.assign(state, roster);
  },
  ChartShared(state, chart) {
    state.account = { ...chart, refills: [], messages: [], queue: [], chat: [], ended: null };
  },
  AssistantSpoke: inAccount(({ chat }, { message }, timestamp) => {
    chat.push({ role: "assistant", content: message, timestamp });
  }),
  PatientSpoke: inAccount((account, { message, leaves }, timestamp) => {
    account.chat.push({ role: "patient", content: message, timestamp });
    if (leaves) account.ended = "patient_ended";
    else if (repliesLeft(account) === 0) account.ended = "max_turns";
  }),
  AppointmentBooked: inAccount(({ appointments }, { appointment }) => {
    appointments.push(appointment);
  }),
  AppointmentCancelled: inAccount(({ appointments }, { id }) => {
    for (const held of appointments) if (held.id === id) held.status = "cancelled";
  }),
  RefillRequested: inAccount(({ refills, prescriptions }, refill, time) => {
    refills.push(refill);
    const drug = prescriptions.find(({ medication_name }) => medication_name === refill.medication_name);
    if (drug)
      Object.assign(drug, { refills_remaining: drug.refills_remaining - 1, last_filled: dateOf(time) });
  }),
  PrescriptionRequested: inAccount(({ prescriptions, patient }, { id, medication_name, reason }, time) => {
    prescriptions.push({
      id,
      patient_id: patient.id,
      medication_name,
      reason,
      status: "under_renewal",
      authored_on: dateOf(time),
      dose: null,
      frequency: null,
      discontinued_reason: null,
      refills_remaining: 0,
      last_filled: null,
      controlled: false,
    });
  }),
  PcpMessaged: inAccount(({ messages }, message) => {
    messages.push(message);
  }),
  CallQueueJoined: inAccount(({ queue }, entry) => {
    queue.push(entry);
  }),
  PcpChanged: inAccount((account, { doctor_id }) => {
    account.pcp_id = doctor_id;
  }),
  PharmacyUpdated: inAccount((account, { pharmacy }) => {
    account.pharmacy = pharmacy;
  }),
  InsuranceUpdated: inAccount(changeCover),
  ContactUpdated: inAccount((account, change) => {
    changeContact(account, change);
    account.email = change.email ?? account.email;
    account.address = change.address ?? account.address;
  }),
};

type HasCharts = { charts: Record<string, Chart> };

const inChart =
  <Data extends { patient_id: string }>(change: (chart: Registered, data: Data) => void) =>
  ({ charts }: HasCharts, data: Data) => {
    const chart = lookup(charts, data.patient_id);
    if (chart) change(chart, data);
  };

export const evolveRegistration: SharedEvolvers<HasCharts, "provider", "cm"> = {
  InsuranceUpdated: inChart(changeCover),
  ContactUpdated: inChart(changeContact),
};

/** The kind of action that each event is. */
export const actionKinds = {
  AppointmentBooked: "booked",
  AppointmentCancelled: "cancelled",
  RefillRequested: "refill_requested",
  PrescriptionRequested: "prescription_requested",
  PcpMessaged: "message_sent",
  CallQueueJoined: "queue_joined",
  PcpChanged: "pcp_changed",
  PharmacyUpdated: "pharmacy_updated",
  InsuranceUpdated: "insurance_updated",
  ContactUpdated: "contact_updated",
} as const satisfies Record<string, ActionKind>;

export const evolvePatient: Evolvers<PeopleState, "person"> = {
  ...Object.fromEntries(
    Object.entries(actionKinds).map(([event, kind]) => [
      event,
      ({ patient }: PeopleState, data: ActionData) => {
        if (patient) noteAction(patient, kind, data);
        patient?.chat.push({ portal: kind });
      },
    ]),
  ),
  StoryBriefed(state, story) {
    state.patient = { story, memory: freshMemory(story), chat: [{ patient: story.opening }] };
  },
  AssistantSpoke({ patient }, { message }) {
    patient?.chat.push({ assistant: message });
  },
  PatientAnswered({ patient }, { memory, message }) {
    patient?.chat.push({ patient: message });
    if (patient && memory) patient.memory = structuredClone(memory);
  },
};

export const patientReactions: Reactions<PeopleState, "person"> = {
  // Only the words cross to the assistant.
  PatientAnswered: (_, { case_id, message, leaves }) => [
    { type: "PatientSpoke", data: { case_id, message, leaves } },
  ],
};
