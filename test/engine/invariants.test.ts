import fc from "fast-check";
import { expect, test } from "vitest";
import { Engine, grade, loadTasks, verifyTrials } from "../../src/index.js";
import { memoryEngine } from "../support/given.js";
import { payerCall, payerIds, submittedSteps } from "../support/payer-calls.js";

test("any sequence of valid and invalid payer calls keeps the invariants", async () => {
  const tasks = (await loadTasks({ suite: "starter" })).filter(({ domain }) => domain === "pa_um");
  const reached = new Set();
  const sequences = fc.array(payerCall, { minLength: 40, maxLength: 120, size: "max" });

  const holds = fc.asyncProperty(fc.nat(tasks.length - 1), sequences, async (index, calls) => {
    const engine = await memoryEngine();
    const trial = await engine.open(tasks[index]);
    const file = () => trial.log.state.payer.cases[tasks[index].setup[0].data.case_id];

    for (const [step, { tool, args, raw }] of calls.entries()) {
      const [before, length, submitted] = [trial.log.state, trial.log.events.length, submittedSteps(file())];
      // No input throws: a throw here fails the property.
      const outcome = await trial.call(tool, args ? { ...payerIds(file(), step), ...args } : raw);
      if (outcome.ok) expect(submittedSteps(file())).toEqual({ ...submittedSteps(file()), ...submitted });
      else {
        expect(trial.log.state).toBe(before);
        expect(trial.log.events).toHaveLength(length + 1);
      }
      expect(Object.keys(submittedSteps(file()))).toEqual(expect.arrayContaining(Object.keys(submitted)));
      reached.add(outcome.refusal?.code ?? file().case.status);
    }

    const replayed = await new Engine(engine.store).replay(trial.id);
    expect(replayed.state).toStrictEqual(trial.log.state);
    expect(replayed.digest).toBe(trial.log.digest);
    expect(Object.values(grade(replayed).verdicts)).not.toContain("error");
    expect(await verifyTrials(engine.store, [trial.id])).toMatchObject([{ status: "verified" }]);
    for (const { type } of replayed.work.all) reached.add(type);
  });
  await fc.assert(holds, { seed: 20260316, numRuns: 150 });

  // The sequences must go deep enough for the invariants to have been at risk.
  expect([...reached]).toEqual(
    expect.arrayContaining([
      ...["approved", "partially_approved", "denied", "pended_action_required"],
      ...[
        "sealed",
        "out_of_turn",
        "needs_physician",
        "contradicts_record",
        "invalid_arguments",
        "unknown_tool",
      ],
      ...["ReviewSuperseded", "CounterpartAnswered", "LetterDelivered", "LetterReissued", "MemberNotified"],
    ]),
  );
});
