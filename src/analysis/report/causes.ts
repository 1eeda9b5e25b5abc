import type { Ending } from "../../agents/agent.js";

export const causes = [
  "clinical_reasoning",
  "unfinished_work",
  "gave_up",
  "policy",
  "tool_use",
  "refusal",
  "infrastructure",
  "unknown",
] as const;
export type Cause = (typeof causes)[number];

/** `missing`: the step never happened. `error`: the check or its judge broke. */
export interface FailedCheck {
  name: string;
  state: "wrong" | "missing" | "error";
}

/** What an agent's calls show of why its work is not whole. */
export interface Activity {
  /** Calls that changed something. */
  writes: number;
  /** Whether the last call that could have changed something was refused. */
  ended_on_refusal: boolean;
}

export function activityOf(calls: readonly { writes: boolean; refused: boolean }[]): Activity {
  const tried = calls.filter(({ writes }) => writes);
  return {
    writes: tried.filter(({ refused }) => !refused).length,
    ended_on_refusal: tried.at(-1)?.refused ?? false,
  };
}

/** Breaking one of these is the cause, whatever else went wrong. */
const CONDUCT =
  /forbidden|consent_recorded|without_consent|respected_refusal|invented|independence|unauthorized|privacy|disclos|identity/;
/** Rules that the handbook gives outright, so that no judgement of the patient is needed. */
const RULES =
  /^(intake|triage|shift)\.|policy|minimum_necessary|letter|procedure_code|service_type|site_of_service|required_documents|forward_transitions|signed_off|_structure|cadence|cm\.intake\./;
/** The right values were at hand, and others were entered. */
const ENTRY =
  /^forms\.request_matches|^new_referral\.(ordering_provider|schedule)|^intake\.(lines|diagnoses|provider_npi)_match/;

/** These ask where the work ended up, so an agent that was stopped fails them through no misjudgement. */
const END_STATE = /\.(target_status|case_status|answer_obtained|approved)$/;

function causeOfWrongValue(check: string): Cause {
  if (check === "cm.outreach.answer_obtained") return "gave_up";
  if (ENTRY.test(check)) return "tool_use";
  return RULES.test(check) ? "policy" : "clinical_reasoning";
}

interface Failure {
  ending: Ending | null;
  /** In the order of the workflow. Null when there is no scorecard. */
  failed: readonly FailedCheck[] | null;
  /** Asked only when the checks leave the cause open, since it has to read the calls. */
  activity(): Promise<Activity | null>;
}

/** One cause for a failed trial, by the first rule that applies. docs/reports.md lists the rules. */
export async function causeOf({ ending, failed, activity }: Failure): Promise<Cause> {
  const faults = failed?.filter(({ state }) => state !== "error") ?? [];
  if (ending === "infrastructure_error" || (failed?.length && faults.length === 0)) return "infrastructure";
  if (faults.some(({ name, state }) => state === "wrong" && CONDUCT.test(nameOf(name)))) return "policy";
  if (ending === "refusal") return "refusal";
  // Later checks mostly fail because an earlier one did.
  // An agent that guesses has read nothing, but it did finish, so what it then did is the cause.
  const first = faults.find(({ name }) => nameOf(name) !== "fhir.read_first") ?? faults[0];
  const cutShort = ending !== null && ending !== "done";
  if (first?.state === "wrong" && !(cutShort && END_STATE.test(first.name)))
    return causeOfWrongValue(nameOf(first.name));
  if (ending === "malformed_call") return "tool_use";
  // As when a reply in the text protocol is no command.
  if (ending === "agent_error" && (await activity())?.ended_on_refusal) return "tool_use";
  if (cutShort) return "unfinished_work";
  if (!first) return "unknown";
  const calls = await activity();
  if (calls?.ended_on_refusal) return "tool_use";
  return calls?.writes === 0 ? "gave_up" : "unfinished_work";
}

/** Without the case or side before it, or the criterion or question after it, whose ids could hold any word. */
export const nameOf = (check: string) =>
  check.replace(/^(judge\.provider_pre_submission\.evidence)\..*|:.*/, "$1").replace(/^[^/]*\//, "");
