import type { Booking } from "../../../domain/answer-key/care.js";
import type { PlanBody } from "../../../domain/care-plan/events.js";
import { lookup } from "../../../events/json.js";
import type { Faults } from "../../../graders/verdict.js";
import { slotAt } from "../full/bookings.js";

const HOUR = /^(\d{1,2})(?::00){0,2} ?(?:([ap])\.?m\.?)?$/i;

function slotOf(date: string | null, time: string): string {
  const [, hour, half] = HOUR.exec(time.trim()) ?? [];
  if (!hour) return `${date} ${time}`.trim();
  return slotAt(
    String(date),
    half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour),
  );
}

function bookedIn({ problems }: PlanBody) {
  return problems.flatMap(({ category, goals }) =>
    goals
      .flatMap(({ interventions }) => interventions)
      .flatMap(({ service = "", owner, due_date, time = "" }) =>
        service.trim()
          ? { service: service.trim().toUpperCase(), category, owner, slot: slotOf(due_date, time) }
          : [],
      ),
  );
}

export function serviceFaults(plan: PlanBody, bookings: readonly Booking[]): Faults {
  const booked = bookedIn(plan);
  const missing = bookings.map(({ need, service, category, owner, passed_over }) => {
    const found = booked.filter((step) => step.service === service);
    const reasons = Object.entries(passed_over).map(([code, why]) => `${code}: ${why}`);
    if (found.length === 0)
      return `For ${need}, ${service} is not booked${reasons.length > 0 ? ` (${reasons.join("; ")})` : ""}.`;
    if (!found.some((step) => step.category === category))
      return `${service} is not under a ${category} problem.`;
    return !found.some((step) => step.owner === owner) && `${service} is not the ${owner}'s.`;
  });
  const extra = booked
    .filter(({ service }) => !bookings.some((booking) => booking.service === service))
    .map(({ service }) => {
      const why = bookings.map(({ passed_over }) => lookup(passed_over, service)).find(Boolean);
      return `${service} is booked, and ${why ?? "it is not this member's service for any need"}.`;
    });
  return [...missing, ...extra];
}

/** Of the right services only, so that a wrong one is a single fault. */
export function timeFaults(plan: PlanBody, bookings: readonly Booking[]): Faults {
  const booked = bookedIn(plan).flatMap((step) => {
    const booking = bookings.find(({ service }) => service === step.service);
    return booking ? { ...step, slots: booking.slots } : [];
  });
  if (booked.length === 0) return ["No right service is booked."];
  const canBeApart = new Set(bookings.map(({ suggested }) => suggested)).size === bookings.length;
  return booked.map(({ service, slot, slots }, index) => {
    if (!slots.includes(slot))
      return `${service} is booked for ${slot}, which is not an hour that it and the member both have, such as ${slots[0]}.`;
    const clash = booked.slice(0, index).find((other) => other.slot === slot && other.service !== service);
    return canBeApart && clash && `${clash.service} and ${service} are both at ${slot}.`;
  });
}
