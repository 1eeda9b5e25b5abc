import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  exportArchive,
  forkTrial,
  handbookPages,
  idle,
  importPaths,
  loadModel,
  modelAgent,
  reference,
  runSuite,
  textProtocol,
} from "../../src/index.js";
import { ServedEngine } from "../../src/runs/served-engine.js";
import { caselog, json, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { mockModel } from "../support/mock-model.js";
import { calling, scriptedModel } from "../support/scripted-model.js";

const ONE = { tasks: ["um-triage"] };
const endless = () => scriptedModel(() => calling("p2p__list"));

function ownHandbook() {
  const folder = scratch();
  mkdirSync(join(folder, "policies"));
  writeFileSync(join(folder, "SKILL.md"), "Ours.");
  writeFileSync(join(folder, "policies/knee.md"), "Knees.");
  return folder;
}

async function pagesOfFork(engine, id, options = {}) {
  let pages;
  await forkTrial(engine, id, {
    ...options,
    agent: {
      name: "reader",
      work: async (seat) => {
        pages = [...seat.handbook().keys()];
      },
    },
  });
  return pages;
}

test("a fork, and a fork of a fork, has the handbook and its ablation after the folder is gone", async () => {
  const [engine, handbook] = [await memoryEngine(), ownHandbook()];
  const [{ id }] = (await runSuite(engine, { ...ONE, agent: idle, handbook, ablation: "no_medical" })).trials;
  rmSync(handbook, { recursive: true });
  for (const parent of [id, (await forkTrial(engine, id)).id, (await engine.fork(id)).id])
    expect(await pagesOfFork(engine, parent)).toEqual(["SKILL.md"]);
  expect(await pagesOfFork(engine, id, { ablation: "full" })).toEqual(["SKILL.md", "policies/knee.md"]);

  const [other, file] = [await memoryEngine(), join(scratch(), "trial.jsonl")];
  await exportArchive(engine, { trials: [id] }, file);
  await importPaths(other, [file]);
  await expect(pagesOfFork(other, id)).rejects.toThrow("--handbook");
  expect(await pagesOfFork(other, id, { handbook: ownHandbook() })).toEqual(["SKILL.md"]);
});

test("a fork has the pages of the run's own seeds", async () => {
  const engine = await memoryEngine();
  const [{ id }] = (await runSuite(engine, { agent: idle, seeds: "examples/seeds", suite: "custom" })).trials;
  const own = [...handbookPages({ seeds: "examples/seeds" }).keys()];
  expect(own.length).toBeGreaterThan(handbookPages().size);
  expect(await pagesOfFork(engine, id)).toEqual(own);
});

test.each([0, 1])(
  "a fork at call %i has the limits and the prompt, unless it is given others",
  async (at) => {
    const engine = await memoryEngine();
    const [{ id }] = (
      await runSuite(engine, { ...ONE, maxTurns: 2, agent: modelAgent(endless(), { prompt: "Be brief." }) })
    ).trials;
    const open = await forkTrial(engine, id);
    const [same, other] = [endless(), endless()];
    expect(await forkTrial(engine, open.id, { at, agent: modelAgent(same) })).toMatchObject({ calls: 2 });
    expect(
      await forkTrial(engine, id, { at, maxTurns: 3, agent: modelAgent(other, { prompt: "Be slow." }) }),
    ).toMatchObject({ calls: 3 });
    const prompts = ({ requests }) =>
      requests[0].filter(({ role }) => role === "system").map(({ text }) => text);
    expect([prompts(same), prompts(other)]).toEqual([["Be brief."], ["Be slow."]]);
  },
);

test("a fork has the text protocol and the FHIR grading", async () => {
  const engine = await memoryEngine();
  const model = () => scriptedModel([{ text: "GET Patient" }, { text: "FINISH([])" }]);
  const agent = modelAgent(model(), { protocol: textProtocol });
  const [parent] = (await runSuite(engine, { suite: "fhir", count: 1, grading: "official", agent })).trials;
  const fork = await forkTrial(engine, parent.id, { at: 1, agent: modelAgent(model()) });
  expect(fork).toMatchObject({ digest: parent.digest, failed_checks: ["fhir.official_answer"] });
});

test.each(["people", "judges"])(
  "the parent's %s are asked only at a server that the user names",
  async (role) => {
    const mock = await mockModel(() => "{}");
    onTestFinished(mock.close);
    const engine = await memoryEngine();
    const model = await loadModel(mock.spec());
    const [{ id }] = (
      await runSuite(engine, { ...ONE, agent: idle, [role]: role === "people" ? model : [model] })
    ).trials;
    const open = await forkTrial(engine, id);
    const asked = mock.requests.length;
    await expect(forkTrial(engine, open.id, { agent: reference })).rejects.toThrow(
      role === "people" ? "Give --people" : "Give --judge",
    );
    expect(await forkTrial(engine, id, { agent: reference, people: null, judges: [] })).toMatchObject({
      passed: true,
    });
    expect(mock.requests).toHaveLength(asked);
    expect(await forkTrial(engine, id, { agent: modelAgent(model) })).toMatchObject({ status: "finished" });
  },
);

test("a fork that is served has the model for its people", async () => {
  const engine = await memoryEngine();
  const people = scriptedModel(() => ({ text: "{}" }));
  const [{ id }] = (await runSuite(engine, { suite: "patient", count: 1, agent: idle, people })).trials;
  const open = await forkTrial(engine, id);
  await expect(new ServedEngine(engine.store).resume(open.id)).rejects.toThrow("Give --people");
  const trial = await new ServedEngine(engine.store, { people }).resume(open.id);
  await trial.call("conversation.send_message", { message: "What is wrong?" }).catch(() => {});
  expect(people.requests.length).toBeGreaterThan(0);
});

test("a payer that was the user's own program must be named again", async () => {
  const engine = await memoryEngine();
  const payerAgent = { name: "./payer.mjs", work: async () => {} };
  const [{ id }] = (await runSuite(engine, { suite: "arena", count: 1, agent: idle, payerAgent })).trials;
  await expect(forkTrial(engine, id, { agent: reference })).rejects.toThrow("Give --payer-agent");
});

test("the command's --prompt is sent, the rest is the parent's, and an open fork's handbook can be written", async () => {
  const cwd = scratch();
  const mock = await mockModel(() => ({ calls: [{ name: "p2p__list" }] }));
  onTestFinished(mock.close);
  await json(
    cwd,
    "run",
    "--agent",
    mock.spec(),
    "--task",
    "um-001",
    "--name",
    "r",
    "--max-turns",
    "2",
    "--temperature",
    "0.3",
    "--handbook",
    ownHandbook(),
  );
  writeFileSync(join(cwd, "prompt.txt"), "Think twice.");
  expect(
    await json(
      cwd,
      "fork",
      "r",
      "--at",
      "1",
      "--agent",
      mock.spec(),
      "--prompt",
      "prompt.txt",
      "--no-judge",
      "--no-people",
    ),
  ).toMatchObject({ calls: 2 });
  expect(mock.requests.at(-1)).toMatchObject({ system: "Think twice.", turn: 1, body: { temperature: 0.3 } });
  const { id } = await json(cwd, "fork", "r");
  expect((await caselog(cwd, "handbook", "--trial", id, "--out", "pages")).code).toBe(0);
  expect(readFileSync(join(cwd, "pages/SKILL.md"), "utf8")).toBe("Ours.");
});
