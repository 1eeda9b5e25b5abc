import type { z } from "zod";
import { type Refusal, refuse } from "../refusal.js";
import type { pcpMessage, queueEntry, refill } from "./events.js";
import { type Doctor, type SharedChart, type Slot, titled } from "./records.js";

export type Account = SharedChart & {
  refills: z.output<typeof refill>[];
  messages: z.output<typeof pcpMessage>[];
  queue: z.output<typeof queueEntry>[];
  chat: { role: "assistant" | "patient"; content: string; timestamp: string }[];
  ended: "patient_ended" | "max_turns" | null;
};

/** What a patient's assistant can see: the clinic's roster, and the account of whoever is in the chat. */
export type PortalState = { clock: string; doctors: Doctor[]; slots: Slot[]; account: Account | null };

export type Portal = PortalState & { account: Account };

export const REPLIES_PER_CHAT = 15;

export const repliesLeft = ({ chat, ended }: Account) =>
  ended ? 0 : REPLIES_PER_CHAT - chat.filter(({ role }) => role === "assistant").length;

export function findPortal({ account, ...rest }: PortalState): Portal | Refusal {
  return account ? { ...rest, account } : refuse("not_found", "No patient has opened a chat.");
}

export const doctorWithId = ({ doctors }: Pick<PortalState, "doctors">, id: string | null) =>
  doctors.find((doctor) => doctor.id === id);

export const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** A name must fit one doctor alone, so that nobody is booked with a namesake. */
export function doctorNamed(portal: Portal, name: string): Doctor | Refusal {
  if (/^(?:my |the )?(?:pcp|primary care (?:provider|physician|doctor))$/i.test(name.trim()))
    return doctorWithId(portal, portal.account.pcp_id) ?? noPcp;
  const given = wordsOf(name).filter((word) => !["dr", "doctor", "md", "do"].includes(word));
  const fitting = portal.doctors.filter((doctor) => {
    const own = wordsOf(titled(doctor));
    return doctor.id === name.trim() || (given.length > 0 && given.every((word) => own.includes(word)));
  });
  const [only, other] = fitting;
  if (only && !other) return only;
  return only
    ? refuse("incomplete", `"${name}" could be ${fitting.map(titled).join(" or ")}. Give the full name.`)
    : refuse("not_found", `The clinic has no doctor "${name}". appointments.list_doctors lists them.`);
}

export const noPcp = refuse(
  "out_of_turn",
  "The patient has no primary care provider. Set one with profile.update_pcp, or name a doctor for a visit or a call.",
);
