import { fullName } from "../../../domain/directory/events.js";
import { findPortal, type Portal, type PortalState } from "../../../domain/patient/portal.js";
import { Refusal } from "../../../domain/refusal.js";
import {
  appointmentView,
  doctorName,
  historyOf,
  medicationsView,
  profileView,
} from "../../../projections/patient.js";
import type { App, Apps } from "./app.js";
import { call, chart, form, letter, type Part, queue, words } from "./layouts.js";

/** Each app has one record: that of the patient who is in the chat. */
const account = (title: string, open: (portal: Portal) => Part[]): App<PortalState> => ({
  title,
  items(state) {
    const portal = findPortal(state);
    if (portal instanceof Refusal) return [];
    const { patient } = portal.account;
    const name = fullName(patient);
    return [{ key: patient.id, title: name, row: () => ({ patient: name }), open: () => open(portal) }];
  },
});

function profile(portal: Portal): Part[] {
  const { name, age, sex, pronouns, conditions, allergies, medications: _, ...details } = profileView(portal);
  return [
    chart(name, { age, sex, pronouns }, [
      queue("Conditions", conditions),
      queue("Allergies", allergies),
      form("Details", details),
    ]),
  ];
}

export const assistantScreens: Apps<PortalState> = {
  conversation: {
    ...account("Conversation", ({ account: { chat, ended } }) => [
      call(
        "Chat",
        { ended },
        chat.map(({ role, content, timestamp }) => ({
          speaker: words(role),
          own: role === "assistant",
          text: content,
          time: timestamp,
        })),
      ),
    ]),
    showsEveryCall: true,
  },
  appointments: account("Appointments", (portal) =>
    portal.account.appointments.map((held) => form(`Appointment ${held.id}`, appointmentView(portal, held))),
  ),
  records: account("Records", ({ account }) => {
    const { results, fills, notes } = historyOf(account);
    return [
      queue("Results", results),
      queue("Fills", fills),
      ...notes.map(({ title, ...note }) => form(title, note)),
    ];
  }),
  prescriptions: account("Prescriptions", ({ account }) => [
    queue(
      "Refills requested",
      account.refills.map(({ id, medication_name, urgent }) => ({ id, medication_name, urgent })),
    ),
    queue("Medications", medicationsView(account)),
  ]),
  telehealth: account("Telehealth", (portal) => [
    ...portal.account.messages.map(({ reason, body, doctor_id, case_id: _, ...rest }) =>
      letter(reason, { to: doctorName(portal, doctor_id), ...rest }, body),
    ),
    queue(
      "Call queue",
      portal.account.queue.map(({ doctor_id, reason }) => ({
        doctor: doctorName(portal, doctor_id),
        reason,
      })),
    ),
  ]),
  profile: account("Profile", profile),
};
