import { fileOf } from "../../../domain/payer.js";
import type { Submission } from "../../../domain/submission/events.js";
import type { TrialLog } from "../../../engine/trial-log.js";
import { lookup } from "../../../events/json.js";
import { sharedRequest, waitingFor } from "../../../projections/turn.js";
import type { CallTool } from "../../../tasks/call-tool.js";
import type { Turn } from "../../../tasks/kind.js";
import { groundsOn } from "./checks/grounds.js";
import { reviewKey } from "./checks/review-key.js";
import { playPayerTurn } from "./payer-reference.js";

/** The chart documents that bear on the policy, and that the payer does not have. */
function unsent({ state }: TrialLog, request: Submission): string[] {
  const chart = (lookup(state.provider.charts, request.patient.id)?.documents ?? []).map(({ id }) => id);
  const held = fileOf(state.payer, request.case_id).documents.map(({ id }) => id);
  const sources = groundsOn(state, request, chart).criteria.flatMap((criterion) => criterion.sources);
  return chart.filter((id) => sources.includes(id) && !held.includes(id));
}

async function playProviderTurn(callTool: CallTool, log: TrialLog, request: Submission): Promise<void> {
  const { case_id } = request;
  const step = waitingFor(log)?.step;
  const call = lookup(log.state.provider.cases, case_id)?.p2p.find(
    ({ request }) => !request.outcome,
  )?.request;
  await callTool("cases.get_case", { case_id });
  if (call && step === "choose_time") {
    const selected_slot = call.offered_slots[0] ?? null;
    await callTool("auth.respond_to_peer_to_peer", { case_id, request_id: call.id, selected_slot });
    return;
  }
  await callTool("docs.list_case_documents", { case_id });
  const document_ids = unsent(log, request);
  const note =
    document_ids.length > 0
      ? `The chart speaks to that in ${document_ids.join(" and ")}.`
      : "The chart has nothing on that beyond what we have sent.";
  if (step === "reply") await callTool("auth.respond_to_pend", { case_id, note, document_ids });
  if (call && step === "answer") {
    await callTool("p2p_session.get_context", { request_id: call.id });
    const named = document_ids.map((document_id) => ({ act: "name_document", document_id }));
    const acts = named.length > 0 ? named : [{ act: "nothing_more" }];
    await callTool("p2p_session.send_turn", { request_id: call.id, acts });
  }
}

/**
 * How either side rightly takes a turn once the case is submitted, whatever the other has done. Before that, the
 * task is a referral like any other. `believes` changes the payer's key, for an agent with a flaw.
 */
export function playArenaTurn({ callTool, side, log, believes }: Turn): Promise<void> | undefined {
  const request = sharedRequest(log);
  if (!request) return undefined;
  if (side === "provider") return playProviderTurn(callTool, log, request);
  const { type, data: key } = believes({ type: "PayerKeySet", data: reviewKey(log, request) });
  if (type !== "PayerKeySet") return undefined;
  return playPayerTurn(callTool, key, fileOf(log.state.payer, request.case_id), waitingFor(log)?.step);
}
