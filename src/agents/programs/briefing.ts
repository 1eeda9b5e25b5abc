import { caseSides, type Side } from "../../domain/trial/events.js";
import type { Seat } from "../agent.js";

export const PROMPT = [
  "You work in US healthcare operations, through the caselog tools.",
  "Nobody will answer a question, so use your own judgement and carry the task through to its end.",
  "A refused call changes nothing, and says what to do instead. Use nothing outside your folder and these tools.",
].join("\n");

const TOOLS = {
  mcp: "The tools are on the MCP server `caselog`.",
  shell: [
    "The tools are in your shell. `caselog tools` lists them, and `caselog tools TOOL` shows the arguments of one.",
    "`caselog call TOOL 'JSON'` calls it. With `-` in place of the JSON, it reads the arguments from standard input.",
  ].join("\n"),
};
export type ToolMode = keyof typeof TOOLS;

export const worksOnCases = (side: Side) => caseSides.some((other) => other === side);

export const hasHandbook = (seat: Seat) =>
  worksOnCases(seat.side) || (seat.side === "staff" && seat.handbook().size > 0);

/** All that a program is told. It starts with no memory, even in a trial that is under way. */
export function briefing(seat: Seat, prompt: string, tools: ToolMode): string {
  const { side, instruction, calls } = seat;
  const folders = [
    "Each case's documents are in `cases/`, and new ones appear there as you work.",
    `Keep notes of your own under \`cases/CASE_ID/${side}/\`. They are not evidence, and submit nothing.`,
  ];
  const surroundings = [
    TOOLS[tools],
    hasHandbook(seat) && "The handbook is in `handbook/`. Start at `handbook/SKILL.md`.",
    ...(worksOnCases(side) ? folders : []),
    calls > 0 && "Work on this has begun. Look up where it stands before you act.",
  ];
  return [prompt, surroundings.filter(Boolean).join("\n"), instruction].filter(Boolean).join("\n\n");
}
