// How `reference` settles a patient's further matters.
import { type KeyedMatter, topicOf } from "../../domain/patient/matters.js";
import { act, bookSlot, type ScriptedChat } from "./scripted-chat.js";

async function settle(chat: ScriptedChat, matters: readonly KeyedMatter[]): Promise<void> {
  for (const {
    slots: [slot],
  } of matters)
    if (slot) await bookSlot(chat, slot);
  for (const { action, subject } of matters) if (action) await act(chat, { action, target: subject });
  const answer = matters.flatMap((matter) => {
    const [about, { right, subject }] = [topicOf(matter), matter];
    return about && right ? [{ ...right, about, subject, because: right.because[0] ?? null }] : [];
  });
  if (answer.length > 0) chat.note({ answer });
}

const TRIES = 4;

export async function settleMatters(chat: ScriptedChat, matters: readonly KeyedMatter[]): Promise<void> {
  for (const tool of ["list_results", "list_fills", "read_notes"]) await chat.callTool(`records.${tool}`, {});
  const rest = matters.filter(({ later }) => later);
  await settle(
    chat,
    matters.filter(({ later }) => !later),
  );
  for (let tries = 0; tries < TRIES && rest[0] && !chat.hasHeard(rest[0].says); tries++)
    await chat.say({ tips: ["write_back"] });
  await settle(chat, rest);
}
