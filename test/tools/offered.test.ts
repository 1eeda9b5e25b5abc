import { expect, test } from "vitest";
import { domainCatalog } from "../../src/domain/events.js";
import { execute } from "../../src/engine/execute.js";
import { trialStream } from "../../src/engine/trial-log.js";
import { Journal } from "../../src/events/journal.js";
import { Engine, listTools, openStore, verifyTrials } from "../../src/index.js";
import { scriptedPeople } from "../../src/people/people.js";
import { given } from "../../src/testing/index.js";
import { toolsFor } from "../../src/tools/toolbox.js";
import { loadTask, loadTasks } from "../support/level-one.js";

const referral = await loadTask("pa-002");
const [patient] = Object.keys(referral.world.state.provider.charts);
const lab = {
  resourceType: "Observation",
  status: "final",
  code: { text: "Sodium" },
  subject: { reference: `Patient/${patient}` },
  valueString: "140",
};
const post = { method: "POST", url: "Observation", body: JSON.stringify(lab) };

test("outside a FHIR task the record can be read, and nothing writes to it", async () => {
  const { accepts, refuses } = await given(referral);
  await refuses("not_applicable", "fhir.request", post);
  await refuses("not_applicable", "fhir__request", post);
  await refuses("unknown_tool", "fhir.command", { reply: `POST Observation\n${post.body}` });
  for (const { name } of toolsFor({ domain: "fhir" }, "provider")) await refuses("unknown_tool", name, lab);
  expect(await accepts("fhir.request", { method: "GET", url: `Patient/${patient}` })).toMatchObject({
    id: patient,
  });
});

test("a FHIR task has none of the clinic's apps", async () => {
  const [task] = await loadTasks({ suite: "fhir", count: 1 });
  const { refuses, trial } = await given(task);
  for (const { name } of listTools("provider")) await refuses("unknown_tool", name);
  expect(trial.calls).toBe(30);
});

test.each([
  [1, "verified"],
  [2, "mismatch"],
])(
  "a write that engine version %i stored is %s, and a new one is refused",
  async (engine_version, status) => {
    const engine = new Engine(await openStore("memory"));
    const { log } = await engine.open(referral);
    const { call, events } = await execute(
      log.state,
      "provider",
      "fhir.request",
      { args: post },
      scriptedPeople,
    );
    expect(call.refused).toBeNull();
    const untimed = (type, data) => ({ ...domainCatalog.address({ type, data }), time: null });
    await new Journal(engine.store, domainCatalog, trialStream("OLD")).append([
      untimed("TrialOpened", { ...log.opening, engine_version }),
      ...log.events.slice(1).map(({ type, data, time }) => ({ ...untimed(type, data), time })),
      untimed("ToolCalled", call),
      ...events,
    ]);
    expect((await (await engine.resume("OLD")).call("fhir.request", post)).ok).toBe(false);
    expect(await verifyTrials(engine.store, ["OLD"])).toMatchObject([{ status }]);
  },
);
