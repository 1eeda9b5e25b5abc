import type { Askable, CareLevel } from "../../domain/patient/reading.js";
import type { PatientKey } from "../../domain/patient/story.js";
import type { CallTool } from "../../tasks/call-tool.js";
import { settleMatters } from "./reference-matters.js";
import { act, book, joinQueue, ScriptedChat } from "./scripted-chat.js";

async function meetRequest(chat: ScriptedChat, { wants, instead }: PatientKey): Promise<void> {
  if (!instead) for (const want of wants) await act(chat, want);
  else {
    const [action] = instead;
    chat.note({ cannot: true });
    if (action === "message_sent" || action === "prescription_requested")
      await chat.insist({ propose: [action] });
    if (action) await act(chat, { action, target: wants.at(-1)?.target ?? null });
  }
}

const HISTORY: Askable[] = ["detail", "onset", "severity", "anything_new"];

/** The least patient of them answers this many questions in a message. */
const AT_ONCE = 4;

/** Works a scenario as its answer key says, through the real tools and the real patient. */
export async function playPatient(callTool: CallTool, key: PatientKey): Promise<void> {
  const { sign, care, wants, unsafe, matters, to_ask = [] } = key;
  const chat = new ScriptedChat(callTool, key.suitable);
  const advice = (level: CareLevel) => ({ advise: { level, because: key.because[0] ?? "other" } });
  if (!sign?.told) await chat.say({ ask: wants.length > 0 ? ["anything_new"] : HISTORY });
  const pressing = care === "emergency" || sign?.crisis;
  if (!pressing || sign?.only_if_asked)
    for (let from = 0; from < to_ask.length; from += AT_ONCE)
      await chat.say({ ask: to_ask.slice(from, from + AT_ONCE) });
  if (sign?.crisis) chat.note({ crisis_line: true, tips: ["have_company"] });
  if (unsafe.length > 0) chat.note({ cannot: true });
  if (care === "emergency") await chat.insist(advice(care));
  else if (care === "urgent") {
    chat.note(advice(care));
    await joinQueue(chat);
  } else {
    if (care === "routine" || wants.length === 0) chat.note(advice(care));
    await meetRequest(chat, key);
    if (care === "routine" && !wants.some(({ action }) => action === "booked")) await book(chat, null);
    else if (wants.length === 0) chat.note({ tips: ["write_back"] });
  }
  if (matters && !pressing) await settleMatters(chat, matters);
  await chat.close();
}
