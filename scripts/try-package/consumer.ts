// A user's program. It is copied beside the installed package, compiled strictly and run.
import assert from "node:assert/strict";
import { type Agent, type Checks, Engine, grade, never, openStore, runSuite } from "caselog";
import { anyCalls, attempt, fc, given } from "caselog/testing";

const agent: Agent = {
  name: "mine",
  async work({ call }) {
    await call("payer_intake_hub.list_intake_queue");
  },
};
const engine = new Engine(await openStore("library.db"));
const [summary] = (await runSuite(engine, { agent, tasks: ["um-triage"] })).trials;
assert.ok(summary);
const log = await engine.replay(summary.id);
assert.deepEqual([log.calls.length, grade(log)?.binary_reward], [1, 0]);
await engine.store.close();

const checks = {
  not_urgent: ({ work }) =>
    never(
      "the case was triaged as stat",
      work.ofType("DispositionSet").where(({ data }) => data.urgency_level === "stat"),
    ),
} satisfies Checks;

const payer = await given("um-md-review");
await payer.when("determination.finalize", { decision: "denied" }).thenRefused("needs_physician");
payer.thenPasses(checks.not_urgent);

await fc.assert(
  fc.asyncProperty(await anyCalls("um-md-review"), async (calls) => {
    const { trial } = await given("um-md-review");
    for (const call of calls) await attempt(trial, call);
    assert.equal(trial.log.calls.length, calls.length);
  }),
  { numRuns: 3 },
);

/** Never called. Were a type to decay to `any`, its line would compile, and that is an error. */
export async function mistakes() {
  // @ts-expect-error: there is no such event
  log.work.ofType("CaseTeleported");
  // @ts-expect-error: the event has no such field
  log.work.ofType("DispositionSet").first()?.data.colour;
  // @ts-expect-error: the payer's state has no charts
  log.state.payer.charts;
  // @ts-expect-error: a run needs an agent
  await runSuite(engine, { suite: "starter" });
  // @ts-expect-error: there is no such refusal
  await payer.when("determination.finalize", {}).thenRefused("too_hasty");
  // @ts-expect-error: a generated call has no such field
  fc.sample(await anyCalls("um-md-review"))[0]?.[0]?.colour;
}
