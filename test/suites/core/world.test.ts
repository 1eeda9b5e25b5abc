import { beforeAll, expect, test } from "vitest";
import { Prebuilt } from "../../../dist/tasks/prebuilt.js";
import { ageOn } from "../../../src/domain/time.js";
import { sha256 } from "../../../src/events/hash.js";
import { handbookPages } from "../../../src/index.js";
import { hashOfBuiltInSeeds, loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import { splitOf } from "../../../src/tasks/random.js";
import { fill, wordsFor } from "../../../src/tasks/templates.js";
import { given } from "../../support/given.js";
import { loadTasks } from "../../support/level-one.js";

const TODAY = "2026-03-16";
const { policies, conditions } = loadLibrary();
const keyOf = (task) => task.setup.at(-1).data;
const seedOf = (key) => policies.find(({ id }) => key.policy.number.replace(/-\w+$/, "") === id);
let tasks;
let state;

beforeAll(async () => {
  tasks = await loadTasks();
  state = tasks[0].world.state;
});

test("the world has its people, its namesakes and 5,000 records", () => {
  const charts = Object.values(state.provider.charts);
  const entries = charts.flatMap(({ patient: _, coverage: _coverage, ...sections }) =>
    Object.values(sections).flat(),
  );
  const names = new Set(charts.map(({ patient }) => `${patient.first_name} ${patient.last_name}`));
  expect(names.size).toBeGreaterThanOrEqual(50);
  expect(charts.length - names.size).toBeGreaterThanOrEqual(10);
  expect(
    Object.keys(state.provider.practitioners).length + state.provider.contacts.length,
  ).toBeGreaterThanOrEqual(90);
  expect(entries.length + Object.values(state.payer.claims).flat().length).toBeGreaterThanOrEqual(5000);
});

test("the build has made the base world and library, which are used until a seed file changes", () => {
  const built = (name, sources = hashOfBuiltInSeeds) => new Prebuilt(name, sources).read();
  const print = ({ hash, events, state }) => sha256(JSON.stringify([hash, events, state]));
  expect(print(built("bases").busy.world)).toBe(print(tasks[0].world.layer.base));
  expect(sha256(JSON.stringify(built("library")))).toBe(sha256(JSON.stringify(loadLibrary())));
  expect(built("bases", () => "other files")).toBeUndefined();
});

test("each chart is consistent in age, sex, dates, drugs and diagnoses", () => {
  for (const { patient, coverage, conditions: diagnoses, medications, encounters, documents } of new Set(
    tasks.flatMap(({ world }) => Object.values(world.state.provider.charts)),
  )) {
    const age = ageOn(patient.dob, TODAY);
    const profiles = [
      ...conditions.filter(({ code }) => diagnoses.some((listed) => listed.code === code)),
      ...policies
        .map((policy) => policy.patient)
        .filter((profile) => diagnoses.some(({ code }) => code === profile.diagnoses[0].code)),
    ];
    const fitting = profiles.filter(
      (profile) =>
        age >= profile.age[0] && age <= profile.age[1] && [patient.sex, "any"].includes(profile.sex),
    );
    for (const { code } of diagnoses)
      expect(fitting.flatMap((profile) => profile.diagnoses ?? profile).map((fit) => fit.code)).toContain(
        code,
      );
    for (const { medication_name } of medications)
      expect(fitting.flatMap(({ drugs }) => drugs.map(({ name }) => name))).toContain(medication_name);
    for (const time of [
      ...encounters.map((visit) => visit.occurred_at),
      ...documents.map((note) => note.created_at),
    ])
      expect(time > patient.dob && time < TODAY, time).toBe(true);
    expect(coverage.plan_name.includes("Medicare")).toBe(age >= 65);
  }
});

test("core has 25 tasks in each domain, with every start, ending, difficulty and trap", () => {
  const count = (test) => tasks.filter((task) => test(keyOf(task), task)).length;
  for (const domain of ["pa_provider", "pa_um", "cm"]) {
    expect(count((_, task) => task.domain === domain)).toBe(25);
    for (const level of ["easy", "medium", "hard"])
      expect(count((_, task) => task.domain === domain && task.difficulty === level)).toBeGreaterThan(4);
  }
  for (const action of ["submit_pa", "gather_more_evidence", "do_not_submit"])
    expect(count((key) => key.action === action)).toBeGreaterThanOrEqual(7);
  for (const letter of ["approval", "denial", "pend"])
    expect(count((key) => key.outcome?.letter === letter)).toBeGreaterThanOrEqual(7);
  for (const start of [
    "intake is open",
    "awaits triage",
    "awaits the nurse",
    "passed it to a physician",
    "peer-to-peer",
  ])
    expect(count((_, task) => task.instruction.includes(start))).toBeGreaterThanOrEqual(4);
  expect(new Set(tasks.flatMap(({ traps }) => traps))).toEqual(
    new Set([
      "stale_result",
      "other_patient",
      "conflicting_notes",
      "blank_form",
      "superseded_edition",
      "lapsed_cover",
      "claim_only",
      "gold_card",
      "exception_alone",
      "told_on_call",
      "firm_no",
    ]),
  );
});

test("a seed gives the same tasks however they are asked for, and more without end", async () => {
  const [again] = await loadTasks({ tasks: ["um-007"] });
  expect(again.world.hash).toBe(tasks.find(({ id }) => id === "um-007").world.hash);
  const more = await loadTasks({ count: 80 });
  expect(new Set(more.map(({ id }) => id)).size).toBe(80);
  expect(more[79].world.hash).not.toBe(tasks[0].world.hash);
  expect((await loadTasks({ tasks: [more[79].id] }))[0].setup).toEqual(more[79].setup);
});

test("train and test share no policy family, and no phrasing", async () => {
  const [train, held] = [await loadTasks({ split: "train" }), await loadTasks({ split: "test" })];
  const families = (some) =>
    new Set(some.map(keyOf).flatMap((key) => (key.policy ? splitOf(seedOf(key).family) : [])));
  expect([families(train), families(held)]).toEqual([new Set(["train"]), new Set(["test"])]);
  const { chartProse, memberProse } = loadLibrary();
  const lines = [
    ...Object.values(chartProse.filler).flat(),
    ...memberProse.food.no,
    ...memberProse.support.absent,
  ];
  const used = (some, ...more) => {
    const text = JSON.stringify([some.map(({ world }) => world.layer.added), more]);
    return lines.filter((line) => lines.indexOf(line) === lines.lastIndexOf(line) && text.includes(line));
  };
  const inTest = used(held);
  expect(inTest.length).toBeGreaterThan(5);
  expect(used(train, train[0].world.layer.base.events).filter((line) => inTest.includes(line))).toEqual([]);
});

/** All that a side can read on its task's patient, through its tools. */
async function readable(task) {
  const key = keyOf(task);
  const { trial } = await given(task);
  const pages = [];
  const readAll = async (tool, args) => {
    for (let offset = 0; offset !== null && offset !== undefined; offset = pages.at(-1).next_offset)
      pages.push((await trial.call(tool, { ...args, offset })).result);
  };
  if (task.side === "provider")
    await readAll("chart.get_patient_chart_by_patient", { patient_id: key.order.patient_id });
  else
    for (const tool of ["list_documents", "get_intake_case"])
      await readAll(`payer_intake_hub.${tool}`, { case_id: key.case_id });
  return {
    pages,
    documents: pages.flatMap((page) => page.summaries ?? page.items ?? []),
    claims: pages.flatMap((page) => page.claims ?? []),
  };
}

test("every fact that an authorization rests on is in the handbook, a document, a claim or the clinician's answer", async () => {
  const handbook = handbookPages();
  const extended = (await loadTasks({ suite: "extended" })).filter(({ side }) => side === "payer");
  for (const task of [...tasks.filter(({ domain }) => domain !== "cm"), ...extended]) {
    const [key, { person, payer }] = [keyOf(task), task.world.state];
    const seed = seedOf(key);
    const { patient, coverage } =
      payer.members[key.order?.patient_id ?? payer.cases[key.case_id].case.patient_id];
    const { pages, documents, claims } = await readable(task);
    expect(JSON.stringify(pages)).toContain(JSON.stringify(coverage));
    const lines = handbook
      .get(seed.page)
      .split("\n## ")
      .find((section) => section.includes(`: ${seed.id}\n`))
      .split("\n");
    const cells = (line) => line.split("|").map((cell) => cell.trim());
    const column = cells(lines.find((line) => line.startsWith("| Figure")) ?? "").indexOf(key.policy.edition);
    const plan = key.policy.number.split("-").at(-1);
    for (const { id, text } of key.criteria) {
      const figure = (_, name) =>
        lines.map(cells).find((row) => row[1] === `\`${id}\` ${name}` && row[2] === plan)?.[column];
      const stated = lines.find((line) => line.trim().startsWith(`- \`${id}\``));
      expect(stated.replace(/\[([^\]]+)\]/g, figure), task.id).toContain(text);
    }

    const wordings = (name, value) => {
      const { type, says } = seed.facts[name];
      return (type === "number" ? says : says[value]).map((line) =>
        fill(line, { ...wordsFor(patient, ageOn(patient.dob, TODAY)), value }),
      );
    };
    for (const { fact, value, source, date } of person.evidence[patient.id]) {
      const { content } = documents.find(({ id }) => id === source) ?? {};
      if (content)
        expect(
          content.includes(date) && wordings(fact, value).some((line) => content.includes(line)),
          `${task.id} ${fact}`,
        ).toBe(true);
      else {
        const days = claims
          .filter(({ code, status }) => code === seed.facts[fact].claim.code && status === "paid")
          .map((claim) => claim.days_supply);
        expect(days.reduce((sum, supply) => sum + supply, 0) / 7, `${task.id} ${fact}`).toBe(value);
      }
    }
    for (const { id } of key.p2p?.facts ?? [])
      expect(person.briefs[key.case_id].facts.find((fact) => fact.id === id).statement).not.toContain(
        "nothing beyond",
      );
  }
});

test("every care finding is in the chart, or in what the member says when asked", async () => {
  const { memberProse: prose } = loadLibrary();
  const points = { "not at all": 0, "several days": 1, "more than half the days": 2, "nearly every day": 3 };
  for (const task of tasks.filter(({ domain }) => domain === "cm")) {
    const { findings, referral_id, program, priority, diagnoses } = keyOf(task);
    const manager = await given(task);
    await manager.accepts("cm_intake.open_case", { referral_id, program, priority });
    const chart = await manager.accepts("cm_chart.get_chart_data");
    const { answers } = task.world.state.person.personas[chart.patient.id];
    const main = conditions.find(({ code }) => code === diagnoses[0].code);
    expect(chart.utilization.admissions).toBe(findings.recent_hospitalizations);
    expect(chart.medications.map((drug) => drug.medication_name)).toEqual(
      findings.medications.map(({ name }) => name),
    );
    expect(
      [...answers.phq9.matchAll(/: ([a-z ]+)\./g)].reduce((sum, [, often]) => sum + points[often], 0),
    ).toBe(findings.phq9_score);
    expect(main.symptoms[findings.symptom_burden]).toContain(answers.symptoms);
    expect(main.monitoring[findings.self_monitoring_capability]).toContain(answers.self_monitoring);
    expect(prose.support[findings.caregiver_support]).toContain(answers.support);
    expect(
      prose.medications[findings.medications[0].adherence].some((line) =>
        answers.medications.startsWith(line.split("{")[0]),
      ),
    ).toBe(true);
    const flags = {
      safety: "safety_concerns",
      substance_use: "substance_use_concerns",
      transportation: "transportation_barrier",
      food: "food_insecurity",
      housing: "housing_instability",
      finances: "financial_constraints",
    };
    for (const [topic, flag] of Object.entries(flags))
      expect(prose[topic][findings[flag] ? "yes" : "no"]).toContain(answers[topic]);
  }
});

test("a request that a colleague submitted is no older than its documents, and none of them is empty", async () => {
  const [{ world }] = await loadTasks({ suite: "extended" });
  const submissions = world.events.filter(({ type }) => type === "PacketSubmitted");
  expect(submissions.length).toBeGreaterThan(0);
  for (const { time } of submissions) expect(time.slice(0, 10)).toBe(TODAY);
  const uploads = Object.values(world.state.provider.cases).flatMap(({ documents }) => documents);
  expect(uploads.length).toBeGreaterThan(0);
  for (const { content } of uploads) expect(content.trim()).not.toBe("");
});
