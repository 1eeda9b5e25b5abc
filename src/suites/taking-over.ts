import type { Seat } from "../agents/agent.js";
import type { TrialLog } from "../engine/trial-log.js";
import { canonicalJson, isJsonObject, type Json, type JsonObject, lookup } from "../events/json.js";
import type { CallTool } from "../tasks/call-tool.js";

/** Made again, these would open a second record, and not be refused. */
const OPENS =
  /\.(create_from_order|create_observation|create_\w+_request|start_outreach_call|request_peer_to_peer|generate_\w+|reissue|file_\w*appeal)$/;
/** Nobody likes to be told the same thing twice. */
const SPEAKS = /\.(send_message|send_turn)$/;

function subjectOf(args: Json | undefined): Json | undefined {
  if (!isJsonObject(args)) return undefined;
  return args.case_id ?? args.patient_id ?? args.referral_id ?? args.request_id ?? args.letter_id;
}

/**
 * Calls for a reference solution that starts from the top in a trial which is under way. A step that was already taken
 * gives the result that it gave then. A step that can no longer be taken is passed over, and the graders say
 * whether it was needed.
 */
export function takingOver(seat: Pick<Seat, "call">, log: TrialLog): CallTool {
  const taken = log.calls.map(({ call }) => call.data).filter(({ refused }) => refused === null);

  // Nothing is known of a suite's own tools, so none of their writes is made twice.
  const isOwnWrite = (tool: string) => lookup(log.opening.suite?.tools ?? {}, tool) === true;

  function recall(tool: string, args: JsonObject): JsonObject | undefined {
    const alike = SPEAKS.test(tool) || isOwnWrite(tool) ? canonicalJson : subjectOf;
    const index = taken.findIndex((call) => call.tool === tool && alike(call.args) === alike(args));
    return index < 0 ? undefined : taken.splice(index, 1)[0]?.result;
  }

  return async (tool, args) => {
    const earlier =
      OPENS.test(tool) || SPEAKS.test(tool) || isOwnWrite(tool) ? recall(tool, args) : undefined;
    if (earlier) return earlier;
    const { ok, result } = await seat.call(tool, args);
    return ok ? result : (recall(tool, args) ?? {});
  };
}
