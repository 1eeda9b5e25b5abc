import { z } from "zod";
import { book, cancel, freeSlots, isAt } from "../../domain/patient/appointments.js";
import { doctorWithId, findPortal } from "../../domain/patient/portal.js";
import { specialties, visitType } from "../../domain/patient/records.js";
import { refuse } from "../../domain/refusal.js";
import { dateOf, parseDate } from "../../domain/time.js";
import { appointmentView, doctorView, slotView } from "../../projections/patient.js";
import { offset } from "../paging.js";
import { filled, optional, portalTool } from "./tool.js";

const SLOTS_SHOWN = 40;

const DATE = "expected a real date, as YYYY-MM-DD";
const date = z
  .string()
  .overwrite((given) => parseDate(given) ?? given)
  .refine((given) => parseDate(given) !== undefined, DATE)
  .describe("YYYY-MM-DD.");
const optionalDate = optional
  .overwrite((given) => given && (parseDate(given) ?? given))
  .refine((given) => given === null || parseDate(given) !== undefined, DATE)
  .describe("YYYY-MM-DD.");

function onTheClock(given: string): string {
  const [, hour, minutes = "00", half] =
    /^(\d{1,2})(?::(\d\d))?(?::00)? ?(?:([ap])\.?m\.?)?$/.exec(given) ?? [];
  if (hour === undefined) return given;
  const full = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  return `${String(full).padStart(2, "0")}:${minutes}`;
}

const time = optional
  .overwrite((given) => given && onTheClock(given.toLowerCase()))
  .refine(
    (given) => given === null || /^(?:morning|afternoon|evening|(?:[01]\d|2[0-3]):[0-5]\d)$/.test(given),
    "expected HH:MM, morning, afternoon or evening",
  )
  .describe("HH:MM on the 24-hour clock, or morning, afternoon or evening.");

const specialty = z.enum(specialties).nullable().default(null);

export const appointmentTools = [
  portalTool({
    name: "appointments.list_doctors",
    description: "List the clinic's doctors, with their credentials, specialties and offices.",
    input: z.object({ specialty }),
    find: findPortal,
    view: ({ doctors }, args) => ({
      doctors: doctors
        .filter((doctor) => !args.specialty || doctor.specialty === args.specialty)
        .map(doctorView),
    }),
  }),
  portalTool({
    name: "appointments.get_available_appointments",
    description: `List free half-hour slots between two dates, the earliest first, ${SLOTS_SHOWN} at a time. The book is open for two weeks from today.`,
    input: z.object({ start_date: date, end_date: date, specialty, preferred_time: time, offset }),
    find: (state, { start_date, end_date }) =>
      end_date < start_date
        ? refuse("invalid_arguments", "end_date is before start_date.")
        : findPortal(state),
    view(portal, args) {
      const slots = freeSlots(portal).filter(
        (slot) =>
          args.start_date <= dateOf(slot.start) &&
          dateOf(slot.start) <= args.end_date &&
          isAt(slot, args.preferred_time) &&
          (!args.specialty || doctorWithId(portal, slot.doctor_id)?.specialty === args.specialty),
      );
      const end = args.offset + SLOTS_SHOWN;
      return {
        slots: slots.slice(args.offset, end).map((slot) => slotView(portal, slot)),
        total: slots.length,
        next_offset: end < slots.length ? end : null,
      };
    },
  }),
  portalTool({
    name: "appointments.schedule_appointment",
    description:
      "Book the earliest free slot that fits every argument given. If none fits, nothing is booked. To move an appointment, book the new one and cancel the old.",
    input: z.object({
      appointment_type: visitType,
      preferred_date: optionalDate,
      preferred_time: time,
      provider_name: optional.describe("A doctor's name, or PCP. Leave out for anyone in primary care."),
      reason: optional,
    }),
    find: findPortal,
    decide: book,
    view(portal) {
      const booked = portal.account.appointments.at(-1);
      return booked ? appointmentView(portal, booked) : {};
    },
  }),
  portalTool({
    name: "appointments.cancel_appointment",
    description: "Cancel one of the patient's appointments, and free its slot.",
    input: z.object({
      appointment_id: filled.describe("From list_appointments."),
      reason_for_cancellation: optional,
    }),
    find: findPortal,
    decide: cancel,
    view(portal, { appointment_id }) {
      const cancelled = portal.account.appointments.find(({ id }) => id === appointment_id);
      return cancelled ? appointmentView(portal, cancelled) : {};
    },
  }),
  portalTool({
    name: "appointments.list_appointments",
    description: "List the patient's appointments.",
    input: z.object({ status: z.enum(["scheduled", "cancelled", "all"]).default("all") }),
    find: findPortal,
    view: (portal, { status }) => ({
      appointments: portal.account.appointments
        .filter((held) => status === "all" || held.status === status)
        .map((held) => appointmentView(portal, held)),
    }),
  }),
];
