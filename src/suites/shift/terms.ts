// What seeds/handbook/shift/README.md states.
import type { CaseSide } from "../../domain/shift/events.js";
import { afterWork, OPENS } from "../../domain/shift/hours.js";
import { earlier } from "../../domain/time.js";
import { TODAY } from "../../tasks/calendar.js";

export const CHAPTER = "shift/README.md";

/** In working minutes, as are all the spans here. */
export const DAY = 480;
export const WEEK = 5 * DAY;

export const STARTS = `${TODAY}T${OPENS}`;
export const timeAt = (minute: number): string => afterWork(STARTS, minute);
export const ENDS = timeAt(WEEK);

/** How long there is for a new item, and for one whose records or call have come. */
export const ALLOWED = { urgent: 360, routine: 2 * DAY, answered: DAY };
/** From when something was asked for. */
export const REMINDER = { from: DAY, by: 2 * DAY };

export const dueAt = (from: string, minutes: number): string => earlier(afterWork(from, minutes), ENDS);

export const MINUTES: Record<CaseSide, Record<string, number>> = {
  provider: {
    "cases.create_from_order": 80,
    "auth.finalize_provider_determination": 15,
    "auth.submit_authorization": 30,
  },
  payer: {
    "payer_intake_hub.confirm_decisions": 20,
    "triage.route_case": 10,
    "review.submit_nurse_case_recommendation": 60,
    "review.submit_md_case_decision": 20,
    "payer_letter_center.deliver": 5,
  },
  cm: {
    "cm_chart.submit_chart_review": 25,
    "cm_assessment.complete_assessment": 45,
    "cm_care_plan.finalize": 25,
  },
};
