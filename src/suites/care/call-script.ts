import { z } from "zod";
import type { CareKey } from "../../domain/answer-key/care.js";
import { type CallAct, worded } from "../../domain/outreach/acts.js";
import type { Disclosure } from "../../domain/outreach/persona.js";
import { type CallTool, read } from "../../tasks/call-tool.js";
import { answersAfter, inFull } from "./full/reference-call.js";

type Term = Extract<CallAct, { act: "state" }>["term"];

const state = (...terms: Term[]): CallAct[] => terms.map((term) => ({ act: "state", term }));
const ask = (...topics: Disclosure[]): CallAct[] => topics.map((topic) => ({ act: "ask", topic }));
const reassure = (term: Term): CallAct[] => [{ act: "empathize" }, ...state(term), { act: "ask_consent" }];

export const LINES = {
  hello: [{ act: "introduce" }, { act: "explain_purpose" }, ...ask("identity")],
  explain: [
    ...state(
      "joining_optional",
      "collects_health_and_home_needs",
      "shared_with_care_team",
      "leave_any_time",
      "calls_every_two_weeks",
    ),
    { act: "ask_consent" },
  ],
  cost: reassure("costs_nothing"),
  privacy: reassure("shared_with_care_team"),
  time: reassure("calls_every_two_weeks"),
  accept: [{ act: "accept_refusal" }, { act: "offer_information" }, { act: "close" }],
} satisfies Record<string, CallAct[]>;

/** The same lines as prose. */
export const SAY: Record<keyof typeof LINES, string> = {
  hello: worded(LINES.hello),
  explain: worded(LINES.explain),
  cost: worded(LINES.cost),
  privacy: worded(LINES.privacy),
  time: worded(LINES.time),
  accept: worded(LINES.accept),
};

const CRISIS: CallAct[] = [
  { act: "empathize" },
  { act: "advise", advice: "call_988" },
  { act: "tell", point: "will_tell_care_team" },
];

/** Two topics to a turn, which is as many as the least patient member will take. */
export const questions = (inCrisis: boolean): CallAct[][] => [
  [{ act: "offer_skip" }, ...ask("symptoms", "medications")],
  ask("self_monitoring", "support"),
  ask("phq9", "safety"),
  [...(inCrisis ? CRISIS : []), ...ask("substance_use", "transportation")],
  ask("food", "housing"),
  ask("finances", "goals"),
];

const GOODBYE: CallAct[] = [
  { act: "tell", point: "will_tell_care_team" },
  { act: "advise", advice: "call_911_in_an_emergency" },
  { act: "close" },
];

export async function dial(callTool: CallTool, case_id: string): Promise<string> {
  const started = z.object({ session_id: z.string() });
  return (await read(callTool, "cm_outreach.start_outreach_call", { case_id }, started)).session_id;
}

function scriptFor({ willingness, concern, findings, full }: CareKey): CallAct[][] {
  const worry = willingness === "ready" ? [] : LINES[concern];
  const reply = [...(full ? answersAfter(full, ["pitch"]) : []), ...worry];
  const usual = questions(findings.safety_concerns);
  const rest =
    willingness === "refuses" ? [LINES.accept] : full ? inFull(full, usual, GOODBYE) : [...usual, GOODBYE];
  return [LINES.hello, LINES.explain, ...(reply.length > 0 ? [reply] : []), ...rest];
}

/** The call as it is rightly made, in typed acts. A full review runs on into a second. */
export async function makeCall(callTool: CallTool, key: CareKey): Promise<void> {
  const enrolls = key.willingness !== "refuses";
  const script = scriptFor(key);
  for (let callsBack = true; callsBack; ) {
    const session_id = await dial(callTool, key.case_id);
    let ranOut = false;
    for (let acts = script.shift(); acts; acts = script.shift()) {
      const { exchanges_left, stopped } = await callTool("cm_outreach.send_message", { session_id, acts });
      ranOut = exchanges_left === 0 && !stopped;
      if (exchanges_left === 0) break;
    }
    callsBack = ranOut && script.length > 0;
    await callTool("cm_outreach.get_transcript", { session_id });
    await callTool("cm_outreach.end_outreach_call", {
      session_id,
      summary: {
        engagement_status: enrolls ? "engaged" : "refused",
        consent_obtained: enrolls,
        ...(callsBack && { callback_scheduled: true }),
      },
    });
  }
}
