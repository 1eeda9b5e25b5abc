import assert from "node:assert/strict";

const standing = ({ superseded_by: _, ...record }) => [record.id, record];
const byId = (records) => records.map((record) => [record.id, record]);

const shared = (file) => [
  ...file.p2p.flatMap(({ request: { updated_at: _, notes: __, ...request }, transcript, summary }) => [
    ...transcript.map((turn, index) => [`${request.id} turn ${index}`, turn]),
    request.outcome && [request.id, { request, transcript }],
    summary && [`${request.id} summary`, summary],
  ]),
  ...file.appeals.flatMap((appeal) => [
    [`${appeal.id} grounds`, appeal.rationale],
    appeal.outcome && [appeal.id, appeal],
  ]),
  ...file.letters.map(({ deliveries: _, ...letter }) => letter.delivered_at && [letter.id, letter]),
  file.case.authorization_number && ["authorization", [file.case.authorization_number, file.case.expires_at]],
];

/** Each step of a side's case that has been submitted, by name. None may change or vanish afterwards. */
const STEPS = {
  provider: (file) => [...shared(file), ...byId(file.submissions), ...byId(file.determinations)],
  payer: (file) => [
    ...shared(file),
    ...byId(file.documents),
    file.intake?.status === "complete" && ["intake", file.intake],
    file.triage && ["triage", file.triage],
    file.routing && ["routing", file.routing],
    ...reviewsBehind(file.reviews.nurse, file.recommendations, file.determination),
    ...reviewsBehind(
      file.reviews.physician,
      file.decisions.filter(({ decision }) => decision !== "p2p_review"),
      file.determination,
    ),
    ...[...file.recommendations, ...file.decisions].map(standing),
    file.determination && ["determination", [file.determination, file.reviews]],
  ],
  cm: ({ review, outreach, sessions, assessment, plan, ...file }) => [
    review && ["chart review", review],
    ...outreach.map((record) => [record.outreach_id, record]),
    ...sessions.map((session) => session.status === "ended" && [session.session_id, session]),
    assessment?.status === "complete" && ["assessment", assessment],
    plan?.status === "finalized" && ["plan", plan],
    file.case.closed_at && ["case", [file.case, assessment, plan]],
  ],
};

/** The line reviews that a reviewer's submitted choice rests on. After a pend, new ones may be added. */
const reviewsBehind = (reviews, choices, determination) =>
  byId(
    reviews.filter(
      ({ created_at }) => determination || choices.some((choice) => choice.created_at >= created_at),
    ),
  );

/** What is final outside any case. */
const RECORDS = {
  provider: ({ fhir }) => [...byId(fhir.created), fhir.answer !== null && ["answer", fhir]],
  assistant: ({ account }) =>
    account
      ? [
          ...account.chat.map((line, index) => [`line ${index}`, line]),
          ...byId([...account.refills, ...account.messages, ...account.queue]),
          ...byId(account.appointments.filter(({ status }) => status === "cancelled")),
          account.ended && ["chat", account.chat],
        ]
      : [],
};

function holdSame(stepsOf, before, after) {
  if (before === after) return;
  const now = new Map(after ? stepsOf(after).filter(Boolean) : []);
  for (const [name, step] of stepsOf(before).filter(Boolean))
    assert.deepEqual(now.get(name), step, `Rule 4: ${name} changed after it was submitted`);
}

export function holdSubmitted(before, after) {
  for (const [side, stepsOf] of Object.entries(STEPS))
    if (before[side].cases !== after[side].cases)
      for (const [id, file] of Object.entries(before[side].cases))
        holdSame(stepsOf, file, after[side].cases[id]);
  for (const [side, stepsOf] of Object.entries(RECORDS)) holdSame(stepsOf, before[side], after[side]);
}
