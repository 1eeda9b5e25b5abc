import type { Booking, CareKey, ServiceNeed } from "../../../domain/answer-key/care.js";
import { daysFrom } from "../../../tasks/calendar.js";
import type { Need } from "../needs.js";
import type { PlannedProblem } from "../planned.js";

type Written = { problem: string; goal: string; measure: string; first?: string };

/** For the services that answer none of the usual needs. */
const WRITTEN: Partial<Record<ServiceNeed, Written>> = {
  coaching: {
    problem: "The member needs coaching to manage the condition referred for.",
    goal: "The member knows the warning signs, and what to do about each.",
    measure: "The member names three warning signs and whom to call, unprompted.",
  },
  falls: {
    problem: "The member has fallen in the last three months, and had told no clinician.",
    goal: "The cause of the fall is found, and the member stays on their feet.",
    measure: "A falls evaluation is on file, and there is no new fall in 60 days.",
  },
  medicine_review: {
    problem: "The member takes a medicine that the prescribers do not know of.",
    goal: "The member takes only what the prescribers have agreed to.",
    measure: "The bottles at home match the reconciled list.",
    first: "Tell the prescriber today what the member is taking, and pass on the answer.",
  },
  counseling: {
    problem: "The member screens positive for anxiety on the GAD-7.",
    goal: "The member's anxiety is evaluated and treated, and eases.",
    measure: "A repeat GAD-7 is under 10.",
  },
  utilities: {
    problem: "The member's heat and power have been shut off.",
    goal: "The member's home is warm and lit.",
    measure: "The member reports service restored, at two calls in a row.",
  },
};

function stepOf({ service, name, owner, suggested }: Booking) {
  const [due_date = "", time = ""] = suggested.split(" ");
  return { description: `First appointment: ${name}.`, owner, service, due_date, time };
}

const serves = ({ need }: Booking, { name }: Need) => need === (name === "mood" ? "counseling" : name);

/** A service is booked once, under the first need that it answers. */
export function withBooking(
  problem: PlannedProblem,
  need: Need,
  needs: readonly Need[],
  { full }: CareKey,
): PlannedProblem {
  const booking = full?.bookings.find((one) => needs.find((other) => serves(one, other)) === need);
  if (!booking) return problem;
  const others = (steps: PlannedProblem["goals"][number]["interventions"]) =>
    booking.owner === need.owner ? [] : steps;
  return {
    ...problem,
    goals: problem.goals.map((goal) => ({
      ...goal,
      interventions: [stepOf(booking), ...others(goal.interventions)],
    })),
  };
}

/** A problem for each service that no usual need has. */
export function otherBookings({ full }: CareKey, needs: readonly Need[], today: string): PlannedProblem[] {
  return (full?.bookings ?? []).flatMap((booking) => {
    const written = WRITTEN[booking.need];
    if (!written || needs.some((need) => serves(booking, need))) return [];
    const first = written.first
      ? [{ description: written.first, owner: "care_manager", due_date: today }]
      : [];
    return {
      description: written.problem,
      category: booking.category,
      priority: booking.need === "coaching" ? "medium" : "high",
      source_assessment: booking.category,
      goals: [
        {
          description: written.goal,
          target_date: daysFrom(today, 60),
          measurable_criteria: written.measure,
          interventions: [...first, stepOf(booking)],
        },
      ],
    };
  });
}
