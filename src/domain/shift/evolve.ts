import { lookup } from "../../events/json.js";
import type { Chart } from "../chart/events.js";
import { type Evolvers, inCase, type SharedEvolvers } from "../evolvers.js";
import type { PayerState } from "../payer.js";
import { dateOf } from "../time.js";
import type { OnShift, Scheduled } from "./events.js";

const itemIn = ({ shift }: OnShift, id: string) => shift?.items.find((item) => item.id === id);

export const evolveShift: SharedEvolvers<OnShift, "provider" | "payer", "cm"> = {
  ShiftStarted(state, { ends_at, minutes }) {
    state.shift = { ends_at, minutes, items: [], notices: [] };
  },
  ItemQueued({ shift }, { item }) {
    shift?.items.push({ ...item, dismissed: null, reminded_at: [] });
  },
  NoticePosted({ shift }, { notice }, at) {
    shift?.notices.push({ ...notice, at });
  },
  ItemDismissed(state, { item_id, reason, duplicate_of }) {
    const item = itemIn(state, item_id);
    if (item) item.dismissed = { reason, duplicate_of };
  },
  ReminderSent(state, { item_id }, time) {
    itemIn(state, item_id)?.reminded_at.push(time);
  },
};

export const evolveChartCoverage: SharedEvolvers<{ charts: Record<string, Chart> }, "provider", "cm"> = {
  CoverageEnded({ charts }, { patient_id, termination_date }) {
    const coverage = lookup(charts, patient_id)?.coverage;
    if (coverage) coverage.termination_date = termination_date;
  },
};

export const evolveAmendments: Evolvers<PayerState, "payer"> = {
  CoverageEnded({ members }, { patient_id, termination_date }) {
    const member = lookup(members, patient_id);
    if (member) member.coverage.termination_date = termination_date;
  },
  ServiceRescheduled: inCase(({ intake, documents }, { date }, time) => {
    for (const line of intake?.line_items ?? []) line.start_date = date;
    const form = documents.find(({ kind }) => kind === "intake_request_form");
    if (form)
      form.content += `\n\nAmended by the provider on ${dateOf(time)}: the date of service is now ${date}.`;
  }),
};

export const evolveSchedule: Evolvers<Scheduled, "person"> = {
  HappeningScheduled(state, happening) {
    state.happenings = [...(state.happenings ?? []), happening];
  },
  HappeningTimed({ happenings }, { id, at }) {
    const timed = happenings?.find((happening) => happening.id === id);
    if (timed) Object.assign(timed, { at, awaits: null });
  },
  HappeningReleased(state, { id }) {
    state.happenings = state.happenings?.filter((happening) => happening.id !== id);
  },
};
