import { z } from "zod";
import { ask } from "../../models/ask.js";
import type { Model } from "../../models/model.js";
import type { Line, Speaker } from "../../people/speaker.js";

const ROLES: Record<Parameters<Speaker["say"]>[1]["role"], string> = {
  member: "a health plan's member, on the phone with a care manager",
  patient: "a patient or their caregiver, in a text chat with a clinic's assistant",
  clinician: "a clinician who ordered a service, on a call with the health plan's physician",
  reviewer: "a health plan's physician, on a call with the clinic",
};

const RULES = [
  "They have decided to say `lines`. Put each into natural speech, and give back as many lines, in the same order.",
  "Keep every fact, answer and question. Keep each figure and id exactly as it is written. A yes stays a yes, and a no stays a no.",
  "Add no fact, no agreement and no question. If `heard` asks something that the lines do not answer, leave it unanswered.",
].join("\n");

const shape = z.object({ lines: z.array(z.string()) });

const figuresIn = (text: string) => String([...new Set(text.match(/\d+(\.\d+)?/g))].sort());

/** What can be checked of a rewording: it has the same figures, and no room for a story of its own. */
const keepsTo = ({ text }: Line, reworded: string) =>
  reworded !== "" && figuresIn(reworded) === figuresIn(text) && reworded.length <= 2 * text.length + 80;

/** The agent is graded on the score that it works out from these very words. */
const isQuestionnaire = ({ intent }: Line) =>
  /^disclose:(phq9|gad7|income|availability|drink_size)$/.test(intent);

/**
 * A model that speaks for the simulated people. It is shown only what they have decided to say, so it has
 * nothing else to give away. A line that it strays from is said as scripted.
 */
export const modelSpeaker = (model: Model, signal?: AbortSignal): Speaker => ({
  async say(decided, { role, heard }) {
    const free = decided.filter((line) => line.text !== "" && !isQuestionnaire(line));
    const instructions = `You find the words for ${ROLES[role]}. They have just been told \`heard\`.\n${RULES}`;
    const material = { heard, lines: free.map(({ text }) => text) };
    const { lines } =
      free.length > 0 ? await ask(model, { instructions, material, shape }, signal) : material;
    const inStep = lines.length === free.length;
    const spoken = (line: Line) => {
      const reworded = lines[free.indexOf(line)]?.trim() ?? "";
      return inStep && keepsTo(line, reworded) ? reworded : line.text;
    };
    return decided.map(spoken).join(" ");
  },
});
