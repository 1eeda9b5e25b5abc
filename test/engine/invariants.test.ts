import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { Engine, grade, loadTasks, verifyTrials } from "../../src/index.js";
import { anyCalls, attempt, fc } from "../../src/testing/index.js";
import { memoryEngine } from "../support/given.js";
import { submittedSteps } from "../support/payer-calls.js";

/** Each side's steps that can no longer change, by name. */
const final = {
  payer: ({ payer }, id) => submittedSteps(payer.cases[id]),
  provider: ({ provider }) =>
    Object.fromEntries(
      Object.values(provider.cases).flatMap((file) => file.submissions.map((sent) => [sent.id, sent])),
    ),
  cm({ cm }, id) {
    const { review, outreach = [], assessment, plan } = cm.cases[id] ?? {};
    return {
      ...(review && { review }),
      ...outreach,
      ...(assessment?.status === "complete" && { assessment }),
      ...(plan?.status === "finalized" && { plan }),
    };
  },
};

const keyOf = ({ setup }) => setup.find(({ type }) => type.endsWith("KeySet")).data;
const starters = async (side) => (await loadTasks({ suite: "starter" })).filter((task) => task.side === side);
const REFUSALS = ["sealed", "out_of_turn", "invalid_arguments", "unknown_tool"];

test.each([
  {
    side: "payer",
    tasks: () => starters("payer"),
    numRuns: 80,
    deep: [
      ...["approved", "partially_approved", "denied", "pended_action_required"],
      ...["needs_physician", "contradicts_record"],
      ...["ReviewSuperseded", "CounterpartAnswered", "LetterDelivered", "LetterReissued", "MemberNotified"],
    ],
  },
  {
    side: "provider",
    tasks: () => starters("provider"),
    numRuns: 40,
    deep: ["docs_needed", "closed", "submitted", "BundleAssembled", "PacketSubmitted"],
  },
  {
    side: "cm",
    tasks: () => loadTasks({ tasks: ["cm-001", "cm-002"] }),
    numRuns: 15,
    deep: ["disenrolled", "closed", "MemberAnswered", "AssessmentCompleted", "CarePlanFinalized"],
  },
])(
  "any sequence of valid and invalid $side calls keeps the invariants",
  async ({ side, tasks, numRuns, deep }) => {
    const engine = await memoryEngine();
    const reader = new Engine(engine.store);
    const reached = new Set();
    const trials = [];
    const cases = [];
    for (const task of await tasks()) cases.push(fc.tuple(fc.constant(task), await anyCalls(task)));

    const holds = fc.asyncProperty(fc.oneof(...cases), async ([task, calls]) => {
      const trial = await engine.open(task);
      const steps = (state) => final[side](state, keyOf(task).case_id);
      for (const call of calls) {
        const before = trial.log;
        // No input throws: a throw here fails the property.
        const outcome = await attempt(trial, call);
        const { state, events } = trial.log;
        if (!outcome.ok) {
          assert.ok(state === before.state && events.length === before.events.length + 1, "a refusal wrote");
          reached.add(outcome.refusal.code);
        } else if (state !== before.state) {
          const now = steps(state);
          for (const [name, step] of Object.entries(steps(before.state))) assert.deepEqual(now[name], step);
        }
      }
      const replayed = await reader.replay(trial.id);
      assert.deepEqual(replayed.state, trial.log.state);
      assert.equal(replayed.digest, trial.log.digest);
      expect(Object.values(grade(replayed).verdicts)).not.toContain("error");
      for (const { type, data } of replayed.work.all) reached.add(type).add(data.to);
      trials.push(trial.id);
    });
    await fc.assert(holds, { seed: 20260316, numRuns });
    const verified = await verifyTrials(engine.store, trials);
    expect(verified.filter(({ status }) => status !== "verified")).toEqual([]);

    // The sequences must go deep enough for the invariants to have been at risk.
    expect([...REFUSALS, ...deep].filter((mark) => !reached.has(mark))).toEqual([]);
  },
);
