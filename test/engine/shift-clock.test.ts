import { beforeAll, expect, test } from "vitest";
import { listTools, loadTask } from "../../src/index.js";
import { toolsFor } from "../../src/tools/toolbox.js";
import { memoryEngine } from "../support/given.js";

let engine;
let task;
beforeAll(async () => {
  engine = await memoryEngine();
  task = await loadTask("sum-001", { suite: "shift", level: 2 });
});

const result = async (trial, tool, args = {}) => (await trial.call(tool, args)).result;
const code = async (trial, tool, args) => (await result(trial, tool, args)).error?.code;
const scheduled = () =>
  task.setup.filter(({ type }) => type === "HappeningScheduled").map(({ data }) => data);

async function withWork() {
  const trial = await engine.open(task);
  let queue = await result(trial, "shift.get_queue");
  while (queue.items.length === 0) queue = await result(trial, "shift.wait");
  return { trial, queue, item: queue.items[0] };
}
const confirm = ({ case_id }) => [
  "payer_intake_hub.confirm_decisions",
  {
    case_id,
    request_complete: true,
    member_eligible: true,
    service_covered: true,
    provider_network_status: "in_network",
  },
];

test("only a shift offers its tools, and chi-Bench's stay 87", async () => {
  const [trial, other] = [await engine.open(task), await engine.open(await loadTask("um-001", { level: 1 }))];
  const names = ({ offer }) => toolsFor(offer, "payer").map(({ name }) => name);
  expect(names(trial).filter((name) => !names(other).includes(name))).toEqual(
    ["get_queue", "get_item", "wait", "send_reminder", "dismiss_item"].map((name) => `shift.${name}`),
  );
  expect([await code(other, "shift.get_queue", {}), listTools().length]).toEqual(["unknown_tool", 87]);
});

test("nothing that is still to come is in the side's state or its events", async () => {
  const { log } = await engine.open(task);
  const seen = JSON.stringify([log.state.payer, log.setup.seenBy("payer").all]);
  const ids = scheduled().flatMap(({ events }) =>
    events.flatMap(({ data }) => data.item?.id ?? data.notice?.id ?? []),
  );
  expect(ids.length).toBeGreaterThan(4);
  expect(ids.filter((id) => seen.includes(id))).toEqual([]);
});

test("a step takes its minutes, another write one, and a read or a refusal none", async () => {
  const { trial, queue, item } = await withWork();
  const minutes = async (...call) => {
    await trial.call(...call);
    return (Date.parse((await result(trial, "shift.get_queue")).now) - Date.parse(queue.now)) / 60_000;
  };
  expect(await minutes("shift.get_item", { item_id: item.item_id })).toBe(0);
  expect(await minutes("triage.route_case", { case_id: item.case_id })).toBe(0);
  expect(await minutes("shift.send_reminder", { item_id: item.item_id })).toBe(1);
  expect(await minutes(...confirm(item))).toBe(21);
});

test("a wait ends at each arrival, and releases it in its own append; what was never asked for never comes", async () => {
  const trial = await engine.open(task);
  const woke = [];
  while (!(await result(trial, "shift.get_queue")).over) woke.push((await result(trial, "shift.wait")).now);
  const due = scheduled().flatMap(({ at, awaits }) => (awaits ? [] : at));
  expect(woke).toEqual([...new Set(due.sort()), "2026-03-20T17:00:00"]);
  const releases = trial.log.calls.flatMap(({ call, events }) =>
    events.filter(({ type }) => type === "HappeningReleased").map(({ time }) => [call.data.result.now, time]),
  );
  expect(releases).toEqual(due.map((at) => [at, at]));
  expect(trial.log.state.person.happenings.map(({ awaits }) => Boolean(awaits))).toEqual([true]);
});

test("once the shift is over, all can be read and nothing changed", async () => {
  const { trial, item } = await withWork();
  while (!(await result(trial, "shift.wait", { until: "2030-01-01" })).over);
  expect(await code(trial, ...confirm(item))).toBe("limit_exceeded");
  expect(await result(trial, "shift.wait")).toMatchObject({ now: "2026-03-20T17:00:00", over: true });
  expect(await result(trial, "shift.get_item", item)).toMatchObject({ status: "new" });
});

test("a wait can end at a given time, and older notices can be left out", async () => {
  const trial = await engine.open(task);
  const until = "2026-03-18T20:15:00";
  while ((await result(trial, "shift.wait", { until: "2026-03-18 20:15" })).now !== until);
  const notices = async (since) => (await result(trial, "shift.get_queue", { since })).notices.length;
  expect([(await notices(null)) > 0, await notices(until)]).toEqual([true, 0]);
});

test("bad input is refused, and a dismissal is final", async () => {
  const { trial, queue, item } = await withWork();
  const { item_id } = item;
  const dismiss = (more) => code(trial, "shift.dismiss_item", { item_id, reason: "duplicate", ...more });
  expect([
    await code(trial, "shift.wait", { until: "soon" }),
    await code(trial, "shift.wait", { until: queue.now }),
    await code(trial, "shift.get_queue", { since: "Monday" }),
    await code(trial, "shift.get_item", { item_id: "ITEM-0" }),
    await dismiss({}),
    await dismiss({ duplicate_of: item_id }),
    await dismiss({ duplicate_of: "ITEM-0" }),
    await dismiss({ reason: "not_covered" }),
    await dismiss({ reason: "not_covered" }),
    await code(trial, "shift.send_reminder", { item_id }),
  ]).toEqual([
    ...Array(3).fill("contradicts_record"),
    ...["not_found", "incomplete", "incomplete", "not_found", undefined, "sealed", "sealed"],
  ]);
});
