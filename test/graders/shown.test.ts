import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { Engine } from "../../src/engine/engine.js";
import { MemoryStore } from "../../src/events/stores/memory.js";
import { importPaths } from "../../src/formats/import.js";
import { exportPacket } from "../../src/formats/packets/own/export.js";
import { anyShown, openedFirst, readPage, wasShown } from "../../src/graders/shown.js";
import { Recorder } from "../../src/notes/recorder.js";
import { conversationOf } from "../../src/runs/conversation.js";
import { chooseHandbook } from "../../src/runs/handbook.js";
import { play } from "../../src/runs/play.js";
import { runSuite } from "../../src/runs/runner.js";
import { TrialRunner } from "../../src/runs/trial-runner.js";
import { grade } from "../../src/scoring/grade.js";
import { legsOf } from "../../src/scoring/marathon.js";
import { agentNamed } from "../../src/suites/scripted-agents.js";
import { loadTasks } from "../support/level-one.js";

const PAGE = "payer/review.md";
let task, case_id, document, engine;
beforeAll(async () => {
  task = (await loadTasks({ seed: 1 })).find(({ domain }) => domain === "pa_um");
  case_id = task.setup.at(-1).data.case_id;
  document = task.world.state.payer.cases[case_id].documents.at(-1).id;
  engine = new Engine(new MemoryStore(), [task.world]);
}, 60_000);

const glance = (seat) => seat.call("payer_intake_hub.list_intake_queue", {});
async function logOf(work, of = task) {
  const trial = await engine.open(of);
  expect(await play({ name: "agent", work }, trial, of)).toBeNull();
  return engine.replay(trial.id);
}
const found = (log, mark?) => [readPage(log, PAGE, mark), wasShown(log, document, mark)];

test("a read counts from the next call on, and changes neither the calls nor the digest", async () => {
  const work = (reads) => async (seat) => {
    await glance(seat);
    if (reads) await seat.call("handbook.read", { path: PAGE });
    await seat.call("payer_intake_hub.list_documents", { case_id });
    await glance(seat);
  };
  const [log, without] = [await logOf(work(true)), await logOf(work(false))];
  expect(log.calls.map(({ call }) => found(log, call))).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
  expect([log.calls.length, log.digest]).toEqual([3, without.digest]);
  expect(found((await engine.fork(log.id, { at: 2 })).log)).toEqual([true, true]);
  expect(found((await engine.fork(log.id, { at: 1 })).log)).toEqual([false, false]);
  const shown = conversationOf(log, "payer").filter(({ role }) => role === "tool");
  expect(shown.map(({ calls }) => calls)).toEqual([1, 1, 2, 3]);
  expect(JSON.parse(shown[1].text).content).toBe(chooseHandbook().pages.get(PAGE));
});

test("a document's name in a list, a search and a folder's listing show nothing, and a file does", async () => {
  const log = await logOf(async (seat) => {
    await seat.call("handbook.search", { query: "clinical review" });
    await seat.call("handbook.read", { path: "payer" });
    const { result } = await seat.call("workspace.list_files", { case_id });
    await seat.call("workspace.read_file", {
      path: result.items.find(({ path }) => path.includes(document)).path,
    });
  });
  expect(found(log.at(1))).toEqual([false, false]);
  expect(found(log)).toEqual([false, true]);
  expect(wasShown(log, "DOC-00000000")).toBe(false);
});

test.each([
  ["the handbook as files", (seat) => seat.handbook(), [undefined, false]],
  ["the case folders", (seat) => seat.files(), [false, undefined]],
  ["an MCP address", (seat) => seat.connect(), [undefined, false]],
])("with %s, what was not seen is not known", async (_, take, known) => {
  const log = await logOf(async (seat) => {
    await take(seat);
    await glance(seat);
  });
  expect(found(log)).toEqual(known);
});

test("nothing is known of an outside client, even once a watched agent takes over", async () => {
  const trial = await engine.open(task);
  await glance(trial);
  await play({ name: "agent", work: glance }, trial, task);
  expect(found(trial.log)).toEqual([undefined, undefined]);
});

async function seated(pages, history) {
  const trial = await engine.open(task);
  const runner = new TrialRunner(trial, task, {
    limits: { turns: 9 },
    handbook: () => pages,
    recorder: new Recorder(),
  });
  await runner.seat({ name: "agent", work: glance }, { history });
  return trial.log;
}

test("a page that the run left out is not missed", async () => {
  expect(readPage(await seated(chooseHandbook({ ablation: "no_domain" }).pages), PAGE)).toBeUndefined();
});

test("a conversation that is taken up brings the reads that no call followed", async () => {
  const calls = [{ id: "1", name: "handbook__read", arguments: JSON.stringify({ path: PAGE }) }];
  const log = await seated(chooseHandbook().pages, [{ role: "assistant", text: "", calls }]);
  expect(readPage(log, PAGE)).toBe(true);
});

test("in a marathon, what was read during one case counts for the next", async () => {
  const marathon = (await loadTasks({ suite: "marathon", seed: 1 })).find(({ side }) => side === "payer");
  const second = marathon.setup.filter(({ type }) => type === "PayerKeySet")[1].data.case_id;
  const first = marathon.setup.find(({ type }) => type === "PayerKeySet").data.case_id;
  const log = await logOf(async (seat) => {
    await seat.call("handbook.read", { path: PAGE });
    for (const id of [first, second])
      await seat.call("workspace.write_file", { path: `${id}/payer/notes.md`, content: "Begun." });
  }, marathon);
  const leg = legsOf(log)[1].log;
  expect(leg.work.calls().count()).toBe(1);
  expect(readPage(leg, PAGE)).toBe(true);
}, 60_000);

test("a packet carries the reads, so its import is graded the same", async () => {
  const [own, other] = [new Engine(new MemoryStore()), new Engine(new MemoryStore())];
  const agent = agentNamed("flawed:refers-without-policy");
  await runSuite(own, { agent, tasks: ["pa-referral"], name: "unread" });
  const out = mkdtempSync(join(tmpdir(), "packet-"));
  await importPaths(other, [(await exportPacket(own, "unread", { out })).path]);
  const failed = async (one) => grade(await one.replay((await one.trials())[0])).failed_checks;
  expect([await failed(own), await failed(other)]).toEqual(
    Array(2).fill(["provider_pre_submission.record_opened"]),
  );
}, 60_000);

test("a step fails for what is known to be unopened, and is not judged on what is unknown", () => {
  const state = (opened) => openedFirst({ position: 3 }, opened).state;
  expect([{ a: true }, { a: true, b: undefined }, { a: false, b: undefined }].map(state)).toEqual([
    "pass",
    "not_applicable",
    "fail",
  ]);
  expect([[false, true], [false, undefined], [false]].map(anyShown)).toEqual([true, undefined, false]);
});
