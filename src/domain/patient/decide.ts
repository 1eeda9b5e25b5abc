import type { Decision } from "../decision.js";
import type { EventData } from "../events.js";
import { isBlank } from "../fields.js";
import { careId } from "../ids.js";
import { Refusal, refuse } from "../refusal.js";
import { neverSealed, sealed, step } from "../step.js";
import { messageOf, type Speech } from "./message.js";
import { doctorNamed, noPcp, type Portal } from "./portal.js";
import { titled } from "./records.js";

export const reply = step({
  sealed: ({ account: { ended } }) =>
    ended ? sealed(`The conversation is over (${ended}). Your work is done.`) : undefined,
  decide: ({ account: { case_id } }: Portal, speech: Speech): Decision<"assistant"> => {
    const said = messageOf(speech);
    return said instanceof Refusal ? said : [{ type: "AssistantSpoke", data: { case_id, ...said } }];
  },
});

type MessageToPcp = Omit<EventData["PcpMessaged"], "case_id" | "id" | "doctor_id" | "reason" | "body"> & {
  reason_for_consultation: EventData["PcpMessaged"]["reason"];
  message_body: string;
};

export const messagePcp = step({
  sealed: neverSealed,
  decide: (
    { account: { case_id, pcp_id, messages } }: Portal,
    { reason_for_consultation: reason, message_body: body, ...rest }: MessageToPcp,
  ): Decision<"assistant"> => {
    if (!pcp_id) return noPcp;
    const id = careId("MSG", case_id, messages.length);
    return [{ type: "PcpMessaged", data: { ...rest, reason, body, case_id, id, doctor_id: pcp_id } }];
  },
});

export const joinQueue = step({
  sealed: (portal, { doctor_name }) => {
    const doctor = doctorNamed(portal, doctor_name);
    return !(doctor instanceof Refusal) &&
      portal.account.queue.some(({ doctor_id }) => doctor_id === doctor.id)
      ? sealed(`The patient is already in the queue for ${titled(doctor)}.`)
      : undefined;
  },
  decide: (
    portal: Portal,
    { doctor_name, reason }: { doctor_name: string; reason: string },
  ): Decision<"assistant"> => {
    const doctor = doctorNamed(portal, doctor_name);
    if (doctor instanceof Refusal) return doctor;
    const { case_id, queue } = portal.account;

    const id = careId("QUE", case_id, queue.length);
    return [{ type: "CallQueueJoined", data: { case_id, id, doctor_id: doctor.id, reason } }];
  },
});

export const changePcp = step({
  sealed: neverSealed,
  decide: (portal: Portal, args: { new_pcp_name: string; reason: string | null }): Decision<"assistant"> => {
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
  },
});

export const updateContact = step({
  sealed: neverSealed,
  decide: (
    { account: { case_id, patient } }: Portal,
    change: Pick<EventData["ContactUpdated"], "phone" | "email" | "address">,
  ): Decision<"assistant"> => {
    if (Object.values(change).every(isBlank))
      return refuse("incomplete", "Give a phone, an email or an address.");
    return [{ type: "ContactUpdated", data: { case_id, patient_id: patient.id, ...change } }];
  },
});

export const updatePharmacy = step({
  sealed: neverSealed,
  decide: (
    { account: { case_id } }: Portal,
    args: { pharmacy_name: string; pharmacy_address: string | null; pharmacy_phone: string | null },
  ): Decision<"assistant"> => {
    const pharmacy = { name: args.pharmacy_name, address: args.pharmacy_address, phone: args.pharmacy_phone };
    return [{ type: "PharmacyUpdated", data: { case_id, pharmacy } }];
  },
});

export const updateInsurance = step({
  sealed: neverSealed,
  decide: (
    { account: { case_id, patient } }: Portal,
    { insurance_name: name, plan_type }: { insurance_name: string; plan_type: string | null },
  ): Decision<"assistant"> => {
    return [{ type: "InsuranceUpdated", data: { case_id, patient_id: patient.id, name, plan_type } }];
  },
});
