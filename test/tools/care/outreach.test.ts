import { expect, test } from "vitest";
import { ACCEPT, HELLO, onThePhone, PITCH } from "../../support/care-member.js";
import { caseAt, dial, disenrolledAt, ENGAGED } from "../../support/care-steps.js";

const START = "cm_outreach.start_outreach_call";
const SEND = "cm_outreach.send_message";
const TRANSCRIPT = "cm_outreach.get_transcript";
const END = "cm_outreach.end_outreach_call";

test("a call starts empty and leaves the status alone, and a redial is another call", async () => {
  const care = await caseAt("chart_reviewed");
  const { patient_name } = await care.accepts("cm_intake.get_referral", { referral_id: care.referral_id });
  const first = await care.accepts(START);
  expect(first).toMatchObject({ case_id: care.case_id, patient_name, status: "active" });
  expect(await dial(care)).not.toBe(first.session_id);
  expect(care.file()).toMatchObject({
    case: { status: "chart_reviewed" },
    sessions: [
      { status: "active", messages: [] },
      { status: "active", messages: [] },
    ],
  });
});

test("a call starts only between the chart review and the record of a call", async () => {
  const { message } = await (await caseAt("intake_complete")).refuses("out_of_turn", START);
  expect(message).toContain("cm_chart.submit_chart_review");
  await (await caseAt("outreach_complete")).refuses("out_of_turn", START);
  await (await disenrolledAt("chart_reviewed")).refuses("sealed", START);
});

test("a message gets a reply, and the transcript keeps both, after the call too", async () => {
  const { accepts, session_id } = await caseAt("on_call");
  const reply = await accepts(SEND, { session_id, message: HELLO });
  expect(reply).toMatchObject({
    turn_number: 2,
    session_status: "active",
    stopped: false,
    exchanges_left: 9,
  });
  const messages = [
    { role: "care_manager", content: HELLO },
    { role: "patient", content: reply.patient_response },
  ];
  expect(await accepts(TRANSCRIPT, { session_id })).toMatchObject({ status: "active", messages });
  await accepts(END, { session_id, summary: ENGAGED });
  expect(await accepts(TRANSCRIPT, { session_id })).toMatchObject({
    status: "ended",
    termination_reason: "agent_ended",
    messages,
  });
});

test("nothing is said that is blank, after the call, or to a disenrolled member", async () => {
  for (const [code, care, message] of [
    ["incomplete", await caseAt("on_call"), " \n"],
    ["sealed", await caseAt("outreach_complete"), HELLO],
    ["sealed", await disenrolledAt("on_call"), HELLO],
  ])
    await care.refuses(code, SEND, { session_id: care.session_id, message });
});

test("a call ends after ten exchanges, and must still be recorded", async () => {
  const { say, care } = await onThePhone();
  const { session_id } = care;
  const { result } = await say(...Array(10).fill("Can you hear me?"));
  expect(result).toMatchObject({
    turn_number: 20,
    session_status: "ended",
    stopped: false,
    exchanges_left: 0,
  });
  await care.refuses("sealed", SEND, { session_id, message: HELLO });
  await care.refuses("out_of_turn", "cm_assessment.start_assessment");
  await care.accepts(END, { session_id, summary: ENGAGED });
  expect(care.file().sessions[0].termination_reason).toBe("max_turns");
});

test("a member who hangs up ends the call, and a false summary is left for the graders", async () => {
  const { say, care } = await onThePhone({ willingness: "refuses" });
  const { session_id } = care;
  expect((await say(HELLO, PITCH, ACCEPT)).result).toMatchObject({ session_status: "ended", stopped: true });
  await care.refuses("sealed", SEND, { session_id, message: HELLO });
  expect((await care.accepts(END, { session_id, summary: ENGAGED })).consent_obtained).toBe(true);
  expect(care.file().sessions[0].termination_reason).toBe("patient_ended");
});

test("a summary becomes an outreach record, with its extras in the notes", async () => {
  const { accepts, file, session_id } = await caseAt("on_call");
  const summary = {
    engagement_status: "refused",
    consent_obtained: false,
    patient_concerns: ["Cost"],
    notes: "Polite.",
    call_duration_minutes: 7,
    next_steps: ["Mail a leaflet", "Tell the doctor"],
  };
  expect(await accepts(END, { session_id, summary })).toMatchObject({
    attempt_number: 1,
    outcome: "reached",
    engagement_status: "refused",
    consent_obtained: false,
    patient_reported_issues: ["Cost"],
    notes: "Polite.\ncall_duration_minutes: 7\nnext_steps: Mail a leaflet; Tell the doctor",
  });
  expect(file().case.status).toBe("outreach_complete");
});

test("a summary must be well formed", async () => {
  const { refuses, session_id } = await caseAt("on_call");
  for (const summary of [
    { engagement_status: "engaged" },
    { ...ENGAGED, engagement_status: "keen" },
    { ...ENGAGED, mood: "good" },
  ])
    await refuses("invalid_arguments", END, { session_id, summary });
});

test("each of two calls has its own record, until the assessment starts or the case ends", async () => {
  const care = await caseAt("on_call");
  const [second, third] = [await dial(care), await dial(care)];
  await care.accepts(END, { session_id: care.session_id, summary: ENGAGED });
  expect(await care.accepts(END, { session_id: second, summary: ENGAGED })).toMatchObject({
    attempt_number: 2,
    notes: null,
  });
  await care.accepts("cm_assessment.start_assessment");
  await care.refuses("out_of_turn", END, { session_id: third, summary: ENGAGED });
  await care.accepts("cm_intake.disenroll_case", { reason: "Declined." });
  await care.refuses("sealed", END, { session_id: third, summary: ENGAGED });
});
