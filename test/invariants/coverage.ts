import { caseStatus } from "../../src/domain/cases/events.js";
import { intake } from "../../src/domain/intake/events.js";
import { p2pRequest } from "../../src/domain/p2p/events.js";
import { appointment } from "../../src/domain/patient/records.js";
import { careStatus } from "../../src/domain/referrals/events.js";
import { refusalCodes } from "../../src/domain/refusal.js";
import { sides } from "../../src/domain/trial/events.js";
import { callableBy } from "../../src/testing/calls.js";

const marks = (kind, names) => names.map((name) => `${kind} ${name}`);

/** All that the walks should come to, from the domain's own lists. */
export const GOALS = [
  ...marks("case", caseStatus.options),
  ...marks("care case", careStatus.options),
  ...marks("intake", intake.shape.status.options),
  ...marks("peer-to-peer", p2pRequest.shape.status.options),
  ...marks("appointment", appointment.shape.status.options),
  ...marks("refusal", Object.keys(refusalCodes)),
  ...sides.flatMap((side) =>
    marks(
      side,
      callableBy(side).map(({ name }) => name),
    ),
  ),
];

/** chi-Bench's enum has it, so `cases.list_cases` takes it as a filter. No tool leads to it, there or here. */
export const UNREACHABLE = ["case requirement_checked"];

/** How often the walks came to each goal. A tool counts when it accepts a call. */
export class Coverage {
  counts = new Map();
  calls = 0;
  accepted = 0;
  trials = 0;

  add(mark) {
    this.counts.set(mark, (this.counts.get(mark) ?? 0) + 1);
  }

  note({ side, tool }, { outcome, events, state }) {
    this.calls++;
    if (outcome.ok) this.accepted++;
    this.add(outcome.ok ? `${side} ${tool}` : `refusal ${outcome.refusal.code}`);
    for (const { type, data } of events) {
      if (type === "CaseOpened") this.add(`case ${data.case.status}`);
      if (type === "CaseStatusChanged") this.add(`case ${data.to}`);
      if (type === "CareCaseOpened") this.add(`care case ${data.status}`);
      if (type === "CareStatusChanged") this.add(`care case ${data.to}`);
      const file = state.payer.cases[data.case_id];
      if (type.startsWith("Intake")) this.add(`intake ${file.intake.status}`);
      for (const { request } of file?.p2p ?? [])
        if ([data.id, data.request_id].includes(request.id)) this.add(`peer-to-peer ${request.status}`);
      if (type.startsWith("Appointment"))
        this.add(
          `appointment ${state.assistant.account.appointments.find(({ id }) => id === (data.id ?? data.appointment.id)).status}`,
        );
    }
  }

  get missed() {
    return GOALS.filter((goal) => !this.counts.has(goal));
  }
}
