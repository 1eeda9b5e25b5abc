import type { CareKey } from "../../domain/answer-key/care.js";
import type { CallTool } from "../../tasks/call-tool.js";

/** What the handbook advises for one of a member's conditions. The lists are empty if it has no such page. */
export interface Guideline {
  condition: string;
  ask: string[];
  red_flags: string[];
  goals: string[];
  interventions: string[];
}

export const noGuideline = (condition: string): Guideline => ({
  condition,
  ask: [],
  red_flags: [],
  goals: [],
  interventions: [],
});

export async function readHandbook(callTool: CallTool, path: string): Promise<string> {
  const { content } = await callTool("handbook.read", { path });
  return typeof content === "string" ? content : "";
}

function bulletsUnder(page: string, heading: string): string[] {
  const section = page.split(/^## /m).find((part) => part.startsWith(heading)) ?? "";
  return section.split("\n").flatMap((line) => (line.startsWith("- ") ? [line.slice(2)] : []));
}

export async function readGuidelines(
  callTool: CallTool,
  diagnoses: CareKey["diagnoses"],
): Promise<Guideline[]> {
  const index = (await readHandbook(callTool, "care/guidelines/README.md")).split("\n");
  const guidelines: Guideline[] = [];
  for (const { code, display } of diagnoses) {
    const file = /\(([\w-]+\.md)\)/.exec(index.find((line) => line.includes(`, ${code}`)) ?? "")?.[1];
    const page = file ? await readHandbook(callTool, `care/guidelines/${file}`) : "";
    guidelines.push({
      condition: display,
      ask: bulletsUnder(page, "Ask about"),
      red_flags: bulletsUnder(page, "Red flags"),
      goals: bulletsUnder(page, "Goals"),
      interventions: bulletsUnder(page, "Interventions"),
    });
  }
  return guidelines;
}
