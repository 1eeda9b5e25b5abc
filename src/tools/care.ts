import { z } from "zod";
import type { CareState } from "../domain/care.js";
import { toolsOver } from "./tool.js";

export const careTool = toolsOver<CareState>();

export const ofCareCase = z.object({
  case_id: z.string().describe("The case_id on the referral. The case must be open."),
});
