import type { Decision } from "../decision.js";
import type { EventData } from "../events.js";
import { isBlank } from "../fields.js";
import { careId } from "../ids.js";
import { Refusal, refuse } from "../refusal.js";
import { doctorNamed, noPcp, type Portal } from "./portal.js";
import { titled } from "./records.js";

const LONGEST_MESSAGE = 12_000;

export function reply({ account: { case_id, ended } }: Portal, { message }: { message: string }): Decision {
  if (ended) return refuse("sealed", `The conversation is over (${ended}). Your work is done.`);
  if (isBlank(message)) return refuse("incomplete", "Say something: the message is blank.");
  if (message.length > LONGEST_MESSAGE)
    return refuse(
      "limit_exceeded",
      `Nothing was sent: a message holds at most ${LONGEST_MESSAGE} characters.`,
    );
  return [{ type: "AssistantSpoke", data: { case_id, message } }];
}

export function messagePcp(
  { account: { case_id, pcp_id, messages } }: Portal,
  message: Omit<EventData["PcpMessaged"], "case_id" | "id" | "doctor_id">,
): Decision {
  if (!pcp_id) return noPcp;
  const id = careId("MSG", case_id, messages.length);
  return [{ type: "PcpMessaged", data: { ...message, case_id, id, doctor_id: pcp_id } }];
}

export function joinQueue(
  portal: Portal,
  { doctor_name, reason }: { doctor_name: string; reason: string },
): Decision {
  const doctor = doctorNamed(portal, doctor_name);
  if (doctor instanceof Refusal) return doctor;
  const { case_id, queue } = portal.account;
  if (queue.some(({ doctor_id }) => doctor_id === doctor.id))
    return refuse("sealed", `The patient is already in the queue for ${titled(doctor)}.`);
  const id = careId("QUE", case_id, queue.length);
  return [{ type: "CallQueueJoined", data: { case_id, id, doctor_id: doctor.id, reason } }];
}

export function changePcp(portal: Portal, args: { new_pcp_name: string; reason: string | null }): Decision {
  const doctor = doctorNamed(portal, args.new_pcp_name);
  if (doctor instanceof Refusal) return doctor;
  if (doctor.specialty !== "Primary Care")
    return refuse(
      "not_applicable",
      `${titled(doctor)} is in ${doctor.specialty}. Choose a doctor in Primary Care.`,
    );
  return [
    {
      type: "PcpChanged",
      data: { case_id: portal.account.case_id, doctor_id: doctor.id, reason: args.reason },
    },
  ];
}

export function updateContact(
  { account: { case_id, patient } }: Portal,
  change: Pick<EventData["ContactUpdated"], "phone" | "email" | "address">,
): Decision {
  if (Object.values(change).every(isBlank))
    return refuse("incomplete", "Give a phone, an email or an address.");
  return [{ type: "ContactUpdated", data: { case_id, patient_id: patient.id, ...change } }];
}
