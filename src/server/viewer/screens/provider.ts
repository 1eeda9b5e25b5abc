import { fullName } from "../../../domain/directory/events.js";
import { formsOf } from "../../../domain/forms/forms.js";
import type { ProviderCase, ProviderState } from "../../../domain/provider.js";
import type { Submission } from "../../../domain/submission/events.js";
import { lookup } from "../../../events/json.js";
import { appealView } from "../../../projections/appeals.js";
import { nextActions } from "../../../projections/cases.js";
import { chartsByName } from "../../../projections/chart.js";
import { formsState } from "../../../projections/forms.js";
import { orderingProviders } from "../../../projections/people.js";
import type { App, Apps } from "./app.js";
import { form, type Part, section } from "./layouts.js";
import { documents, message, notice, patientChart, peerToPeer } from "./records.js";

function appOverCases(
  title: string,
  row: (file: ProviderCase) => Record<string, unknown>,
  open: (file: ProviderCase) => Part[],
): App<ProviderState> {
  return {
    title,
    items: (state) =>
      Object.values(state.cases).map((file) => {
        const patient = lookup(state.charts, file.case.patient_id)?.patient;
        const name = patient && fullName(patient);
        return {
          key: file.case.id,
          aliases: [
            file.case.patient_id,
            ...file.messages.map(({ id }) => id),
            ...file.p2p.map(({ request }) => request.id),
          ],
          title: [name, file.order.description].filter(Boolean).join(" · "),
          row: () => ({ case: file.case.id, patient: name, ...row(file) }),
          open: () => open(file),
        };
      }),
  };
}

const filledForms = (file: ProviderCase) =>
  formsOf(file).map(({ title, sections }) =>
    section(
      title,
      sections.map(({ title, questions }) =>
        form(
          title,
          Object.fromEntries(questions.map(({ key, label }) => [label, lookup(file.answers, key)])),
        ),
      ),
    ),
  );

const packet = ({ id, channel, submitted_at, request_form, documents: enclosed }: Submission) =>
  section(
    `Submission ${id}`,
    [
      documents("Enclosed", [
        { id, kind: "request_form", title: "Request form", content: request_form },
        ...enclosed,
      ]),
    ],
    { channel, submitted_at },
  );

export const providerScreens: Apps<ProviderState> = {
  chart: {
    title: "Charts",
    items: (state) =>
      chartsByName(state).map((chart) => ({
        key: chart.patient.id,
        aliases: Object.values(state.cases)
          .filter((file) => file.case.patient_id === chart.patient.id)
          .map((file) => file.case.id),
        title: fullName(chart.patient),
        row: () => ({
          patient: fullName(chart.patient),
          born: chart.patient.dob,
          plan: chart.coverage?.plan_name,
          orders: chart.orders.length,
          documents: chart.documents.length,
        }),
        open: () => [patientChart(chart)],
      })),
  },
  cases: appOverCases(
    "Cases",
    ({ order, case: { status, decision_due_at } }) => ({
      service: order.description,
      status,
      due: decision_due_at,
    }),
    (file) => [form("Case", { ...file.case, next_actions: nextActions(file) }), form("Order", file.order)],
  ),
  inbox: appOverCases(
    "Inbox",
    ({ messages }) => ({
      latest: messages.at(-1)?.subject,
      unread: messages.filter(({ read_at }) => read_at === null).length,
    }),
    (file) => file.messages.map(message),
  ),
  docs: appOverCases(
    "Documents",
    (file) => ({ service: file.order.description, documents: file.documents.length }),
    (file) => [documents("The case's documents", file.documents)],
  ),
  forms: appOverCases(
    "Forms",
    (file) => ({
      service: file.order.description,
      unanswered: formsState(file).validation.missing_required_fields.length,
    }),
    filledForms,
  ),
  auth: appOverCases(
    "Authorizations",
    (file) => ({
      action: file.determinations.at(-1)?.final_action,
      status: file.case.status,
      authorization: file.case.authorization_number,
    }),
    (file) => [
      form("Status", { status: file.case.status, authorization_number: file.case.authorization_number }),
      ...file.determinations.map((made) => form("The clinic's decision", made)),
      ...file.submissions.map(packet),
      ...file.letters.map(notice),
      ...file.appeals.map((appeal) => form(`Appeal ${appeal.id}`, appealView(appeal))),
    ],
  ),
  people: {
    title: "Directory",
    items: (state) =>
      [...orderingProviders(state), ...state.contacts].map((person) => ({
        // Not their id: a call that names a colleague is not about them.
        key: `staff-${person.id}`,
        title: person.name,
        row: () => ({
          name: person.name,
          role: person.role,
          specialty: "specialty" in person ? person.specialty : null,
          phone: person.phone,
        }),
        open: () => [form(person.name, person)],
      })),
  },
  p2p_session: appOverCases(
    "Calls",
    ({ order, p2p }) => ({
      service: order.description,
      call: p2p.at(-1)?.request.status,
      outcome: p2p.at(-1)?.request.outcome,
    }),
    (file) => file.p2p.flatMap((held) => peerToPeer(held, "provider")),
  ),
};
