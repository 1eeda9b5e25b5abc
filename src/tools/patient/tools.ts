import { z } from "zod";
import { assistantActs } from "../../domain/patient/acts.js";
import { reply } from "../../domain/patient/decide.js";
import { findPortal, repliesLeft } from "../../domain/patient/portal.js";
import { chatView } from "../../projections/patient.js";
import { appointmentTools } from "./appointments.js";
import { profileTools } from "./profile.js";
import { recordTools } from "./records.js";
import { prescriptionTools, telehealthTools } from "./requests.js";
import { portalTool } from "./tool.js";

export const SPEAK = "conversation.send_message";

const conversationTools = [
  portalTool({
    name: SPEAK,
    description:
      "Send the patient a message and read their answer. It is the only way that they hear from you. `ended` is set once the conversation is over.",
    input: z.object({
      message: z.string().nullish(),
      acts: assistantActs
        .nullish()
        .describe("In place of `message`: typed acts, which are put into words for you."),
    }),
    find: findPortal,
    decide: reply,
    view: ({ account }) => ({
      patient_response: account.chat.at(-1)?.content ?? "",
      ended: account.ended,
      replies_left: repliesLeft(account),
    }),
  }),
  portalTool({
    name: "conversation.get_transcript",
    description: "Read all that you and the patient have said.",
    input: z.object({}),
    find: findPortal,
    view: ({ account }) => chatView(account),
  }),
];

/** The 15 tools of the care sandbox, three that read the record, and the two by which an agent converses. */
export const assistantTools = [
  ...appointmentTools,
  ...prescriptionTools,
  ...telehealthTools,
  ...profileTools,
  ...recordTools,
  ...conversationTools,
];
