import { z } from "zod";
import type { CareState } from "../domain/care.js";
import type { EventFrom } from "../domain/decision.js";
import { toolsOver } from "./tool.js";

export const careTool = toolsOver<CareState, EventFrom<"cm">>();

export const ofCareCase = z.object({
  case_id: z.string().describe("The case_id on the referral. The case must be open."),
});
