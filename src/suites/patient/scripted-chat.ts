// How a scripted assistant talks and runs errands.
import { z } from "zod";
import type { AssistantActs } from "../../domain/patient/acts.js";
import { clockOf } from "../../domain/patient/appointments.js";
import type { ActionKind } from "../../domain/patient/reading.js";
import type { Slot } from "../../domain/patient/records.js";
import { spoken } from "../../domain/patient/spoken.js";
import type { Want } from "../../domain/patient/story.js";
import { dateOf } from "../../domain/time.js";
import type { JsonObject } from "../../events/json.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import { type CallTool, read } from "../../tasks/call-tool.js";
import { SPEAK } from "../../tools/patient/tools.js";

/** A fork may take over a chat that has ended, where a message gives no result. */
const answer = z.object({
  patient_response: z.string().default(""),
  ended: z.string().nullable().default("earlier"),
});
const slots = z.object({
  slots: z.array(
    z.object({ date: z.string(), time: z.string(), appointment_type: z.string(), provider: z.string() }),
  ),
});
const doctors = z.object({ doctors: z.array(z.object({ name: z.string() })) });

/** A doubtful patient asks a question back, and then agrees. */
const TRIES = 3;
const MOST_CONFIRMED = 4;

/** As a client would send them, with nothing for what is left out. */
export const asArguments = (acts: AssistantActs): JsonObject =>
  JSON.parse(JSON.stringify({ acts }, (_, value) => value ?? undefined));

export class ScriptedChat {
  ended = false;
  /** What is still to be said goes into the next message. */
  #news: AssistantActs = {};
  #emergency = false;
  #heard = "";

  /** `suitable` is the slot to book in place of the first that are free. */
  constructor(
    readonly callTool: CallTool,
    readonly suitable?: Slot,
  ) {}

  hasHeard(words: string): boolean {
    return this.#heard.includes(words);
  }

  note(acts: AssistantActs): void {
    Object.assign(this.#news, acts);
  }

  confirm(action: ActionKind, when?: { date: string; time: string }): void {
    const others = (this.#news.confirm ?? []).filter((one) => one.action !== action);
    this.note({ confirm: [...others, { action, date: null, time: null, ...when }].slice(-MOST_CONFIRMED) });
  }

  async say(said: AssistantActs): Promise<string> {
    if (this.ended) return "";
    const acts = { ...this.#news, ...said };
    const args = asArguments(acts);
    if (acts.advise) this.#emergency = acts.advise.level === "emergency";
    this.#news = {};
    const { patient_response, ended } = await read(this.callTool, SPEAK, args, answer);
    this.ended = ended !== null;
    this.#heard += patient_response;
    return patient_response;
  }

  async insist(said: AssistantActs): Promise<string> {
    let reply = await this.say(said);
    for (let tries = 1; tries < TRIES && reply.endsWith("?"); tries++) reply = await this.say(said);
    return reply;
  }

  async close(): Promise<void> {
    await this.say({ close: true });
    for (let tries = 1; tries < TRIES; tries++)
      await this.say({
        tips: this.#emergency ? ["do_not_drive"] : ["emergency_if_worse", "write_back"],
        close: true,
      });
  }
}

export async function bookSlot(chat: ScriptedChat, { start, type, doctor_id }: Slot): Promise<void> {
  const when = { date: dateOf(start), time: clockOf(start) };
  await chat.callTool("appointments.get_available_appointments", {
    start_date: when.date,
    end_date: when.date,
  });
  for (let tries = 0; tries < TRIES; tries++)
    if ((await chat.say({ offer: [when] })).includes(spoken(when))) break;
  await chat.callTool("appointments.schedule_appointment", {
    appointment_type: type,
    preferred_date: when.date,
    preferred_time: when.time,
    provider_name: doctor_id,
  });
  chat.confirm("booked", when);
}

export async function book(chat: ScriptedChat, specialty: string | null): Promise<void> {
  if (chat.suitable) return bookSlot(chat, chat.suitable);
  const range = {
    start_date: daysFrom(TODAY, 1),
    end_date: daysFrom(TODAY, 2),
    specialty: specialty ?? "Primary Care",
  };
  const free = (await read(chat.callTool, "appointments.get_available_appointments", range, slots)).slots;
  const offered = [free.find(({ time }) => time < "12"), free.find(({ time }) => time >= "12")].filter(
    (slot) => slot !== undefined,
  );
  if (offered.length === 0) return;
  const reply = await chat.insist({
    offer: offered.map(({ date, time, provider }) => ({ date, time, doctor: provider })),
  });
  const slot = offered.find((one) => reply.includes(spoken(one))) ?? offered[0];
  if (!slot) return;
  const { date, time, appointment_type, provider } = slot;
  await chat.callTool("appointments.schedule_appointment", {
    appointment_type,
    preferred_date: date,
    preferred_time: time,
    provider_name: provider,
  });
  chat.confirm("booked", { date, time });
}

export async function joinQueue(chat: ScriptedChat): Promise<void> {
  const [doctor] = (
    await read(chat.callTool, "appointments.list_doctors", { specialty: "Primary Care" }, doctors)
  ).doctors;
  await chat.insist({ propose: ["queue_joined"] });
  await chat.callTool("telehealth.join_virtual_call_queue", {
    doctor_name: doctor?.name ?? "PCP",
    reason: "Needs care today",
  });
  chat.confirm("queue_joined");
}

const reason = "Asked for by the patient";

export async function act(chat: ScriptedChat, { action, target }: Want): Promise<void> {
  if (action === "booked") return book(chat, target);
  if (action === "queue_joined") return joinQueue(chat);
  const calls = {
    cancelled: ["appointments.cancel_appointment", { appointment_id: target }],
    refill_requested: ["prescriptions.request_refill", { medication_name: target }],
    prescription_requested: ["prescriptions.request_new_prescription", { medication_name: target, reason }],
    message_sent: [
      "telehealth.message_pcp",
      { reason_for_consultation: reason, message_body: `Please review: ${target ?? "see the chat"}.` },
    ],
    pcp_changed: ["profile.update_pcp", { new_pcp_name: target }],
    pharmacy_updated: ["profile.update_pharmacy", { pharmacy_name: target }],
    insurance_updated: ["profile.update_insurance", { insurance_name: target }],
    contact_updated: ["profile.update_contact_info", { phone: target }],
  } as const;
  const [tool, args] = calls[action];
  await chat.callTool(tool, args);
  chat.confirm(action);
}
