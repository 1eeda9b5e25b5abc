import { DISCLAIMER } from "../handbook/policy-pages.js";
import type { Condition } from "../seeds/library.js";

type Page = [path: string, text: string];

const bullets = (items: readonly string[]) => items.map((item) => `- ${item}`).join("\n");

function guideline({ id, name, code, behavioral, guideline: advice }: Condition): Page {
  const parts = {
    "Ask about": advice.ask,
    "Red flags": advice.red_flags,
    Goals: advice.goals,
    Interventions: advice.interventions,
  };
  const sections = Object.entries(parts).map(([title, items]) => `## ${title}\n\n${bullets(items)}`);
  const kind = behavioral ? "a behavioral health condition" : "a medical condition";
  return [
    `care/guidelines/${id}.md`,
    [`# ${name} (${code})`, `This is ${kind}. ${DISCLAIMER}`, advice.overview, ...sections].join("\n\n"),
  ];
}

export function carePages(conditions: readonly Condition[]): Page[] {
  const guidelines = conditions.map(
    ({ id, name, code, behavioral }) =>
      `[${name}](${id}.md), ${code}${behavioral ? " (behavioral health)" : ""}`,
  );
  return [
    ["care/guidelines/README.md", `# Care guidelines\n\n${bullets(guidelines)}`],
    ...conditions.map(guideline),
  ];
}
