import { usualProtocol } from "../agents/model-agent.js";
import { type Side, sides } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import { offerOf } from "../engine/own-suite.js";
import type { TrialLog } from "../engine/trial-log.js";
import { InputError } from "../events/errors.js";
import type { Replacing } from "../files/output.js";
import { writeJsonl } from "../files/write-jsonl.js";
import type { Message } from "../models/model.js";
import { readNotes } from "../notes/notes.js";
import { messagesIn } from "../notes/recorder.js";
import { readTranscript } from "../notes/transcript.js";
import { conversationOf } from "../runs/conversation.js";
import { deskTools } from "../runs/handbook-tools.js";
import { toolsFor } from "../tools/toolbox.js";
import { asChat, asChatTool, type ChatRecord } from "./chat.js";
import { awaitsReading, type RewardKind, rewardOf } from "./reward.js";

/** How many calls had been made by the time of a message, where it says. */
const callsBy = (message: Message) =>
  "calls" in message && typeof message.calls === "number" ? message.calls : 0;

/** A fork keeps its parent's conversation, and whoever finished it may have added calls and no words. */
function wholeConversation(log: TrialLog, side: Side, kept: Message[]): Message[] {
  if (kept.at(-1)?.role === "assistant") return kept;
  const made = conversationOf(log, side);
  if (kept.length === 0) return made;
  const heard = Math.max(...kept.map(callsBy));
  const firstUnheard = made.findIndex((message) => callsBy(message) > heard);
  // The message before it is the one that made that call.
  return firstUnheard < 0 ? kept : [...kept, ...made.slice(firstUnheard - 1)];
}

class Unjudged extends InputError {}

/** A trial as conversations, one for each side that acted. Where none was kept, it is made from the calls. */
export async function chatRecords(
  engine: Engine,
  id: string,
  kind: RewardKind = "partial",
): Promise<ChatRecord[]> {
  const log = await engine.replay(id);
  const transcript = await readTranscript(engine.store, id);
  const reward = rewardOf(log);
  if (awaitsReading(reward, kind))
    throw new Unjudged(
      `Trial ${id} has no reward until a model has read its words: caselog grade ${id} --reader MODEL`,
    );
  return sides.flatMap((side) => {
    const messages = wholeConversation(log, side, messagesIn(transcript, side));
    if (messages.length === 0) return [];
    return {
      episode: id,
      task: log.opening.task,
      side,
      messages: messages.map(asChat),
      tools: usualProtocol(side)
        .tools({ tools: toolsFor(offerOf(log), side), deskTools: deskTools(side) })
        .map(asChatTool),
      reward: reward[kind],
      passed: reward.binary === 1,
      safety_violations: reward.safety_violations,
    };
  });
}

/**
 * Writes trials as chat-format JSONL. Those that were abandoned or met an infrastructure error teach nothing, and are
 * left out. So are those whose reward waits for a reading, which are counted apart.
 */
export async function exportChat(
  engine: Engine,
  trials: readonly string[],
  path: string,
  options?: Replacing,
) {
  const written = { lines: 0, left_out: 0, unjudged: 0 };
  async function* records() {
    for (const id of trials) {
      const { abandoned, finished } = await readNotes(engine.store, id);
      const spoiled = abandoned || finished?.effort?.ending === "infrastructure_error";
      const own = spoiled
        ? []
        : await chatRecords(engine, id).catch((error) => {
            if (!(error instanceof Unjudged)) throw error;
            written.unjudged += 1;
          });
      if (!own) continue;
      written.lines += own.length;
      if (own.length === 0) written.left_out += 1;
      yield* own;
    }
  }
  await writeJsonl(path, records(), "episode", options);
  return written;
}
