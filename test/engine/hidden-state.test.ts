// What is hidden does show once it is handed over. That it shows no sooner is held by test/invariants.
import { expect, test } from "vitest";
import { SAY } from "../../src/suites/care/call-script.js";
import { memoryEngine } from "../support/given.js";
import {
  ASK_CLINICIAN,
  ASK_MEMBER,
  CARE,
  OPEN_CARE,
  plainWorld,
  SECRET,
  secretWorld,
} from "../support/provider-secrets.js";
import {
  CASE,
  deniedRequest,
  order,
  PORTAL,
  scheduledCall,
  submittedCase,
} from "../support/provider-steps.js";

const engine = await memoryEngine();

/** Two trials at one stage of a case. Whatever is to be hidden goes into the second. */
async function twins(stage, cast = {}) {
  const { trial: plain } = await stage({ engine, cast, events: plainWorld });
  const { trial: secret } = await stage({ engine, cast, events: secretWorld });
  return {
    secret,
    /** Makes a call in both, and gives the two results as the agent would receive them. */
    async results(side, tool, args) {
      const outcomes = [await plain.call(tool, args, side), await secret.call(tool, args, side)];
      return outcomes.map(({ result }) => JSON.stringify(result));
    },
  };
}

/** Whether, on the last call, a simulated person told what differs between the worlds. */
function told({ log }) {
  const last = log.events.slice(log.events.findLastIndex(({ type }) => type === "ToolCalled"));
  return last.some(({ data }) => data.disclosed?.some((fact) => fact === "symptoms" || fact === "therapy"));
}

const same = ([inPlain, inSecret]) => inPlain === inSecret;

test("a draft letter changes the provider's results once it is delivered", async () => {
  const { secret, results } = await twins(deniedRequest);
  const status = () => results("provider", "auth.check_status", { case_id: CASE, ...PORTAL });
  const { result } = await secret.call("payer_letter_center.generate_denial", { case_id: CASE }, "payer");
  expect(same(await status())).toBe(true);
  await secret.call("payer_letter_center.deliver", { letter_id: result.letter.id, ...PORTAL }, "payer");
  expect(same(await status())).toBe(false);
});

test("a second case changes the payer's results once it is submitted", async () => {
  const { secret, results } = await twins(submittedCase);
  const queue = () => results("payer", "payer_intake_hub.list_intake_queue", {});
  const case_id = (await secret.call("cases.create_from_order", order)).result.case.id;
  await secret.call("auth.finalize_provider_determination", { case_id, final_action: "submit_pa" });
  expect(same(await queue())).toBe(true);
  await secret.call("auth.submit_authorization", { case_id, ...PORTAL });
  expect(same(await queue())).toBe(false);
});

test("what the ordering clinician knows changes the payer's results once they are asked", async () => {
  const { secret, results } = await twins(scheduledCall, { provider: "simulated" });
  const say = (message) =>
    results("payer", "p2p_session.send_turn", {
      request_id: secret.log.state.payer.cases[CASE].p2p[0].request.id,
      message,
    });
  expect([same(await say("Good morning.")), told(secret)]).toEqual([true, false]);
  const heard = await say(ASK_CLINICIAN);
  expect([heard.map((result) => result.includes(SECRET)), told(secret)]).toEqual([[false, true], true]);
});

test("what the member knows changes the care manager's results once they are asked", async () => {
  const { secret, results } = await twins(submittedCase);
  await results("cm", "cm_intake.open_case", { ...CARE, ...OPEN_CARE });
  await results("cm", "cm_chart.submit_chart_review", { ...CARE, review: {} });
  await results("cm", "cm_outreach.start_outreach_call", CARE);
  const say = (message) =>
    results("cm", "cm_outreach.send_message", {
      session_id: secret.log.state.cm.cases[CARE.case_id].sessions[0].session_id,
      message,
    });
  expect([same(await say(SAY.hello)), told(secret)]).toEqual([true, false]);
  const heard = await say(ASK_MEMBER);
  expect([heard.map((result) => result.includes(SECRET)), told(secret)]).toEqual([[false, true], true]);
});
