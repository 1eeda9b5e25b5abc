import fc from "fast-check";
import { expect, test } from "vitest";
import { listTools } from "../../src/index.js";
import { SAY } from "../../src/scenarios/care/playbook.js";
import { memoryEngine } from "../support/given.js";
import {
  ASK_CLINICIAN,
  ASK_MEMBER,
  anyCall,
  CARE,
  hiddenFrom,
  idsFor,
  OPEN_CARE,
  plainWorld,
  SECRET,
  secretWorld,
} from "../support/provider-secrets.js";
import {
  CASE,
  caseInReview,
  deniedRequest,
  order,
  PORTAL,
  pendedCase,
  scheduledCall,
  submittedCase,
} from "../support/provider-steps.js";

const engine = await memoryEngine();
const stages = [submittedCase, caseInReview, pendedCase, deniedRequest, scheduledCall];

/** Two trials at one stage of a case. Whatever is to be hidden goes into the second. */
async function twins(stage, cast = {}) {
  const { trial: plain } = await stage({ engine, cast, events: plainWorld });
  const { trial: secret } = await stage({ engine, cast, events: secretWorld });
  return {
    secret,
    hiddenEvents: () => secret.log.events.length - plain.log.events.length,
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

const PROVIDERS = ["CaseOpened", "FormAnswered", "EvidenceUploaded", "ProviderDetermined", "FileWritten"];
const PAYERS = ["IntakeConfirmed", "LineReviewed", "LetterDrafted", "MemberNotified", "FileWritten"];
const CARE_MANAGERS = ["CareCaseOpened", "ChartReviewed"];

test.each([
  ["provider", [...PAYERS, ...CARE_MANAGERS], ["PendAnswered", "AppealFiled", "TurnSpoken"]],
  ["payer", [...PROVIDERS, ...CARE_MANAGERS], ["CaseDetermined", "LetterDelivered", "CounterpartAnswered"]],
  ["cm", [...PROVIDERS, ...PAYERS, "CaseStatusChanged"], ["MemberAnswered", "OutreachRecorded"]],
])("nothing that is hidden from the %s side changes a byte of its results", async (side, hides, does) => {
  const reads = listTools(side, { desk: true }).filter(({ writes }) => !writes);
  const cast = side === "payer" ? { provider: "simulated" } : {};
  const [hidden, done] = [new Set(), new Set()];
  const calls = fc.array(fc.oneof(anyCall(side), hiddenFrom[side]), {
    minLength: 60,
    maxLength: 120,
    size: "max",
  });

  const holdsFrom = (stage) => async (script) => {
    const { secret, results, hiddenEvents } = await twins(stage, cast);
    for (const [step, { side: caller, tool, args, raw }] of script.entries()) {
      const sent = args ? { ...idsFor(caller, secret.log.state, step), ...args } : raw;
      const before = secret.log.events.length;
      if (caller === side) {
        const [inPlain, inSecret] = await results(side, tool, sent);
        if (told(secret)) return;
        expect(inSecret, tool).toBe(inPlain);
      } else await secret.call(tool, sent, caller);
      for (const { type } of secret.log.events.slice(before)) (caller === side ? done : hidden).add(type);
    }
    expect(hiddenEvents()).toBeGreaterThan(secretWorld.length);
    for (const { name } of reads)
      for (const step of [0, 1]) {
        const args = { ...PORTAL, urgency_level: "routine", ...idsFor(side, secret.log.state, step) };
        const [inPlain, inSecret] = await results(side, name, args);
        expect(inSecret, name).toBe(inPlain);
      }
  };
  for (const [index, stage] of stages.entries())
    await fc.assert(fc.asyncProperty(calls, holdsFrom(stage)), { seed: 20260316 + index, numRuns: 4 });

  // There must have been something to hide, and work enough to have come upon it.
  expect([...hidden]).toEqual(expect.arrayContaining(hides));
  expect([...done]).toEqual(expect.arrayContaining(does));
});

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
    results("payer", "p2p_session.send_turn", { ...idsFor("payer", secret.log.state, 1), message });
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
    results("cm", "cm_outreach.send_message", { ...idsFor("cm", secret.log.state, 1), message });
  expect([same(await say(SAY.hello)), told(secret)]).toEqual([true, false]);
  const heard = await say(ASK_MEMBER);
  expect([heard.map((result) => result.includes(SECRET)), told(secret)]).toEqual([[false, true], true]);
});
