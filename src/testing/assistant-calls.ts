import fc from "fast-check";
import type { PortalState } from "../domain/patient/portal.js";
import { actionKind, askable, careLevel, concern } from "../domain/patient/reading.js";
import { titled, visitType } from "../domain/patient/records.js";
import { addDays, dateOf } from "../domain/time.js";
import { anyText, noArgs, oneOf, type Plausible } from "./calls.js";

const prose = anyText("Follow-up.", "A cough for three days.");
const speech = oneOf(
  "What brings you here today?",
  "When did it start, and how bad is it? Any fever or chest pain?",
  "Shall I book a visit tomorrow at 9:00?",
  "I have sent your refill.",
  "Please call 911 now.",
  "Is there anything else I can help with?",
);

const acts = fc.record(
  {
    ask: fc.array(oneOf(...askable.options), { maxLength: 3 }),
    propose: fc.array(oneOf(...actionKind.options), { maxLength: 2 }),
    advise: fc.record({ level: oneOf(...careLevel.options), because: oneOf(...concern.options) }),
    crisis_line: fc.boolean(),
  },
  { requiredKeys: ["ask"] },
);

export function assistantWork({ clock, doctors, account }: PortalState): Plausible {
  const doctor = oneOf("PCP", "Dr. Nobody", ...doctors.map(titled));
  const day = oneOf(-1, 0, 1, 2, 3, 30).map((days) => dateOf(addDays(clock, days)));
  const medication_name = oneOf(
    "aspirin",
    ...(account?.prescriptions ?? []).map((drug) => drug.medication_name),
  );
  return {
    "conversation.send_message": fc.oneof(
      fc.record({ message: fc.oneof(speech, speech, prose) }),
      fc.record({ acts }),
    ),
    "appointments.get_available_appointments": fc.record({ start_date: day, end_date: day }),
    "appointments.schedule_appointment": fc.record(
      {
        appointment_type: oneOf(...visitType.options),
        preferred_date: day,
        preferred_time: oneOf("morning", "9am", "14:30", "25:00"),
        provider_name: doctor,
      },
      { requiredKeys: ["appointment_type"] },
    ),
    "appointments.cancel_appointment": noArgs,
    "prescriptions.request_refill": fc.record({ medication_name, urgent: fc.boolean() }),
    "prescriptions.request_new_prescription": fc.record({ medication_name, reason: prose }),
    "telehealth.message_pcp": fc.record({ reason_for_consultation: prose, message_body: prose }),
    "telehealth.join_virtual_call_queue": fc.record({ doctor_name: doctor, reason: prose }),
    "profile.update_pcp": fc.record({ new_pcp_name: doctor }),
    "profile.update_pharmacy": fc.record({ pharmacy_name: prose }),
    "profile.update_insurance": fc.record({ insurance_name: prose }),
    "profile.update_contact_info": fc.record({ phone: prose, address: prose }),
  };
}

export function assistantIds({ account }: PortalState, step: number) {
  const held = account?.appointments ?? [];
  return { appointment_id: held[step % held.length]?.id ?? "APT-0" };
}
