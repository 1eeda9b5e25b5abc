import { z } from "zod";
import { endings } from "../agents/agent.js";
import { sides } from "../domain/trial/events.js";
import { chatMessage, chatTool } from "./chat.js";

export const step = z.object({
  observation: z.object({
    side: z.enum(sides).describe("Who is to act. It changes only in suite arena."),
    messages: z
      .array(chatMessage)
      .describe("What that side has heard since it last acted. At first, the whole conversation."),
    tools: z.array(chatTool).optional().describe("Given when a side is first to act."),
  }),
  reward: z.number().describe("0 until the episode ends."),
  terminated: z.boolean().describe("The work came to its own end."),
  truncated: z.boolean().describe("It ran into the limit on turns."),
  info: z.object({ calls: z.int(), ending: z.enum(endings).nullable() }),
});
export type Step = z.output<typeof step>;

export const start = step.extend({ episode: z.string() });
export type Start = z.output<typeof start>;
