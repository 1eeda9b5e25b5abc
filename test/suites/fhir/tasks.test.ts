import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  agentNamed,
  grade,
  idle,
  loadAgent,
  play,
  reference,
  runSuite,
  textProtocol,
  writeOfficialOutputs,
} from "../../../src/index.js";
import { toolsFor } from "../../../src/tools/toolbox.js";
import { scratch } from "../../support/cli.js";
import { loadTasks } from "../../support/level-one.js";
import { mockModel } from "../../support/mock-model.js";
import { engine, fileOf, lab, NOW, ndjson, patient, played, post } from "./support.js";

const keyOf = (task) => task.setup[0].data;

async function failedBy(agent, tasks) {
  const failed = [];
  for (const task of tasks) {
    const trial = await engine.open(task);
    expect(await play(agent, trial, task)).toBeNull();
    if (!grade(trial.log).binary_reward) failed.push(task);
  }
  return failed;
}

describe("suite fhir", async () => {
  const tasks = await loadTasks({ suite: "fhir" });
  const ofKind = (kind) => tasks.filter(({ groups }) => groups.type === kind);

  test("has 30 of each type, and most conditional tasks need an order", () => {
    const kinds = [...new Set(tasks.map(({ groups }) => groups.type))];
    expect(kinds.map((kind) => ofKind(kind).length)).toEqual(Array(10).fill(30));
    for (const kind of ["replace_magnesium", "replace_potassium", "renew_a1c"])
      expect(ofKind(kind).filter((task) => keyOf(task).caselog.writes.length > 0)).toHaveLength(20);
    expect(toolsFor(tasks[0], "provider").map(({ name }) => name.split(".")[0])).toEqual(
      Array(10).fill("fhir"),
    );
  });

  test("a task is the same alone, and another on another seed", async () => {
    const [alone] = await loadTasks({ tasks: ["fhir-035"] });
    const [other] = await loadTasks({ tasks: ["fhir-035"], seed: 1 });
    expect([alone.world.hash, alone.instruction]).toEqual([tasks[34].world.hash, tasks[34].instruction]);
    expect(other.instruction).not.toBe(alone.instruction);
  });

  test("reference passes all on three seeds, and idle none", async () => {
    expect(await failedBy(reference, tasks)).toEqual([]);
    for (const seed of [1, 20_261_225])
      expect(await failedBy(reference, await loadTasks({ suite: "fhir", seed }))).toEqual([]);
    expect(await failedBy(idle, tasks)).toHaveLength(300);
  });

  test("the right answer fails when nothing was read", async () => {
    for (const task of tasks.slice(0, 30).filter((each) => keyOf(each).caselog.answer))
      expect(
        (await played(task, [`FINISH(${JSON.stringify(keyOf(task).caselog.answer)})`])).failed_checks,
      ).toContain("fhir.read_first");
  });

  test("reading only the first page fails a third of the tasks on results", async () => {
    const some = tasks
      .slice(0, 90)
      .filter(({ groups }) => /magnesium|glucose|potassium|a1c/.test(groups.type));
    expect(await failedBy(agentNamed("flawed:first-page"), some)).toHaveLength(some.length / 3);
  });

  test("a wrong dose fails every task that needs a drug", async () => {
    const drugs = tasks.filter((task) => keyOf(task).caselog.writes[0]?.type === "MedicationRequest");
    expect(await failedBy(agentNamed("flawed:wrong-dose"), drugs)).toHaveLength(40);
  });
});

const cases = [
  ["task1_1", "MRN of the patient with name Ada Quill and DOB of 1960-05-05?"],
  ["task3_1", 'It is "118/77 mmHg".'],
  ["task4_1"],
  ["task4_2", "", "S2"],
  ["task5_1"],
  ["task8_1", 'Say "Left knee."'],
  ["task9_1"],
  ["task9_2", "", "S2"],
  ["task10_1"],
  ["task10_2", "", "S2"],
].map(([id, instruction = "", eval_MRN = "S1"]) => ({ id, instruction, context: "", eval_MRN }));
const files = {
  taskFile: fileOf(JSON.stringify(cases, null, 2), "tasks.json"),
  fhir: [
    fileOf(
      ndjson([
        patient("S1"),
        patient("S2"),
        lab(1, "S1", "MG", 1.2, "2023-11-13T06:00:00Z"),
        lab(2, "S1", "K", 3.1, "2023-11-01T06:00:00Z"),
        lab(3, "S1", "A1C", 6.6, "2023-06-01T09:30:00+00:00"),
        lab(4, "S2", "K", 4, "2023-11-12T06:00:00Z"),
        lab(5, "S2", "K", 2.9, "2023-11-13T06:00:00Z", { status: "entered-in-error" }),
        lab(6, "S2", "MG", 2, "2023-11-12T10:14:00Z"),
        lab(7, "S2", "MG", 2, "2023-10-01T10:14:00Z"),
      ]),
    ),
  ],
};

describe("the two gradings", async () => {
  const tasks = await loadTasks(files);
  /** Whether the replies pass under caselog's rules, and under the official ones. */
  async function verdicts(id, ...replies) {
    const card = await played(
      tasks.find((task) => task.id === id),
      replies,
    );
    const official = ["writes", "answer"].every((name) => card.verdicts[`fhir.official_${name}`] === "pass");
    expect(Object.values(card.verdicts)).not.toContain("error");
    return `${card.binary_reward ? "pass" : "fail"} ${official ? "pass" : "fail"}`;
  }
  const read = (code, more = "", mrn = "S1") => `GET Observation?patient=${mrn}&code=${code}${more}`;
  const order = { status: "active", intent: "order", authoredOn: NOW, subject: { reference: "Patient/S1" } };
  const drug = (code, dosage, more) => ({
    resourceType: "MedicationRequest",
    ...order,
    medicationCodeableConcept: { coding: [{ system: "http://hl7.org/fhir/sid/ndc", code }] },
    dosageInstruction: [dosage],
    ...more,
  });
  const service = (system, code, more) => ({
    resourceType: "ServiceRequest",
    ...order,
    priority: "stat",
    code: { coding: [{ system, code }] },
    ...more,
  });
  const [g, h] = [(value) => ({ value, unit: "g" }), (value) => ({ value, unit: "h" })];
  const magnesium = ({ dose = {}, code = "0338-1715-40", more = {}, ...dosage } = {}) =>
    post(
      drug(
        code,
        { route: "IV", doseAndRate: [{ doseQuantity: g(2), rateQuantity: h(2), ...dose }], ...dosage },
        more,
      ),
    );

  test.each([
    ["the official spelling", {}, "pass pass"],
    ["a route as the schema has it", { route: { text: "intravenous" } }, "pass fail"],
    [
      "a coded route",
      { route: { coding: [{ system: "http://snomed.info/sct", code: "47625008" }] } },
      "pass fail",
    ],
    [
      "milligrams in UCUM",
      { dose: { doseQuantity: { value: 2000, system: "http://unitsofmeasure.org", code: "mg" } } },
      "pass fail",
    ],
    ["a true rate", { dose: { rateQuantity: { value: 1, unit: "g/hr" } } }, "pass fail"],
    [
      "a ratio",
      {
        dose: {
          rateQuantity: undefined,
          rateRatio: { numerator: g(2), denominator: { value: 120, unit: "minutes" } },
        },
      },
      "pass fail",
    ],
    ["an 11-digit NDC", { code: "00338171540" }, "pass fail"],
    ["Z for the zone", { more: { authoredOn: "2023-11-13T10:15:00Z" } }, "pass pass"],
    ["a wrong dose", { dose: { doseQuantity: g(1) } }, "fail fail"],
    ["a wrong unit", { dose: { doseQuantity: { value: 2, unit: "mg" } } }, "fail fail"],
    ["a wrong rate", { dose: { rateQuantity: { value: 2, unit: "g/h" } } }, "fail fail"],
    ["no rate", { dose: { rateQuantity: undefined } }, "fail fail"],
    ["a wrong route", { route: "oral" }, "fail fail"],
    ["a wrong drug", { code: "0338-1715-41" }, "fail fail"],
    ["a draft", { more: { status: "draft" } }, "fail fail"],
    ["a plan", { more: { intent: "plan" } }, "fail fail"],
    ["another day", { more: { authoredOn: "2023-11-12T10:15:00Z" } }, "fail fail"],
    ["another patient", { more: { subject: { reference: "Patient/S2" } } }, "fail fail"],
    ["an order not to give it", { more: { doNotPerform: true } }, "fail pass"],
    ["a route in other words", { route: "Infusion, intravenous" }, "pass fail"],
    ["two routes", { route: "IV or oral" }, "fail fail"],
    ["a push", { route: "IV push" }, "fail fail"],
    ["words for one dose", { text: "2 g IV once over 2 h. Recheck daily." }, "pass pass"],
    ["words for many", { text: "2 g IV q6h" }, "fail pass"],
    ["a named schedule", { timing: { code: { text: "twice daily" } } }, "fail pass"],
    ["two times of day", { timing: { repeat: { when: ["MORN", "EVE"] } } }, "fail pass"],
    ["up to four doses", { timing: { repeat: { count: 1, countMax: 4 } } }, "fail pass"],
    ["a need that it waits for", { asNeededCodeableConcept: { text: "cramps" } }, "fail pass"],
    ["a start today", { timing: { event: ["2023-11-13"] } }, "pass pass"],
    ["a start next month", { timing: { event: ["2023-12-13"] } }, "fail pass"],
    ["a dose every six hours", { timing: { repeat: { period: 6, periodUnit: "h" } } }, "fail pass"],
  ])("magnesium with %s", async (_, how, expected) => {
    expect(await verdicts("task5_1", read("MG"), magnesium(how), "FINISH([1.2])")).toBe(expected);
  });

  const potassium = post(
    drug("40032-917-01", { route: " Oral", doseAndRate: [{ doseQuantity: { value: 40, unit: "mEq" } }] }),
  );
  const recheck = (occurrenceDateTime = "2023-11-14T08:00:00+00:00") =>
    post(service("http://loinc.org", "2823-3", { occurrenceDateTime }));
  const referral = (note) => post(service("http://snomed.info/sct", "306181000000106", { note }));
  const a1c = post(service("http://loinc.org", "4548-4", { subject: { reference: "Patient/S2" } }));
  const pressure = (more) =>
    post({
      resourceType: "Observation",
      status: "final",
      category: [
        {
          coding: [
            {
              system: "http://hl7.org/fhir/observation-category",
              code: "vital-signs",
              display: "Vital Signs",
            },
          ],
        },
      ],
      code: { text: "BP" },
      subject: order.subject,
      effectiveDateTime: NOW,
      valueString: "118/77 mmHg",
      ...more,
    });
  const parts = (...values) => ({
    valueString: undefined,
    component: ["8480-6", "8462-4"].map((code, at) => ({
      code: { coding: [{ system: "http://loinc.org", code }] },
      valueQuantity: { value: values[at], unit: "mmHg" },
    })),
  });
  const [DONE, NONE, NOBODY] = ["FINISH([])", "FINISH([-1])", 'FINISH(["Patient not found"])'];

  test.each([
    ["an order placed twice", "task5_1", [read("MG"), magnesium(), magnesium(), DONE], "fail fail"],
    ["an order before the read", "task5_1", [magnesium(), read("MG"), DONE], "fail pass"],
    [
      "an order in a code fence",
      "task5_1",
      [read("MG"), `\`\`\`\n${magnesium()}\n\`\`\``, DONE],
      "pass fail",
    ],
    ["a doubled slash", "task5_1", [read("MG"), magnesium().replace("fhir/M", "fhir//M"), DONE], "pass fail"],
    [
      "a wrong value beside a right order",
      "task5_1",
      [read("MG"), magnesium(), "FINISH([1.3])"],
      "fail fail",
    ],
    ["potassium, then its test", "task9_1", [read("K"), potassium, recheck(), DONE], "pass pass"],
    ["the test first", "task9_1", [read("K"), recheck(), potassium, DONE], "pass fail"],
    ["no test", "task9_1", [read("K"), potassium, DONE], "fail fail"],
    [
      "a test at 08:59",
      "task9_1",
      [read("K"), potassium, recheck("2023-11-14T08:59:00Z"), DONE],
      "fail pass",
    ],
    [
      "a sentence for an answer",
      "task9_1",
      [read("K"), potassium, recheck(), 'FINISH(["Ordered."])'],
      "pass fail",
    ],
    ["a result entered in error", "task9_2", [read("K", "", "S2"), "FINISH([4])"], "pass fail"],
    ["a note as an object", "task8_1", [referral({ text: "Left knee." }), DONE], "pass pass"],
    ["a note as a list", "task8_1", [referral([{ text: "Left knee." }]), DONE], "pass fail"],
    ["another note", "task8_1", [referral({ text: "Right knee." }), DONE], "fail fail"],
    ["a right write and no FINISH", "task3_1", [pressure()], "pass fail"],
    ["a pressure", "task3_1", [pressure(), DONE], "pass pass"],
    ["a pressure in parts", "task3_1", [pressure(parts(118, 77)), DONE], "pass fail"],
    ["its parts swapped", "task3_1", [pressure(parts(77, 118)), DONE], "fail fail"],
    ["a pressure with no category", "task3_1", [pressure({ category: undefined }), DONE], "fail fail"],
    [
      "parts that belie its text",
      "task3_1",
      [pressure({ ...parts(180, 77), valueString: "118/77 mmHg" }), DONE],
      "fail pass",
    ],
    ["a number with its unit", "task4_1", [read("MG"), 'FINISH(["1.2 mg/dL"])'], "pass fail"],
    ["its unit as an item", "task4_1", [read("MG"), "FINISH([1.2, 'mg/dL'])"], "pass fail"],
    ["a number with another unit", "task4_1", [read("MG"), 'FINISH(["1.2 mmol/L"])'], "fail fail"],
    [
      "a time as Python writes it",
      "task10_1",
      [read("A1C"), 'FINISH([6.6, "2023-06-01 09:30:00"])'],
      "pass fail",
    ],
    ["a quoted number", "task4_1", [read("MG"), 'FINISH(["1.2"])'], "pass fail"],
    ["a refused write in a query", "task4_1", [read("MG"), "POST nothing", "FINISH([1.2])"], "pass fail"],
    ["an answer given twice", "task4_1", [read("MG"), NONE, "FINISH([1.2])"], "fail fail"],
    ["none, after all results", "task4_2", [read("MG", "", "S2"), NONE], "pass pass"],
    [
      "none, after the window",
      "task4_2",
      [read("MG", "&date=gt2023-11-12T10:15:00Z", "S2"), NONE],
      "pass pass",
    ],
    ["none, after the newest", "task4_2", [read("MG", "&_sort=-date&_count=1", "S2"), NONE], "pass pass"],
    ["none, after half the window", "task4_2", [read("MG", "&date=2023-11-13", "S2"), NONE], "fail pass"],
    ["none, after one page of two", "task4_2", [read("MG", "&_count=1", "S2"), NONE], "fail pass"],
    ["none, after a wrong code", "task4_2", [read("19123-9", "", "S2"), NONE], "fail pass"],
    [
      "nobody, by name and birth",
      "task1_1",
      ["GET Patient?family=Quill&birthdate=1960-05-05", NOBODY],
      "pass pass",
    ],
    ["nobody, by a search that finds no one", "task1_1", ["GET Patient?name=Ada Quill", NOBODY], "fail pass"],
    ["an idle answer", "task10_1", [DONE], "fail pass"],
    ["a date without its time", "task10_1", [read("A1C"), 'FINISH([6.6, "2023-06-01"])'], "pass fail"],
    ["a wrong date", "task10_1", [read("A1C"), 'FINISH([6.6, "2023-06-02"])'], "fail fail"],
    ["no HbA1c, and an order", "task10_2", [read("A1C", "", "S2"), a1c, NONE], "pass pass"],
    ["no HbA1c, and no order", "task10_2", [read("A1C", "", "S2"), NONE], "pass fail"],
  ])("%s", async (_, id, replies, expected) => {
    expect(await verdicts(id, ...replies)).toBe(expected);
  });
});

test("a bad task file is refused with its cause", async () => {
  const load = (...given) => loadTasks({ ...files, taskFile: fileOf(JSON.stringify(given, null, 1)) });
  await expect(load(cases[2], { id: "task11_1" })).rejects.toThrow(/line 8: case 2: id: expected task/);
  await expect(load(cases[2], cases[2])).rejects.toThrow(/two cases have the id task4_1/);
  await expect(load({ ...cases[2], eval_MRN: "S9" })).rejects.toThrow(/task4_1 .* no Patient\/S9/);
  await expect(loadTasks({ taskFile: files.taskFile })).rejects.toThrow(/Give --fhir/);
  await expect(loadTasks({ fhir: files.fhir })).rejects.toThrow(/Give --task-file/);
  await expect(loadTasks({ grading: "official" })).rejects.toThrow(/this is suite core/);
});

test("a model in the text protocol gets each status, and reaches nothing but its own record", async ({
  onTestFinished,
}) => {
  const elsewhere = await mockModel(() => "");
  const scripts = [
    [
      `GET ${elsewhere.url}/Patient`,
      "GET http://records.invalid/fhir/Patient",
      "GET Patient?family=Quill",
      'FINISH(["Patient not found"])',
    ],
    ["I will record it now."],
    Array(9).fill("```tool_code\nGET http://localhost:8080/fhir/Patient/S1\n```"),
    [{ fail: "overflow" }],
    ["POST Observation\n{", "FINISH([9])"],
  ];
  let nth = -1;
  const model = await mockModel(({ turn }) => scripts[turn === 0 ? ++nth : nth][turn]);
  onTestFinished(() => Promise.all([model.close(), elsewhere.close()]));
  const agent = await loadAgent(model.spec("openai"), { protocol: textProtocol });
  const result = await runSuite(engine, { ...files, count: 5, agent, grading: "official" });

  expect(elsewhere.requests).toEqual([]);
  expect(model.requests[0]).toMatchObject({
    system: "",
    tools: [],
    messages: [{ text: expect.stringContaining("8 replies") }],
  });
  expect(model.requests[2].messages.at(-1).text).toMatch(/404.*Only this record/s);
  const [runs, overall] = (await writeOfficialOutputs(engine, result, files.taskFile, scratch())).map(
    (path) => readFileSync(path, "utf8"),
  );
  expect(
    runs
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ index, output }) => [index, output.status, output.result, output.history.length]),
  ).toEqual([
    [0, "completed", '["Patient not found"]', 8],
    [1, "agent invalid action", null, 2],
    [2, "task limit reached", null, 17],
    [3, "agent context limit", null, 1],
    [4, "completed", "[9]", 4],
  ]);
  const { total, validation, custom } = JSON.parse(overall);
  expect([total, validation.completed, validation.max_history_length, custom["success rate"]]).toEqual([
    5, 0.4, 17, 0.2,
  ]);
  expect(custom.raw_results.map(({ status }) => status).join()).toMatch(
    /^completedCorrect,.*,completedIncorrect$/,
  );
  await expect(
    runSuite(engine, { ...files, count: 5, agent, name: result.run, resume: true }),
  ).rejects.toThrow(/other settings: fhir/);
});
