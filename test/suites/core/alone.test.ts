import { expect, test } from "vitest";
import { fullName } from "../../../src/domain/directory/events.js";
import { ownEvents } from "../../../src/engine/world.js";
import { loadTask, loadTasks } from "../../../src/index.js";
import { limitsFor } from "../../../src/notes/settings.js";

const tasks = await loadTasks({ seed: 21 });
const dataOf = (world, name) => ownEvents(world).flatMap(({ type, data }) => (type === name ? data : []));

test("each domain of core has levels around 3", () => {
  for (const domain of ["pa_provider", "pa_um", "cm"]) {
    const levels = tasks.filter((task) => task.domain === domain).map(({ level }) => level);
    const counts = [1, 2, 3, 4, 5].map((level) => levels.slice(0, 20).filter((one) => one === level).length);
    expect(counts).toEqual([0, 4, 11, 4, 1]);
  }
});

test("each patient has a namesake with a chart, and other people's work is in the queues", () => {
  for (const { id, world } of tasks) {
    const [own, ...others] = dataOf(world, "PatientRegistered").map(({ patient }) => patient);
    const namesake = others.findLast((other) => fullName(other) === fullName(own));
    expect(namesake.dob, id).not.toBe(own.dob);
    expect(world.state.provider.charts[namesake.id].encounters.length, id).toBeGreaterThan(0);
  }
  const { payer, cm } = tasks[0].world.layer.base.state;
  expect(Math.min(Object.keys(payer.cases).length, Object.keys(cm.referrals).length)).toBeGreaterThan(5);
});

test("a marathon has core's cases, event for event, and no two of them share a clinician's name", async () => {
  const marathon = await loadTask("mpa-001", { seed: 21 });
  const cases = tasks.filter(({ domain }) => domain === marathon.domain);
  const text = (events) => JSON.stringify(events);
  expect(text(ownEvents(marathon.world)) === text(cases.flatMap(({ world }) => ownEvents(world)))).toBe(true);
  expect(marathon.setup.filter(({ type }) => type !== "CaseAssigned")).toEqual(
    cases.flatMap((one) => one.setup),
  );
  const names = cases.flatMap(({ world }) => [
    ...new Set(dataOf(world, "PractitionerListed").map(({ name }) => name)),
  ]);
  expect(new Set(names).size).toBe(names.length);
});

test("a case of level 4 or 5 has twice the turns and time", () => {
  const limitsAt = (level) => limitsFor(tasks.find((task) => task.level === level));
  expect([3, 4].map(limitsAt)).toMatchObject([
    { turns: 150, seconds: 1800 },
    { turns: 300, seconds: 3600 },
  ]);
});

test.each([
  ["core", 9],
  ["extended", 4],
  ["arena", 3],
])("a twin in %s has its original's instruction and people, and another key", async (suite, count) => {
  const all = await loadTasks({ suite, count, seed: 22, level: [1, 2], twins: true });
  const seen = ({ instruction, limits, world }) => [
    instruction,
    limits,
    dataOf(world, "PatientRegistered").map(({ patient }) => patient),
  ];
  for (const twin of all.filter((task) => task.twin)) {
    const original = all.find(({ id }) => id === twin.twin.of);
    expect(seen(twin), twin.id).toEqual(seen(original));
    expect(twin.setup, twin.id).not.toEqual(original.setup);
  }
});

test("a marathon's twin has the twin of each case, and its original's instruction", async () => {
  const [original, twin] = await loadTasks({ tasks: ["mcm-001"], level: 1, twins: true });
  expect(twin.instruction).toBe(original.instruction);
  expect(twin.setup).toContainEqual((await loadTask("cm-009-twin", { level: 1 })).setup.at(-1));
});
