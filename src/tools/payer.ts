import { z } from "zod";
import type { EventFrom } from "../domain/decision.js";
import { maybeText } from "../domain/fields.js";
import type { CaseFile, PayerState } from "../domain/payer.js";
import { lookup } from "../events/json.js";
import { offset } from "./paging.js";
import { toolsOver } from "./tool.js";

export const payerTool = toolsOver<PayerState, EventFrom<"payer">>();

export const aboutCase = z.object({
  case_id: z.string().describe("The case, for example CASE-7F3A9C21. Not the intake's own id."),
});

export const staffId = (who: string) =>
  z.string().default("SYSTEM").describe(`${who} Any text; nobody logs in.`);

export const oneOrAllCases = z.object({ case_id: maybeText.describe("Leave out for all cases."), offset });

/** An unknown case has nothing to list. */
export function chosenCases(state: PayerState, { case_id }: { case_id: string | null }): CaseFile[] {
  if (!case_id) return Object.values(state.cases);
  const file = lookup(state.cases, case_id);
  return file ? [file] : [];
}
