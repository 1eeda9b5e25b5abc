import { z } from "zod";
import type { EventFrom } from "../domain/decision.js";
import { texts } from "../domain/fields.js";
import type { ProviderState } from "../domain/provider.js";
import { toolsOver } from "./tool.js";

export const providerTool = toolsOver<ProviderState, EventFrom<"provider">>();

export const ofPatient = z.object({
  patient_id: z.string().describe("The id from chart.search_patients, not the member number."),
});
export const ofCase = z.object({ case_id: z.string().describe("For example CASE-ACT-001.") });
export const attachments = texts
  .nullable()
  .default(null)
  .describe("Ids of documents to send with it, from docs.list_case_documents.");
