import { afterAll, expect, test } from "vitest";
import { inShape } from "../../scripts/check-docs/model.js";
import { exportPacket } from "../../src/formats/packets/own/export.js";
import {
  Engine,
  gradeTrial,
  importPaths,
  loadModel,
  openStore,
  reference,
  report,
  runSuite,
} from "../../src/index.js";
import { summarize } from "../../src/notes/listing.js";
import { scratch } from "../support/cli.js";
import { materialIn, mockModel } from "../support/mock-model.js";

const OPENINGS = {
  partial_approval: /approved part/,
  approval: /approved/,
  denial: /cannot approve/,
  pend: /./,
};
const SOUND = { nonsense: false, lapsed_coverage: false, improper_ground: false, appeal_rights: "given" };

// It makes nothing of talk, and finds `reference`'s letters and notes sound.
const server = await mockModel(async (request) => {
  const { record, letter } = materialIn(request);
  if (!record) return inShape(request);
  const outcome = Object.keys(OPENINGS).find((kind) => OPENINGS[kind].test(letter?.body));
  return JSON.stringify({ ...JSON.parse(await inShape(request)), ...SOUND, argues: "neither", outcome });
});
afterAll(() => server.close());
const model = await loadModel(server.spec());
const memoryEngine = async () => new Engine(await openStore("memory"));

/** `reference`, but the first of each tool's messages is in prose too. */
const talker = {
  name: "talker",
  workKnowing(seat, ...known) {
    const spoken = new Set();
    async function call(tool, args) {
      const { acts, ...rest } = args ?? {};
      if (acts && !spoken.has(tool))
        await seat.call(tool, { ...rest, message: "Good morning, and thank you." });
      if (acts) spoken.add(tool);
      return seat.call(tool, args);
    }
    return reference.workKnowing({ ...seat, call }, ...known);
  },
};

async function unjudgedIn(engine, selection) {
  const { trials } = await runSuite(engine, { agent: talker, ...selection });
  return trials.find(({ outcome }) => outcome === "unjudged");
}

test("an arena's call is read when the trial ends, or later, or by the run's judge", async () => {
  const engine = await memoryEngine();
  const { id, task } = await unjudgedIn(engine, { suite: "arena", count: 12, level: 1 });
  expect((await gradeTrial(engine, id, { reader: model })).outcome).toBe("passed");
  for (const setup of [{ reader: model }, { judges: [model] }]) {
    const { trials } = await runSuite(engine, {
      agent: talker,
      suite: "arena",
      tasks: [task],
      level: 1,
      ...setup,
    });
    expect(trials).toMatchObject([{ outcome: "passed", unjudged_checks: [] }]);
  }
});

test("a marathon's unjudged cases are not passed, and a reading settles them all", async () => {
  const engine = await memoryEngine();
  const { id, run } = await unjudgedIn(engine, { suite: "marathon", tasks: ["mum-001"], level: 1 });
  const { passed_cases, unjudged_cases, total_cases } = await gradeTrial(engine, id);
  expect(unjudged_cases).toBeGreaterThan(0);
  expect(passed_cases + unjudged_cases).toBe(total_cases);
  expect((await report([run], { engine }))[0].overall.cases_unjudged).toBe(unjudged_cases / total_cases);
  expect(await gradeTrial(engine, id, { reader: model })).toMatchObject({
    unjudged_checks: [],
    unjudged_cases: 0,
  });
});

test("a packet counts unjudged trials apart, and carries live and later readings to its import", async () => {
  const engine = await memoryEngine();
  const { id, run, task } = await unjudgedIn(engine, { suite: "starter" });
  const packetOf = (name) => exportPacket(engine, `${name}/${task}`, { out: scratch() });
  const unread = await packetOf(run);
  expect(unread.warnings.join(" ")).toMatch(/unjudged.*--reader MODEL/);
  expect((await report([unread.path]))[0].overall).toMatchObject({ n_unjudged: 1, n_passed: 0 });

  await gradeTrial(engine, id, { reader: model });
  const live = await runSuite(engine, { agent: talker, suite: "starter", tasks: [task], reader: model });
  for (const name of [run, live.run]) {
    const other = await memoryEngine();
    await importPaths(other, [(await packetOf(name)).path]);
    const [imported] = await other.trials();
    expect((await summarize(other, imported)).outcome).toBe("passed");
  }
});
