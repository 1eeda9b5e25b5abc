import { callsFrom, payerWork } from "../../src/testing/index.js";

export { payerIds } from "../../src/testing/payer-calls.js";
export { callsFrom };

export const payerCall = callsFrom("payer", payerWork);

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
