import { describe, expect, test } from "vitest";
import { agentNamed, grade, idle, loadTasks, play, reference } from "../../../src/index.js";
import { fhirFlaws } from "../../../src/suites/fhir/flawed.js";
import { workOut } from "../../../src/suites/fhir/worked/solve.js";
import { referenceThrough } from "../../support/given.js";
import { engine, lab, NOW, patient } from "./support.js";

const keyOf = (task) => task.setup[0].data;
const byLevel = await Promise.all(
  [1, 2, 3, 4, 5].map((level) => loadTasks({ suite: "fhir", seed: 4, level, count: 30, twins: true })),
);

async function cardOf(agent, task) {
  const trial = await engine.open(task);
  expect(await play(agent, trial, task)).toBeNull();
  return grade(trial.log);
}

const resourcesOf = ({ world }) =>
  world.state.provider.fhir.loaded
    .flat()
    .flatMap(({ label, rows }) => rows.split("\n").map((row) => label + row));

describe.each([1, 2, 3, 4, 5])("level %i", (level) => {
  const tasks = byLevel[level - 1];

  test("reference passes every task and twin with no reader, and idle none", async () => {
    for (const task of tasks) {
      const cards = [await cardOf(reference, task), await cardOf(idle, task)];
      expect([task.id, ...cards.map((card) => card.binary_reward)]).toEqual([task.id, 1, 0]);
    }
  });

  test("a twin differs in at most two resources, and the original's calls fail it", async () => {
    for (const twin of tasks.filter((task) => task.twin)) {
      const original = tasks.find(({ id }) => id === twin.twin.of);
      const before = new Set(resourcesOf(original));
      expect(resourcesOf(twin).filter((one) => !before.has(one)).length).toBeLessThanOrEqual(2);
      const [right, wrong] = [await engine.open(original), await engine.open(twin)];
      await referenceThrough(async (tool, args) => {
        await wrong.call(tool, args);
        return right.call(tool, args);
      }, original);
      const failed = grade(wrong.log).failed_checks.filter((name) => /answer|writes/.test(name));
      expect(failed, twin.twin.changed).not.toEqual([]);
    }
  });
});

test.each(Object.entries(fhirFlaws))(
  "flawed:%s fails by its own check at level 4",
  async (name, { caughtBy }) => {
    let caught = false;
    for (const task of byLevel[3]) {
      caught = (await cardOf(agentNamed(`flawed:${name}`), task)).failed_checks.includes(caughtBy);
      if (caught) break;
    }
    expect(caught).toBe(true);
  },
);

test("the default is a mix of levels, and the official grading is for level 1 alone", async () => {
  const levels = async (choice) =>
    new Set((await loadTasks({ suite: "fhir", count: 20, ...choice })).map(({ level }) => level));
  expect(await levels({})).toEqual(new Set([2, 3, 4, 5]));
  expect(await levels({ grading: "official" })).toEqual(new Set([1]));
  await expect(levels({ grading: "official", level: 3 })).rejects.toThrow(/level 1 alone/);
});

test("the right answer to several steps fails unread, and names the step that is wrong", async () => {
  const [task] = byLevel[2];
  const { answer } = keyOf(task).caselog;
  async function finishing(items) {
    const trial = await engine.open(task);
    await trial.call("fhir.finish", { answer: JSON.stringify(items) });
    return grade(trial.log);
  }
  expect((await finishing(answer.map((item) => [item]))).verdicts).toMatchObject({
    "fhir.read_first": "fail",
    "fhir.answer": "pass",
  });
  expect((await finishing([...answer.slice(0, -1), 999])).reasons["fhir.answer"]).toMatch(
    /Step 4 .* is wrong/,
  );
});

describe("the rules, on a record written out", () => {
  const result = (id, code, value, unit, time, more) =>
    lab(id, "S1", code, value, `2023-11-${time}`, { valueQuantity: { value, unit }, ...more });
  const order = (code, value, time, status = "active") => ({
    status,
    medicationCodeableConcept: { coding: [{ code }] },
    authoredOn: `2023-11-${time}`,
    dosageInstruction: [{ doseAndRate: [{ doseQuantity: { value } }] }],
  });
  const coded = (code) => ({ coding: [{ code }] });
  const outcome = (kind, filed) =>
    workOut(
      { kind, now: NOW, dictated: "150/90, 141/84, 137/80 mmHg" },
      {
        patient: patient("S1", "Ada", "Quill", { gender: "female" }),
        orders: [],
        procedures: [],
        conditions: [],
        ...filed,
      },
    );
  // At 63 years and 70 kg, 2.4 mg/dL is a clearance of 26.5, and 1.0 is one of 63.6.
  const body = (creatinine) => [
    result(8, "WT", 154, "lb", "12T08:00:00Z"),
    result(9, "CREAT", Math.round(creatinine * 88.4), "umol/L", "12T08:00:00Z"),
  ];

  test("the latest goes by the instant, and by what counts", () => {
    const results = [
      result(1, "MG", 0.53, "mmol/L", "12T23:00:00-08:00"),
      result(2, "MG", 2.2, "mg/dL", "13T08:00:00+02:00"),
      result(3, "MG", 0.9, "mg/dL", "13T09:00:00Z", { status: "preliminary" }),
    ];
    expect(outcome("latest_magnesium", { results }).answer).toEqual([1.3]);
    results.push(result(4, "MG", 1.7, "mg/dL", "13T07:00:00Z", { status: "corrected" }));
    expect(outcome("latest_magnesium", { results }).answer).toEqual([1.7]);
    const stale = [result(1, "MG", 1.5, "mg/dL", "12T12:00:00+02:00")];
    expect(outcome("latest_magnesium", { results: stale }).answer).toEqual([-1]);
  });

  test("magnesium is halved for the kidneys, and is not ordered twice", () => {
    const level = result(1, "MG", 1.2, "mg/dL", "13T06:00:00Z");
    const dose = (creatinine, ...orders) =>
      outcome("replace_magnesium", { results: [level, ...body(creatinine)], orders }).writes[0]?.dose;
    const ordered = (time, status) => order("0338-1715-40", 1, time, status);
    expect([dose(1), dose(2.4), dose(1, ordered("13T02:00:00-05:00"))]).toEqual([2, 1, undefined]);
    expect([dose(1, ordered("13T07:00:00+02:00")), dose(1, ordered("13T08:00:00Z", "cancelled"))]).toEqual([
      2, 2,
    ]);
  });

  test("potassium is capped by weight, halved, lessened by what was ordered, and changed by an allergy", () => {
    const results = [result(1, "K", 3, "mmol/L", "13T06:00:00Z"), ...body(2.4)];
    const allergy = {
      code: coded("Z88.8"),
      clinicalStatus: coded("active"),
      verificationStatus: coded("confirmed"),
    };
    const first = (filed) => outcome("replace_potassium", { results, ...filed }).writes[0];
    expect(first()).toMatchObject({ code: "40032-917-01", dose: 15 });
    expect(first({ orders: [order("40032-917-01", 10, "13T07:00:00Z")] }).dose).toBe(5);
    expect(first({ conditions: [allergy] }).code).toBe("0603-1542-58");
  });

  test("a blood pressure is the mean of the last two readings", () => {
    const results = [
      lab(1, "S1", "BP", 0, "2023-11-13T06:00:00Z", { valueQuantity: undefined, valueString: "145/88 mmHg" }),
    ];
    expect(outcome("record_pressure", { results })).toMatchObject({
      answer: [-6],
      writes: [{ reading: "139/82 mmHg" }],
    });
  });
});
