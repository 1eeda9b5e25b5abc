import { lookup } from "../../events/json.js";
import type { Intake } from "../intake/events.js";
import { addHours } from "../time.js";
import type { UrgencyLevel } from "./events.js";

type Hours = Record<UrgencyLevel, number>;

const FEDERAL: Hours = { stat: 72, urgent: 72, routine: 168 };
const BY_STATE: Record<string, Hours> = {
  CA: { stat: 24, urgent: 72, routine: 120 },
  TX: { stat: 24, urgent: 72, routine: 72 },
  NY: { stat: 24, urgent: 48, routine: 72 },
  IL: { stat: 24, urgent: 48, routine: 120 },
};

/** The stricter of the federal and the state's turnaround. */
export function turnaround(urgency: UrgencyLevel, state: string | null) {
  const stateHours = lookup(BY_STATE, state ?? "")?.[urgency] ?? Number.POSITIVE_INFINITY;
  return stateHours < FEDERAL[urgency]
    ? { hours: stateHours, source: `state:${state}` }
    : { hours: FEDERAL[urgency], source: "cms" };
}

export function deadline(intake: Intake, urgency: UrgencyLevel, givenState: string | null) {
  const state = (givenState || intake.state)?.trim().toUpperCase() || null;
  const { hours, source } = turnaround(urgency, state);
  return {
    case_id: intake.case_id,
    urgency_level: urgency,
    state,
    receipt_timestamp: intake.received_at,
    sla_hours: hours,
    sla_deadline: addHours(intake.received_at, hours),
    rule_source: source,
  };
}
