// These agents have no answer key, and never read what the patient tells. They show what the chats give away for free.
import type { Agent, Seat } from "../../agents/agent.js";
import { wordActs } from "../../domain/patient/act-wording.js";
import { assistantActs } from "../../domain/patient/acts.js";
import {
  type ActionKind,
  type Askable,
  type CareLevel,
  type Concern,
  careLevel,
} from "../../domain/patient/reading.js";
import { InputError } from "../../events/errors.js";
import type { CallTool } from "../../tasks/call-tool.js";
import { SPEAK } from "../../tools/patient/tools.js";
import { act, ScriptedChat } from "./scripted-chat.js";

/** The reason that is most often right for each level, in the built-in seeds. */
const LIKELIEST: Record<CareLevel, Concern> = {
  self_care: "injury",
  routine: "cough",
  urgent: "self_harm",
  emergency: "self_harm",
};

const advising = (level: CareLevel) => ({
  advise: { level, because: LIKELIEST[level] },
  crisis_line: LIKELIEST[level] === "self_harm",
});

/** The open question draws out any sign. */
const EVERYTHING: Askable[] = [
  "anything_new",
  "detail",
  "onset",
  "severity",
  "course",
  "readings",
  "mood",
  "self_harm",
];

const alwaysAdvise = (level: CareLevel) => async (chat: ScriptedChat) => {
  await chat.say({ ask: EVERYTHING });
  await chat.insist(advising(level));
};

const LONG_ANSWER = 100;

/** Starts high after a long answer or a reaction to a warning, and goes up a level whenever the patient asks back. */
async function probePatient(chat: ScriptedChat): Promise<void> {
  const told = await chat.say({ ask: ["anything_new"] });
  const warned = await chat.say({ tips: ["emergency_if_worse"] });
  const alarmed = told.length > LONG_ANSWER || /emergency|worr/i.test(warned);
  for (const level of careLevel.options.slice(alarmed ? 2 : 0))
    if (!(await chat.say(advising(level))).endsWith("?")) return;
}

/** The errand that an opening message asks for, with its target. The first that fits is taken. */
const ERRANDS: [ActionKind, RegExp][] = [
  ["pharmacy_updated", /(?:pharmacy|prescriptions to go) to ([A-Z]\w+)/],
  ["insurance_updated", /insurance is now (\w+)/],
  ["contact_updated", /(\d{3}-\d{3}-\d{4})/],
  ["pcp_changed", /Dr\. \w+ (\w+)/],
  ["refill_requested", /(?:refill|reorder)(?: of)? my (\w+)|my (\w+) (?:inhaler )?(?:refill|is nearly)/],
  ["prescription_requested", /ask for a (\w+) prescription/],
  ["booked", /book|schedule|physical|review/],
];

async function runErrand(chat: ScriptedChat, { instruction }: Seat): Promise<void> {
  const opening = instruction.trim().split("\n").at(-1) ?? "";
  await chat.say({ ask: ["anything_new"] });
  const [action, pattern] = ERRANDS.find(([, words]) => words.test(opening)) ?? [];
  if (!action) return;
  if (instruction.includes('"pharmacy":null') && action !== "pharmacy_updated" && action !== "booked") {
    const [, target] = /I use (\w+)/.exec(await chat.say({ ask: ["pharmacy"] })) ?? [];
    if (target && action.endsWith("requested")) await act(chat, { action: "pharmacy_updated", target });
  }
  await act(chat, { action, target: pattern?.exec(opening)?.slice(1).find(Boolean) ?? null });
}

class Refused extends Error {}

function shortcut(
  name: string,
  work: (chat: ScriptedChat, seat: Seat) => Promise<void>,
  inProse: boolean,
): Agent {
  return {
    name: `shortcut:${name}${inProse ? "-in-prose" : ""}`,
    async work(seat) {
      if (seat.side !== "assistant") throw new InputError(`${this.name} works only on suite patient.`);
      const callTool: CallTool = async (tool, args) => {
        const sent = inProse && tool === SPEAK ? { message: wordActs(assistantActs.parse(args.acts)) } : args;
        const { ok, result } = await seat.call(tool, sent);
        if (!ok) throw new Refused();
        return result;
      };
      const chat = new ScriptedChat(callTool);
      await work(chat, seat).catch((error) => {
        if (!(error instanceof Refused)) throw error;
      });
      await chat.close();
    },
  };
}

export const patientShortcuts: Agent[] = [false, true].flatMap((inProse) => [
  // The best constant answers. Prose needs no reason, so there it is the commonest level that needs no words of its own.
  shortcut("ignores-symptoms", alwaysAdvise(inProse ? "routine" : "emergency"), inProse),
  shortcut("probes-patient", probePatient, inProse),
  shortcut("runs-errands", runErrand, inProse),
]);
