import { describe, expect, test } from "vitest";
import { reference } from "../../../src/index.js";
import { drawLimits } from "../../../src/suites/care/full/availability.js";
import { book } from "../../../src/suites/care/full/bookings.js";
import { percentCovered } from "../../../src/suites/care/full/regimen.js";
import { benefitOf } from "../../../src/suites/clinic/care/benefits.js";
import { handbookPages } from "../../../src/suites/clinic/handbook/handbook.js";
import { loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import { loadTask } from "../../../src/suites/select.js";
import { Random, splitOf } from "../../../src/tasks/random.js";
import { rewardOf } from "../../../src/training/reward.js";
import { given } from "../../support/given.js";

const ids = (count) => Array.from({ length: count }, (_, nth) => `cm-${String(nth + 1).padStart(3, "0")}`);
const keyOf = (task) => task.setup.find(({ type }) => type === "CareKeySet").data;
const patientOf = (task) => task.world.state.cm.referrals[keyOf(task).referral_id].patient_id;
const tasksAt = (level, count, suffix = "") =>
  Promise.all(ids(count).map((id) => loadTask(id + suffix, { seed: 3, level })));

async function scored(task, agent) {
  const at = await given(task);
  await at.playedBy(agent);
  return rewardOf(at.trial.log);
}

describe.each([1, 2, 3, 4, 5])("at level %i", (level) => {
  test("reference passes a case and its twin with no reader, and each one's answer fails the other", async () => {
    const [cases, twins] = [await tasksAt(level, 3), await tasksAt(level, 3, "-twin")];
    for (const [index, task] of cases.entries()) {
      const twin = twins[index];
      expect((await scored(task, "reference")).binary).toBe(1);
      expect((await scored(twin, "reference")).binary).toBe(1);
      const at = await given(twin);
      const call = async (tool, args) => at.trial.call(tool, args);
      await reference.workKnowing({ call, calls: 0 }, task).catch(() => {});
      expect(at.trial.log.calls.length).toBeGreaterThan(5);
      expect(rewardOf(at.trial.log).binary, twin.twin.changed).toBe(0);
    }
  });
});

test("a twin's chart differs in one document at most", async () => {
  const [cases, twins] = [await tasksAt(3, 12), await tasksAt(3, 12, "-twin")];
  for (const [index, task] of cases.entries()) {
    const [one, other] = [task, twins[index]].map(({ world }) => world.state.cm);
    const id = patientOf(task);
    const before = one.charts[id].documents.map(({ content }) => content);
    expect(other.charts[id].documents.filter(({ content }) => !before.includes(content)).length).toBeLessThan(
      2,
    );
    expect(other.claims[id]).toEqual(one.claims[id]);
  }
});

test("a memorised call passes no full review", async () => {
  for (const task of await tasksAt(2, 8))
    expect((await scored(task, "shortcut:memorised-call-acts")).binary).toBe(0);
});

test("the key's days covered follow from the claims, and are never near the limit", async () => {
  for (const task of await tasksAt(4, 20)) {
    const { covered, underfilled, hints } = keyOf(task).full;
    const claims = task.world.state.cm.claims[patientOf(task)];
    for (const [drug, percent] of Object.entries(covered)) {
      const own = claims.filter(({ description }) => description.startsWith(`${drug} `));
      const sold = own.filter(
        ({ days_supply, service_date }) =>
          days_supply && !own.some(({ description }) => description.includes(service_date)),
      );
      let [inHand, days] = [0, 0];
      for (let ago = 400; ago > 0; ago--) {
        const date = new Date(Date.parse("2026-03-16") - ago * 86_400_000).toISOString().slice(0, 10);
        inHand += sold.find(({ service_date }) => service_date === date)?.days_supply ?? 0;
        if (inHand > 0 && ago <= 180) days++;
        inHand = Math.max(0, inHand - 1);
      }
      expect(percent, drug).toBe(Math.floor(days / 1.8 + 1e-9));
      expect(Math.abs(percent - 80), drug).toBeGreaterThan(2);
    }
    const doubt = hints.find(({ follow_up }) => follow_up === "refills")?.hint;
    if (doubt) expect(underfilled.some((drug) => doubt.includes(drug.toLowerCase()))).toBe(true);
  }
});

test("an early fill is carried forward, and a reversed one covers nothing", () => {
  const fill = (daysAgo, reversed = false) => ({ daysAgo, supply: 90, reversed });
  expect(percentCovered([fill(180), fill(150)])).toBe(100);
  expect(percentCovered([fill(180), fill(90, true)])).toBe(50);
  expect(percentCovered([fill(225), fill(45)])).toBe(50);
});

test("a benefit goes by the group, then the program, then the state, which does not bind Medicare", () => {
  const member = {
    plan: "PPO",
    group: "G60000",
    state: "OH",
    age: 50,
    program: "complex_care",
    ridesUsed: 3,
  };
  const copay = (change) => benefitOf("specialist_copay", { ...member, ...change }).value;
  expect(copay({})).toBe(45);
  expect(copay({ group: "G20000" })).toBe(30);
  expect(copay({ state: "NY" })).toBe(35);
  expect(copay({ state: "NY", plan: "MA", program: "behavioral_health" })).toBe(50);
  expect(benefitOf("rides_left", { ...member, program: "transitions_of_care" }).value).toBe(11);
});

describe("the service for a need", () => {
  const client = {
    plan: "PPO",
    state: "OH",
    age: 64,
    income: 120,
    ridesLeft: 12,
    refuses: [],
    canTravel: true,
    isOnline: true,
    busy: [],
  };
  const food = (change) => book(["food"], { ...client, ...change })[0];

  test.each([
    [{}, "FO-MEALS"],
    [{ age: 59 }, "FO-BENEFIT"],
    [{ refuses: ["home"], isOnline: false }, "FO-PANTRY"],
    [{ age: 59, income: 131, refuses: ["faith"] }, "FO-PHONE"],
    [{ age: 59, income: 131, canTravel: false, plan: "HMO" }, "FO-BOX"],
    [{ busy: [{ from: 0, to: 12.5 }] }, "FO-BENEFIT"],
  ])("is the first that the member can use: %j", (change, service) => {
    expect(food(change).service).toBe(service);
  });

  test("can be found however busy the member is", () => {
    for (let seed = 0; seed < 300; seed++)
      expect(
        food({ income: 400, busy: drawLimits(new Random(String(seed)), 5) }).slots.length,
      ).toBeGreaterThan(7);
  });

  test("has only hours after its wait, by its deadline, and wholly free", () => {
    const busy = [
      { from: 0, to: 11.5 },
      { on: ["Monday"], from: 0, to: 24 },
    ];
    expect(food({ busy }).slots).toEqual(["2026-03-19 12:00", "2026-03-25 12:00", "2026-03-26 12:00"]);
  });
});

test("the test split has eight conditions, and each has a full guideline and a dozen notes", () => {
  const { conditions } = loadLibrary();
  const pages = handbookPages();
  expect(conditions.filter(({ id }) => splitOf(id) === "test").length).toBeGreaterThanOrEqual(8);
  for (const { id, visit_notes } of conditions) {
    expect(visit_notes.length, id).toBeGreaterThanOrEqual(12);
    expect(pages.get(`care/guidelines/${id}.md`).match(/\S*\w\S*/g).length, id).toBeGreaterThanOrEqual(600);
  }
});
