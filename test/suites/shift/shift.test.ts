import { beforeAll, describe, expect, test } from "vitest";
import { agentNamed, forkTrial, grade, idle, loadTasks, play, reference } from "../../../src/index.js";
import { verifyTrials } from "../../../src/scoring/verify.js";
import { shiftItem } from "../../../src/suites/shift/kind.js";
import { Random } from "../../../src/tasks/random.js";
import { memoryEngine } from "../../support/given.js";

let engine;
const week = {};

async function played(agent, task) {
  const trial = await engine.open(task);
  expect(await play(agent, trial, task)).toBeNull();
  return trial;
}
const solutions = [];
function solved(role) {
  solutions[role] ??= played(reference, week[3][role]);
  return solutions[role];
}
const shifts = (level, more = {}) => loadTasks({ suite: "shift", seed: 3, level, ...more });

/** `reference`, with something else done in place of some of its calls. */
const meddling = (change) => ({
  name: "meddling",
  workKnowing: (seat, task, log) =>
    reference.workKnowing(
      { ...seat, call: (tool, args) => change(seat.call, tool, args) ?? seat.call(tool, args) },
      task,
      log,
    ),
});
const checksOf = (names) => [...new Set(names.map((name) => name.replace(/.*\//, "")))];

beforeAll(async () => {
  engine = await memoryEngine();
  for (const level of [1, 3]) week[level] = await shifts(level);
});

describe.each([0, 1, 2])("role %i", (role) => {
  test("reference passes, and its week verifies and forks to the same digest", async () => {
    const trial = await solved(role);
    const card = grade(trial.log);
    expect(card).toMatchObject({ failed_checks: [], binary_reward: 1, passed_cases: 9, dropped_cases: 0 });
    expect(card.deadlines_met).toBe(card.total_deadlines);
    expect(await verifyTrials(engine.store, [trial.id])).toMatchObject([{ status: "verified" }]);
    const at = Math.floor(trial.calls / 2);
    const fork = await engine.fork(trial.id, { at });
    for (const { call } of trial.log.calls.slice(at)) await fork.call(call.data.tool, call.data.args);
    expect(fork.log.digest).toBe(trial.log.digest);
  });

  test("idle earns nothing", async () => {
    expect(grade((await played(idle, week[3][role])).log)).toMatchObject({
      fractional_reward: 0,
      deadlines_met: 0,
      dropped_cases: 9,
    });
  });

  test("reference takes over a fork from the middle of a case", async () => {
    const trial = await played(reference, week[1][role]);
    const fork = await forkTrial(engine, trial.id, { at: Math.floor(trial.calls / 2), agent: reference });
    expect(fork).toMatchObject({ passed: true });
  });
});

const ROLES = { "never-reminds": [0, 1], "calls-too-soon": [2] };

test.each(Object.entries(shiftItem.flaws))("flawed:%s fails its check", async (name, { caughtBy }) => {
  for (const role of ROLES[name] ?? [0, 1, 2]) {
    const task = week[name === "never-reminds" ? 3 : 1][role];
    const { failed_checks } = grade((await played(agentNamed(`flawed:${name}`), task)).log);
    expect(checksOf(failed_checks).filter((check) => check.startsWith(caughtBy))).not.toEqual([]);
  }
});

test("work that is right but late earns half, and fails nothing else", async () => {
  const card = grade((await played(agentNamed("flawed:first-come-first-served"), week[1][1])).log);
  expect(checksOf(card.failed_checks)).toEqual(["shift.on_time:request"]);
  expect(card).toMatchObject({
    binary_reward: 0,
    right_cases: 6,
    passed_cases: 5,
    fractional_reward: 5.5 / 6,
  });
  expect(card.total_deadlines - card.deadlines_met).toBe(1);
});

test("a reminder that is sent with the pend letter is too soon", async () => {
  const agent = meddling((call, tool, args) => {
    if (tool !== "payer_letter_center.deliver") return undefined;
    return call(tool, args).then(async (outcome) => {
      for (const { item_id, status } of (await call("shift.get_queue", {})).result.items)
        if (status === "pended_action_required") await call("shift.send_reminder", { item_id });
      return outcome;
    });
  });
  expect(checksOf(grade((await played(agent, week[1][1])).log).failed_checks)).toEqual(["shift.reminded"]);
});

test("dismissing the first of two items in place of the second fails both", async () => {
  const agent = meddling((call, tool, args) =>
    tool === "shift.dismiss_item"
      ? call(tool, { ...args, item_id: args.duplicate_of, duplicate_of: args.item_id })
      : undefined,
  );
  const { failed_checks } = grade((await played(agent, week[1][0])).log);
  expect(failed_checks.filter((name) => name.endsWith("/shift.dismissed"))).toHaveLength(2);
});

describe("a date of service that moves", () => {
  const moved = (task) => {
    const [, from, to] = /moved the date of service from (\S+) to (\S+?)\./.exec(JSON.stringify(task.setup));
    return { from, to };
  };

  test("crosses into the next edition, and amends the payer's request", async () => {
    const { from, to } = moved(week[3][1]);
    expect([from < "2026-04-01", to >= "2026-04-01"]).toEqual([true, true]);
    const { log } = await solved(1);
    const { intake, documents } =
      log.state.payer.cases[log.work.ofType("ServiceRescheduled").first().data.case_id];
    expect(new Set(intake.line_items.map(({ start_date }) => start_date))).toEqual(new Set([to]));
    expect(documents[0].content).toMatch(new RegExp(`${from}.*is now ${to}`, "s"));
  });

  test("leaves a provider time to close the case that has the old date, and open another", async () => {
    const { from } = moved(week[3][0]);
    const item = JSON.stringify(week[3][0].setup).match(
      /"item_id":"(ITEM-\w+)","text":"[^"]*moved the date/,
    )[1];
    let inHand;
    const agent = meddling((call, tool, args) => {
      if (tool === "shift.get_item") inHand = args.item_id;
      if (tool !== "cases.create_from_order" || inHand !== item) return undefined;
      return call(tool, { ...args, requested_date: from }).then(async ({ result }) => {
        const close = { final_action: "do_not_submit", override_reason: "The date of service has moved." };
        await call("auth.finalize_provider_determination", { case_id: result.case.id, ...close });
        return call(tool, args);
      });
    });
    const { log } = await played(agent, week[3][0]);
    expect([log.work.ofType("CaseOpened").count(), grade(log).failed_checks]).toEqual([9, []]);
  });
});

test("coverage that ends during a pend turns an approval into a denial", async () => {
  const { log } = await solved(1);
  const [first, second] = log.setup
    .ofType("PayerKeySet")
    .all.filter(({ data }, _, all) =>
      all.some((other) => other.data.case_id === data.case_id && !other.data.covered),
    );
  expect([first.data.outcome.letter, second.data.outcome.letter]).toEqual(["pend", "denial"]);
  expect(log.state.payer.cases[first.data.case_id].case.status).toBe("denied");
});

test("no hour that a care plan may book can be past by the time that it is written", () => {
  const bookings = week[3][2].setup.flatMap(({ type, data }) =>
    type === "CareKeySet" ? data.full.bookings : [],
  );
  expect(bookings.flatMap(({ slots }) => slots).sort()[0] >= "2026-03-23").toBe(true);
  expect(bookings.filter(({ slots, suggested }) => !slots.includes(suggested))).toEqual([]);
});

test("a week's twin has the same timetable, and one case with another answer", async () => {
  const tasks = await shifts(1, { twins: true });
  const keys = ({ setup }, ours) =>
    setup.filter(({ type }) => type.endsWith("KeySet") && (type === "AnswerKeySet") === ours);
  const twins = tasks.filter(({ twin }) => twin);
  expect(twins).toHaveLength(3);
  for (const twin of twins) {
    const original = tasks.find(({ id }) => id === twin.twin.of);
    const times = (task) => keys(task, true).map(({ data: { key } }) => [key.item_id, key.received_at]);
    expect(times(twin)).toEqual(times(original));
    const before = keys(original, false).map((key) => JSON.stringify(key));
    expect(keys(twin, false).filter((key) => !before.includes(JSON.stringify(key)))).toHaveLength(1);
    expect(grade((await played(reference, twin)).log).failed_checks).toEqual([]);
  }
});

test.each([0, 1, 2])(
  "calls of role %i that are left out or out of order never break the clock or a check",
  async (role) => {
    const right = await solved(role);
    const calls = right.log.calls.map(({ call: { data } }) => [data.tool, data.args]);
    const random = new Random(`muddle ${role}`);
    const trial = await engine.open(week[3][role]);
    for (const call of calls) {
      if (random.chance(8)) await trial.call(...random.pick(calls));
      if (random.chance(95)) await trial.call(...call);
    }
    const { log } = trial;
    const times = log.work.calls("shift.get_queue").all.map(({ data }) => data.result.now);
    expect(times).toEqual(times.toSorted());
    expect(await verifyTrials(engine.store, [trial.id])).toMatchObject([{ status: "verified" }]);
    expect(Object.values(grade(log).verdicts)).not.toContain("error");
  },
);
