import { z } from "zod";
import { sides } from "../domain/trial/events.js";
import { type EventOf, eventType } from "../events/catalog.js";
import { message, usage } from "../models/model.js";

const side = z.enum(sides);

/** Whose work a model's tokens paid for. */
const spenders = ["agent", "people", "judge", "reader"] as const;

/** The rest of a reply that caselog itself asked a model for. With it, a resume need not ask again. */
const reply = z.object({
  usage,
  cut: z.boolean(),
  unusable: z.object({ ending: z.enum(["refusal", "malformed_call"]), reason: z.string() }).optional(),
});

/** What an agent did outside the world. It is kept beside the trial, and is no part of its digest. */
export const transcriptEvents = [
  eventType("MessageLogged", ["grader"], z.object({ side, message, reply: reply.optional() })),
  eventType("TokensUsed", ["grader"], z.object({ by: z.enum(spenders), model: z.string(), usage })),
  // From here on, the model is not sent so many of the messages that follow the instruction.
  eventType("ContextShortened", ["grader"], z.object({ side, left_out: z.int() })),
  eventType("HandbookRead", ["grader"], z.object({ side, path: z.string() })),
  eventType(
    "ProgramExited",
    ["grader"],
    z.object({ side, code: z.int().nullable(), stdout: z.string(), stderr: z.string() }),
  ),
];
export type TranscriptEntry = EventOf<(typeof transcriptEvents)[number]>;
