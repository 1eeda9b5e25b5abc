import { toolCalling } from "../../agents/protocol.js";
import { sides } from "../../domain/trial/events.js";
import type { Engine } from "../../engine/engine.js";
import { toolsFor } from "../../tools/toolbox.js";
import { conversationOf } from "../conversation.js";
import { deskTools } from "../handbook-desk.js";
import { messagesIn } from "../recorder.js";
import { readTranscript } from "../transcript.js";
import { asChat, asChatTool, type ChatRecord } from "./chat.js";
import { type RewardKind, rewardOf } from "./reward.js";

/** A trial as conversations, one for each side that acted. Where none was kept, it is made from the calls. */
export async function chatRecords(
  engine: Engine,
  id: string,
  kind: RewardKind = "partial",
): Promise<ChatRecord[]> {
  const log = await engine.replay(id);
  const transcript = await readTranscript(engine.store, id);
  const reward = rewardOf(log);
  return sides.flatMap((side) => {
    const kept = messagesIn(transcript, side);
    const messages = kept.length > 0 ? kept : conversationOf(log, side);
    if (messages.length === 0) return [];
    return {
      episode: id,
      task: log.opening.task,
      side,
      messages: messages.map(asChat),
      tools: toolCalling
        .tools({ tools: toolsFor(log.opening, side), deskTools: deskTools(side) })
        .map(asChatTool),
      reward: reward[kind],
      passed: reward.binary === 1,
      safety_violations: reward.safety_violations,
    };
  });
}
