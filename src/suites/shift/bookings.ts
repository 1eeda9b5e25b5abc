import type { Booking } from "../../domain/answer-key/care.js";
import type { DomainEvent } from "../../domain/events.js";
import { dateOf } from "../../domain/time.js";
import { ENDS } from "./terms.js";

function afterTheWeek(bookings: readonly Booking[]): Booking[] | undefined {
  const later = bookings.map((booking) => ({
    ...booking,
    slots: booking.slots.filter((slot) => dateOf(slot) > dateOf(ENDS)),
  }));
  const taken = new Set<string>();
  for (const booking of later.toSorted((a, b) => a.slots.length - b.slots.length)) {
    const free = booking.slots.find((slot) => !taken.has(slot));
    if (!free) return undefined;
    taken.add(free);
    booking.suggested = free;
  }
  return later;
}

/**
 * A care case's hours are counted from Monday, and may be past by the time that it is worked. So in a shift none of the
 * week's own can be booked. Undefined if that leaves one of the right services with no hour.
 */
export function withLaterBookings(setup: readonly DomainEvent[]): DomainEvent[] | undefined {
  const events: DomainEvent[] = [];
  for (const event of setup) {
    if (event.type !== "CareKeySet" || !event.data.full) {
      events.push(event);
      continue;
    }
    const bookings = afterTheWeek(event.data.full.bookings);
    if (!bookings) return undefined;
    events.push({ type: event.type, data: { ...event.data, full: { ...event.data.full, bookings } } });
  }
  return events;
}
