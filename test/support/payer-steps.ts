import { worldOf } from "../../src/engine/world.js";
import { ANSWERS, DENY, ROUTINE, SLOTS } from "../../src/testing/payer-calls.js";
import { given } from "./given.js";

export { ANSWERS, DENY, ROUTINE, SLOTS };
export const UPHOLD = "uphold_intended_adverse_decision";
export const OVERTURN = "overturn_to_approval";

export const finding = (criterion_id, result, ...source_refs_used) => ({
  criterion_id,
  criterion_text: "text",
  result,
  source_refs_used,
});

export async function requestedCall() {
  const payer = await given("um-p2p");
  return { ...payer, request_id: payer.file().p2p[0].request.id };
}

export async function openCall() {
  const payer = await requestedCall();
  await payer.accepts("p2p.offer_slots", { request_id: payer.request_id, slots: SLOTS });
  await payer.accepts("p2p.schedule", { request_id: payer.request_id });
  return payer;
}

export async function completedCall(outcome = UPHOLD) {
  const payer = await openCall();
  await payer.accepts("p2p.record_outcome", { request_id: payer.request_id, outcome });
  return payer;
}

export async function deniedCase() {
  const payer = await given("um-md-review");
  await payer.accepts("review.submit_md_case_decision", DENY);
  await payer.accepts("determination.finalize", { decision: "denied" });
  return payer;
}

/** The starter world, with one case's seeded events changed. */
export async function givenChanged(taskId, change) {
  const { task, case_id } = await given(taskId);
  const events = task.world.events.flatMap((event) =>
    event.data.case_id === case_id ? change(event) : event,
  );
  return given({ ...task, world: worldOf(events) });
}

export const withPolicy = (taskId, policy) =>
  givenChanged(taskId, (event) =>
    event.type === "CaseReceived"
      ? { ...event, data: { ...event.data, policy: { ...event.data.policy, ...policy } } }
      : event,
  );
