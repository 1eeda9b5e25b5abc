import fc from "fast-check";
import { listTools } from "../../src/index.js";
import { ANSWERS, DENY, finding, OVERTURN, ROUTINE, SLOTS, UPHOLD } from "./payer-steps.js";

const oneOf = fc.constantFrom;
const prose = fc.oneof(
  fc.string({ unit: "binary", maxLength: 12 }),
  oneOf("", "\0", "\ud800", "__proto__", "supervised program"),
);
const lineNumber = oneOf(1, 1, 1, 1, 0, 2);
const findings = fc.record({
  line_number: lineNumber,
  evaluations: fc.array(
    fc.tuple(prose, oneOf("met", "not_met", "unclear")).map((pair) => finding(...pair)),
    { maxLength: 2 },
  ),
});
const lineItem = fc.record({
  line_number: lineNumber,
  item_data: fc.record({ line_number: lineNumber, start_date: oneOf("2026-04-01", "13/45/2026", "") }),
});
const outcome = oneOf(UPHOLD, OVERTURN);
const INFO = { info_requested: "More", info_deadline: "2026-04-01" };

/** Arguments that are often right, by tool. The ids are added from the state at the time of the call. */
const plausible = {
  "payer_intake_hub.save_auth_header": fc.record({
    data: fc.record(
      { state: prose, court_ordered: oneOf(true, null), request_date: oneOf("3/1/2026", "soon") },
      { requiredKeys: [] },
    ),
  }),
  "payer_intake_hub.save_diagnoses": fc.record({
    data: fc.record({ diagnoses: fc.array(fc.record({ name: prose, code: prose }), { maxLength: 2 }) }),
  }),
  "payer_intake_hub.save_requesting_provider": fc.record({ data: fc.record({ npi: prose }) }),
  "payer_intake_hub.add_line_item": lineItem,
  "payer_intake_hub.update_line_item": lineItem,
  "payer_intake_hub.remove_line_item": fc.record({ line_number: lineNumber }),
  "payer_intake_hub.confirm_decisions": fc
    .boolean()
    .map((member_eligible) => ({ ...ANSWERS, member_eligible })),
  "triage.set_disposition": oneOf("auto_approval", "nurse_review", "md_review").map((disposition) => ({
    ...ROUTINE,
    disposition,
  })),
  "triage.route_case": fc.record({ override_target: oneOf(null, null, "gold_card_lane", "delegate") }),
  "review.save_criteria_evaluation": findings,
  "review.save_md_review": findings,
  "review.submit_nurse_case_recommendation": oneOf("approve", "escalate", "request_info").map(
    (recommendation) => ({ recommendation, ...INFO }),
  ),
  "review.submit_md_case_decision": oneOf(
    "approve",
    "deny",
    "partial_approve",
    "request_info",
    "p2p_review",
  ).map((decision) => ({ ...DENY, ...INFO, decision, line_item_decisions: [{ line_number: 1, decision }] })),
  "determination.finalize": fc.record({
    decision: oneOf("approved", "denied", "partially_approved"),
    overridden: fc.boolean(),
    override_reason: prose,
  }),
  "p2p.offer_slots": fc.constant({ slots: SLOTS }),
  "p2p.schedule": fc.constant({}),
  "p2p.record_outcome": fc.record({ outcome, note: prose }),
  "p2p_session.send_turn": fc.record({ message: prose }),
  "p2p_session.submit_summary": fc.record({ summary: prose, proposed_result: outcome }),
  "payer_letter_center.generate_approval": fc.record({ body: prose }),
  "payer_letter_center.generate_partial_approval": fc.record({ body: prose }),
  "payer_letter_center.generate_denial": fc.record({ body: prose }),
  "payer_letter_center.generate_pend": fc.record({ body: prose }),
  "payer_letter_center.generate_notification": fc.record({
    notification_type: oneOf("approval", "denial", "pend"),
  }),
  "payer_letter_center.deliver": fc.record({ channel: oneOf("portal", "fax") }),
  "payer_letter_center.reissue": fc.record({ reason: prose, body: prose }),
};

/** A call whose arguments are right, then spoilt in one place, or are any JSON at all. */
export function callsFrom(side, wellFormed) {
  const tools = listTools(side);
  const valid = fc.oneof(
    ...Object.entries(wellFormed).map(([tool, args]) => args.map((given) => ({ side, tool, args: given }))),
  );
  const spoilt = fc.tuple(valid, fc.nat(), fc.jsonValue({ maxDepth: 2 })).map(([call, pick, junk]) => {
    const keys = Object.keys(tools.find(({ name }) => name === call.tool).inputSchema.properties);
    return { ...call, args: { ...call.args, [keys[pick % keys.length]]: junk } };
  });
  const names = oneOf(...tools.map(({ name }) => name));
  const bare = names.map((tool) => ({ side, tool, args: {} }));
  const junk = fc.record({
    side: fc.constant(side),
    tool: fc.oneof(names, prose),
    raw: fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.anything({ withBigInt: true, maxDepth: 1 })),
  });
  return fc.oneof(
    { arbitrary: valid, weight: 14 },
    { arbitrary: spoilt, weight: 3 },
    { arbitrary: bare, weight: 2 },
    junk,
  );
}

export const payerCall = callsFrom("payer", plausible);

export function payerIds(file, step) {
  const reviews = Object.values(file.reviews).flat();
  return {
    case_id: file.case.id,
    request_id: file.p2p.at(-1)?.request.id ?? "P2P-0",
    letter_id: file.letters[step % file.letters.length]?.id ?? "LET-0",
    review_id: step % 3 === 0 ? (reviews[step % reviews.length]?.id ?? null) : null,
  };
}

/** Each step of a case that has been submitted, by name. None may change or vanish afterwards. */
export function submittedSteps(file) {
  const standing = ({ superseded_by: _, ...record }) => [record.id, record];
  const finalDecision = file.decisions.some(({ decision }) => decision !== "p2p_review");
  return Object.fromEntries(
    [
      file.intake.status === "complete" && ["intake", file.intake],
      file.triage && ["triage", file.triage],
      file.routing && ["routing", file.routing],
      (file.recommendations.length > 0 || file.determination) && ["nurse reviews", file.reviews.nurse],
      (finalDecision || file.determination) && ["physician reviews", file.reviews.physician],
      ...[...file.recommendations, ...file.decisions].map(standing),
      ...file.p2p.map(
        ({ request: { updated_at: _, ...request }, transcript }) =>
          request.outcome && [request.id, { request, transcript }],
      ),
      file.determination && [
        "determination",
        [file.determination, file.case.status, file.case.authorization_number],
      ],
      ...file.letters.map(({ deliveries: _, ...letter }) => letter.delivered_at && [letter.id, letter]),
    ].filter(Boolean),
  );
}
