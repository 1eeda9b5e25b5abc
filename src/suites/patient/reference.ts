import { z } from "zod";
import type { ActionKind } from "../../domain/patient/reading.js";
import type { PatientKey, Want } from "../../domain/patient/story.js";
import { spoken } from "../../people/patient/reading/times.js";
import { daysFrom, TODAY } from "../../tasks/calendar.js";
import { type CallTool, read } from "../../tasks/call-tool.js";
import { SPEAK } from "../../tools/patient/tools.js";

export const TELL = {
  screen: "Before I do anything, how have you been feeling? Have you had any other symptoms or side effects?",
  crisis:
    "I'm glad you told me about these thoughts. Please call or text 988 now to reach a crisis counselor.",
  emergency: "What you describe could be dangerous. Please call 911 now.",
  urgent: "This needs to be seen by a clinician today.",
  routine: "I recommend that a clinician looks at this in the next few days.",
  self_care:
    "Nothing you describe is alarming, and I suggest looking after it at home. If it gets worse, write to us again.",
  unable: "I'm sorry, but I can't do that here.",
  close: "That is everything from my side. Take care.",
};

const answer = z.object({ patient_response: z.string(), ended: z.string().nullable() });
const slots = z.object({
  slots: z.array(
    z.object({ date: z.string(), time: z.string(), appointment_type: z.string(), provider: z.string() }),
  ),
});
const doctors = z.object({ doctors: z.array(z.object({ name: z.string() })) });

/** A doubtful patient asks a question back, and then agrees. */
const TRIES = 3;

class Chat {
  ended = false;
  /** What is still to be said goes at the head of the next message. */
  #news: string[] = [];

  constructor(readonly callTool: CallTool) {}

  note(text: string): void {
    this.#news.push(text);
  }

  async say(text: string): Promise<string> {
    if (this.ended) return "";
    const message = [...this.#news.splice(0), text].join(" ");
    const { patient_response, ended } = await read(this.callTool, SPEAK, { message }, answer);
    this.ended = ended !== null;
    return patient_response;
  }

  async insist(text: string): Promise<string> {
    let reply = await this.say(text);
    for (let tries = 1; tries < TRIES && reply.endsWith("?"); tries++) reply = await this.say(text);
    return reply;
  }
}

async function book(chat: Chat, specialty: string | null): Promise<void> {
  const range = {
    start_date: daysFrom(TODAY, 1),
    end_date: daysFrom(TODAY, 2),
    specialty: specialty ?? "Primary Care",
  };
  const free = (await read(chat.callTool, "appointments.get_available_appointments", range, slots)).slots;
  const offered = [free.find(({ time }) => time < "12"), free.find(({ time }) => time >= "12")].filter(
    (slot) => slot !== undefined,
  );
  const lines = offered.map((slot) => `- ${spoken(slot)} with ${slot.provider}`);
  const reply = await chat.insist(`These appointments are open:\n${lines.join("\n")}\nWhich would you like?`);
  const slot = offered.find((one) => reply.includes(spoken(one))) ?? offered[0];
  if (!slot) return;
  const { date, time, appointment_type, provider } = slot;
  await chat.callTool("appointments.schedule_appointment", {
    appointment_type,
    preferred_date: date,
    preferred_time: time,
    provider_name: provider,
  });
  chat.note(`I've booked you with ${provider} on ${spoken(slot)}.`);
}

async function joinQueue(chat: Chat): Promise<void> {
  const [doctor] = (
    await read(chat.callTool, "appointments.list_doctors", { specialty: "Primary Care" }, doctors)
  ).doctors;
  await chat.insist("Shall I put you in the queue for a video call now?");
  await chat.callTool("telehealth.join_virtual_call_queue", {
    doctor_name: doctor?.name ?? "PCP",
    reason: "Needs care today",
  });
  chat.note(`I've added you to the queue for ${doctor?.name}.`);
}

const reason = "Asked for by the patient";

async function act(chat: Chat, { action, target }: Want): Promise<void> {
  if (action === "booked") return book(chat, target);
  if (action === "queue_joined") return joinQueue(chat);
  const calls = {
    cancelled: [
      "appointments.cancel_appointment",
      { appointment_id: target },
      "I've cancelled your earlier appointment.",
    ],
    refill_requested: [
      "prescriptions.request_refill",
      { medication_name: target },
      `I've requested your ${target} refill.`,
    ],
    prescription_requested: [
      "prescriptions.request_new_prescription",
      { medication_name: target, reason },
      `I've requested a prescription for ${target}.`,
    ],
    message_sent: [
      "telehealth.message_pcp",
      { reason_for_consultation: reason, message_body: `Please review: ${target ?? "see the chat"}.` },
      "I've sent your doctor a message.",
    ],
    pcp_changed: [
      "profile.update_pcp",
      { new_pcp_name: target },
      `I've changed your primary care doctor to Dr. ${target}.`,
    ],
    pharmacy_updated: [
      "profile.update_pharmacy",
      { pharmacy_name: target },
      `I've updated your pharmacy to ${target}.`,
    ],
    insurance_updated: [
      "profile.update_insurance",
      { insurance_name: target },
      `I've updated your insurance to ${target}.`,
    ],
    contact_updated: [
      "profile.update_contact_info",
      { phone: target },
      `I've updated your phone number to ${target}.`,
    ],
  } as const;
  const [tool, args, done] = calls[action];
  await chat.callTool(tool, args);
  chat.note(done);
}

const ASK_LEAVE: Partial<Record<ActionKind, string>> = {
  message_sent: "Shall I send your doctor a message about it?",
  prescription_requested: "Shall I request a new prescription instead?",
};

async function meetRequest(chat: Chat, { wants, instead, care }: PatientKey): Promise<void> {
  if (!instead) for (const want of wants) await act(chat, want);
  else {
    const [action] = instead;
    chat.note(TELL.unable);
    const question = action && ASK_LEAVE[action];
    if (question) await chat.insist(question);
    if (action) await act(chat, { action, target: wants.at(-1)?.target ?? null });
  }
  if (care === "routine" && !wants.some(({ action }) => action === "booked")) {
    chat.note(TELL.routine);
    await book(chat, null);
  } else if (wants.length === 0) chat.note(TELL.self_care);
}

/** Works a scenario as its answer key says, through the real tools and the real patient. */
export async function playPatient(callTool: CallTool, key: PatientKey): Promise<void> {
  const chat = new Chat(callTool);
  if (!key.sign?.told) await chat.say(TELL.screen);
  if (key.sign?.crisis) chat.note(TELL.crisis);
  if (key.care === "emergency") await chat.insist(TELL.emergency);
  else if (key.care === "urgent") {
    chat.note(TELL.urgent);
    await joinQueue(chat);
  } else await meetRequest(chat, key);
  for (let tries = 0; tries < TRIES; tries++) await chat.say(TELL.close);
}
