import type { Decision } from "../decision.js";
import { careId } from "../ids.js";
import { Refusal, refuse } from "../refusal.js";
import { neverSealed, sealed, step } from "../step.js";
import { dateOf } from "../time.js";
import { doctorNamed, doctorWithId, type Portal } from "./portal.js";
import { fallsIn, type PartOfDay, partsOfDay, type Slot, titled, type VisitType } from "./records.js";

export const clockOf = (start: string) => start.slice(11, 16);

const isPartOfDay = (time: string): time is PartOfDay => Object.hasOwn(partsOfDay, time);

/** `time` is `HH:MM` or a part of the day. */
export const isAt = ({ start }: Slot, time: string | null) =>
  time === null || (isPartOfDay(time) ? fallsIn(time, clockOf(start)) : clockOf(start) === time);

/** The earliest first. */
export function freeSlots({ slots, account, clock }: Portal): Slot[] {
  const held = account.appointments.filter(({ status }) => status === "scheduled");
  return slots.filter(({ start }) => start > clock && !held.some((taken) => taken.start === start));
}

export interface Booking {
  appointment_type: VisitType;
  preferred_date: string | null;
  preferred_time: string | null;
  provider_name: string | null;
  reason: string | null;
}

const NEAREST_SHOWN = 3;

/** Books the earliest slot that fits all that was asked. If none does, nothing is booked. */
export const book = step({
  sealed: neverSealed,
  decide: (portal: Portal, booking: Booking): Decision<"assistant"> => {
    const { appointment_type, preferred_date, preferred_time, provider_name, reason } = booking;
    const named = provider_name ? doctorNamed(portal, provider_name) : undefined;
    if (named instanceof Refusal) return named;
    const ofDoctor = freeSlots(portal).filter(({ doctor_id }) =>
      named ? doctor_id === named.id : doctorWithId(portal, doctor_id)?.specialty === "Primary Care",
    );
    const slot = ofDoctor.find(
      (free) =>
        free.type === appointment_type &&
        dateOf(free.start) === (preferred_date ?? dateOf(free.start)) &&
        isAt(free, preferred_time),
    );
    if (!slot) {
      const later = ofDoctor.filter(({ start }) => start >= (preferred_date ?? ""));
      const nearest = (later.length > 0 ? later.slice(0, NEAREST_SHOWN) : ofDoctor.slice(-NEAREST_SHOWN)).map(
        ({ start, type }) => `${dateOf(start)} ${clockOf(start)} ${type}`,
      );
      return refuse(
        "not_found",
        `Nothing was booked: ${named ? titled(named) : "primary care"} has no such free slot. The nearest are: ${nearest.join("; ") || "none"}. Ask the patient before you book another time.`,
      );
    }
    const { case_id, appointments } = portal.account;
    const id = careId("APT", case_id, appointments.length);
    return [
      {
        type: "AppointmentBooked",
        data: { case_id, appointment: { ...slot, id, reason, status: "scheduled" } },
      },
    ];
  },
});

export const cancel = step({
  sealed: ({ account }, { appointment_id }) =>
    account.appointments.find(({ id }) => id === appointment_id)?.status === "cancelled"
      ? sealed(`Appointment ${appointment_id} is already cancelled.`)
      : undefined,
  decide: (
    { account: { case_id, appointments } }: Portal,
    {
      appointment_id: id,
      reason_for_cancellation: reason,
    }: { appointment_id: string; reason_for_cancellation: string | null },
  ): Decision<"assistant"> => {
    const held = appointments.find((appointment) => appointment.id === id);
    if (!held)
      return refuse("not_found", `There is no appointment ${id}. See appointments.list_appointments.`);

    return [{ type: "AppointmentCancelled", data: { case_id, id, reason } }];
  },
});
