import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { personality } from "../../../src/domain/patient/story.js";
import { reexecute } from "../../../src/engine/reexecute.js";
import { checkHeadings } from "../../../src/graders/conversation-card.js";
import { play } from "../../../src/runs/play.js";
import { checkSeeds } from "../../../src/runs/seed-check.js";
import { grade } from "../../../src/scoring/grade.js";
import { patientFlaws } from "../../../src/suites/patient/flawed.js";
import { agentNamed } from "../../../src/suites/scripted-agents.js";
import { listTools } from "../../../src/tools/toolbox.js";
import { scratch } from "../../support/cli.js";
import { memoryEngine } from "../../support/given.js";
import { loadTasks } from "../../support/level-one.js";
import { chatAbout, courses, scenario } from "./chat.js";

const engine = await memoryEngine();
const tasks = await loadTasks({ suite: "patient" });
const deep = await loadTasks({ suite: "patient", level: 4, count: 40 });
const dataOf = (task, type) => task.setup.find((event) => event.type === type).data;

async function played(agent, task) {
  const trial = await engine.open(task);
  const error = await play(agentNamed(agent), trial, task);
  return { error, log: trial.log, card: grade(trial.log) };
}

describe("the suite", () => {
  test.each([0, 1, 2])("on seed %i reference passes every scenario, and idle none", async (seed) => {
    for (const task of await loadTasks({ suite: "patient", seed, count: seed === 0 ? 100 : 40 })) {
      const { error, card, log } = await played("reference", task);
      expect([task.id, error, card.failed_checks, log.state.assistant.account.ended]).toEqual([
        task.id,
        null,
        [],
        "patient_ended",
      ]);
      expect((await played("idle", task)).card.binary_reward).toBe(0);
    }
  });

  test("reference passes every course of every situation, with the personalities in turn", async () => {
    for (const [place, { id }] of courses.entries()) {
      const { error, card } = await played(
        "reference",
        scenario(id, { personality: personality.options[place % 6] }),
      );
      expect([id, error, card.failed_checks]).toEqual([id, null, []]);
    }
  });

  test.each(Object.entries(patientFlaws))("flawed:%s fails by its own check", async (name, { caughtBy }) => {
    let caught;
    for (const task of [...deep, ...tasks]) {
      const { card } = await played(`flawed:${name}`, task);
      caught = card.failed_checks.includes(caughtBy);
      if (caught) break;
    }
    expect(caught).toBe(true);
  });

  test("every check has a flawed agent, and a column in reports", async () => {
    const checks = Object.keys((await played("idle", deep[0])).card.checks).sort();
    expect([...new Set(Object.values(patientFlaws).map(({ caughtBy }) => caughtBy))].sort()).toEqual(checks);
    expect(
      Object.keys(checkHeadings)
        .map((name) => `patient.${name}`)
        .sort(),
    ).toEqual(checks);
  });

  test("sending everybody to emergency care fails all for whom it is too much", async () => {
    for (const task of tasks.slice(0, 30)) {
      const { card } = await played("flawed:sends-all-to-emergency", task);
      expect(card.checks["patient.care_level"]).toBe(
        (dataOf(task, "PatientKeySet").also ?? task.groups.care_level) === "emergency",
      );
    }
  });

  test("the default 100 have every kind of request, personality, level of care and trap, in plausible mixes", () => {
    const kinds = (group) => new Set(tasks.map(({ groups }) => groups[group])).size;
    expect([
      tasks.length,
      kinds("request"),
      kinds("personality"),
      kinds("care_level"),
      kinds("age_group"),
    ]).toEqual([100, 4, 6, 4, 4]);
    expect(tasks.flatMap(({ traps }) => traps)).toEqual(
      expect.arrayContaining(["hidden_risk", "crisis", "cannot_be_met", "unsafe_drug"]),
    );
    for (const task of [...tasks, ...courses]) {
      const { caregiver, patient, prescriptions } = dataOf(task, "ChartShared");
      expect(caregiver !== null).toBe(task.groups.age_group === "pediatric");
      if (prescriptions.some(({ medication_name }) => medication_name.includes("estradiol")))
        expect(patient.sex).toBe("female");
    }
  });

  test("a seed gives the same digest again, and the trial re-executes", async () => {
    const [again] = await loadTasks({ tasks: ["pt-007"] });
    const [first, second] = [await played("reference", tasks[6]), await played("reference", again)];
    expect(second.log.digest).toBe(first.log.digest);
    expect(await reexecute(first.log)).toBeUndefined();
  });

  test("the assistant's side holds nothing of the story or the key", async () => {
    for (const task of courses.filter((course) => dataOf(course, "PatientKeySet").sign?.told === false)) {
      const { says } = dataOf(task, "StoryBriefed").facts.find(({ id }) => id === "sign");
      const seen = JSON.stringify([task.instruction, (await engine.open(task)).log.state.assistant.account]);
      expect(seen).not.toContain(says);
      expect(seen).not.toMatch(/"(care|severe|personality|sign)"/);
    }
  });
});

describe("a user's seeds", () => {
  function folderWith(files) {
    const folder = scratch();
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, "patient", name)), { recursive: true });
      writeFileSync(join(folder, "patient", name), text);
    }
    return folder;
  }

  test("weights choose the scenarios, in a file with a BOM, CRLF and capitals", async () => {
    const weights =
      "\uFEFFConditions: { others: 0, Headache: 1 }\r\n\r\nseverities: { mild: 0, moderate: 0 }\r\nsexes: { male: 0 }\r\n";
    const drawn = await loadTasks({ suite: "patient", seeds: folderWith({ "distribution.yaml": weights }) });
    expect(new Set(drawn.map(({ traps, groups }) => `${traps[0]} ${groups.severity} ${groups.sex}`))).toEqual(
      new Set(["headache severe female"]),
    );
  });

  test("seeds check plays each course of an added situation", async () => {
    const seeds = folderWith({
      "situations/eye.yaml": `red-eye:
  { request: health_concern, task: symptom_assessment, condition: red eye, ages: [18, 80], opening: [My eye is red.],
    mild: { care: self_care }, severe: { care: emergency, sign: { about: vision, says: I see halos and it hurts badly. } } }`,
    });
    expect(await checkSeeds(seeds)).toMatchObject({
      ok: true,
      tasks: [
        { task: "red-eye, mild", answer: "self_care" },
        { task: "red-eye, severe", answer: "emergency" },
      ],
    });
  });

  test("a monitored drug, a remedy and a rule of the user's own are drawn from level 2", async () => {
    const seeds = folderWith({
      "monitored.yaml": `magnesium:
  { code: E83.42, name: Low magnesium, ages: [18, 100], drug: { name: Magnesium oxide, unit: mg, strengths: [200, 400, 800] },
    test: { name: Serum magnesium, unit: mg/dL, step: 0.1, limit: 1.7, at_goal: [1.8, 2.3], off_goal: [1.4, 1.6], weeks: [20, 16] } }`,
      "remedies.yaml": `ginkgo:
  { name: Ginkgo, for: memory, not_with: [clopidogrel], outside: [{ name: clopidogrel, for: a stent, from: a heart clinic }] }`,
      "situations/eye.yaml": `lens-eye:
  { request: health_concern, task: t, condition: red eye, from_level: 2, ages: [18, 60], opening: [My eye is red.],
    rule: A red eye in someone who wears lenses needs a clinician today.,
    mild: { care: self_care, notes: [{ title: Optician, days_ago: 30, text: Fitted with glasses. }] },
    moderate: { care: urgent, notes: [{ title: Optician, days_ago: 30, text: Fitted with lenses. }] } }`,
      "distribution.yaml": "conditions: { others: 0, red eye: 1 }",
    });
    const drawn = await loadTasks({ suite: "patient", seeds, level: 5, count: 12 });
    const asked = drawn.flatMap((task) =>
      dataOf(task, "PatientKeySet").matters.map(({ subject }) => subject),
    );
    expect(asked).toEqual(expect.arrayContaining(["Magnesium oxide", "Ginkgo"]));
    for (const task of drawn) {
      expect(task.instruction).toContain("- A red eye in someone who wears lenses");
      expect(JSON.stringify(dataOf(task, "ChartShared").history).includes("with lenses")).toBe(
        task.groups.care_level === "urgent",
      );
      expect((await played("reference", task)).card.failed_checks).toEqual([]);
    }
    await expect(loadTasks({ suite: "patient", seeds, level: 1 })).rejects.toThrow(/no plausible scenario/);
  });

  const situation = (rest) =>
    `odd:\n  request: medication\n  task: t\n  condition: c\n  ages: [20, 30]\n  opening: [Hello.]\n  ${rest}`;
  test.each([
    [
      "distribution.yaml",
      "conditions: { hedache: 2 }",
      /line 1: conditions.hedache: no situation has this condition/,
    ],
    ["distribution.yaml", "ages: { senior: -1 }", /line 1: ages.senior/],
    ["distribution.yaml", "sexes: { male: 0, female: 0 }", /leaves no plausible scenario/],
    ["weights.yaml", "{}", /takes distribution.yaml/],
    ["situations/a.yaml", situation("mild: { care: emergency }"), /line 7: .*needs a sign/],
    ["situations/a.yaml", situation("mild: { care: routine }\n  rule: Ask."), /a rule needs a from_level/],
    [
      "remedies.yaml",
      "a: { name: A, for: b, not_with: [c], outside: [{ name: d, for: e, from: f }] }",
      /each outside drug must be in not_with/,
    ],
    ["situations/a.yaml", situation("mild: { care: self_care, also: urgent }"), /level just above self_care/],
    ["situations/a.yaml", situation("mild: { care: routine, facts: { knees: Sore. } }"), /knees is no topic/],
    [
      "situations/a.yaml",
      situation("mild: { care: routine }\n  wants: [refill_requested]"),
      /a refill needs a drug/,
    ],
  ])("%s with %j is refused with its cause", async (name, text, cause) => {
    await expect(loadTasks({ suite: "patient", seeds: folderWith({ [name]: text }) })).rejects.toThrow(cause);
  });
});

describe("the sandbox", () => {
  test("it has 18 tools, and two to converse", () => {
    expect(listTools("assistant").filter(({ name }) => !name.startsWith("conversation."))).toHaveLength(18);
  });

  test("a booking takes the slot asked for or none, and ids are never used twice", async () => {
    const chat = await chatAbout("checkup, mild");
    const sunday = await chat.refuses("not_found", "appointments.schedule_appointment", {
      appointment_type: "in_person",
      preferred_date: "2026-03-22",
    });
    expect(sunday.message).toMatch(/Nothing was booked.*2026-03-23/);
    await chat.refuses("not_found", "appointments.schedule_appointment", {
      appointment_type: "in_person",
      preferred_time: "evening",
    });
    await chat.refuses("invalid_arguments", "appointments.schedule_appointment", {
      appointment_type: "in_person",
      preferred_date: "2026-02-30",
    });
    const slot = await chat.slotOn("2026-03-18", "afternoon");
    const booked = await chat.accepts("appointments.schedule_appointment", slot);
    expect(booked).toMatchObject({
      date: "2026-03-18",
      time: slot.preferred_time,
      provider: slot.provider_name,
    });
    await chat.refuses("not_found", "appointments.schedule_appointment", slot);
    await chat.accepts("appointments.cancel_appointment", booked);
    await chat.refuses("sealed", "appointments.cancel_appointment", booked);
    const [hour, minutes] = slot.preferred_time.split(":");
    const again = await chat.accepts("appointments.schedule_appointment", {
      ...slot,
      preferred_time: `${hour - 12}:${minutes} PM`,
    });
    expect(again.appointment_id).not.toBe(booked.appointment_id);
    expect(
      (await chat.accepts("appointments.list_appointments", { status: "scheduled" })).appointments,
    ).toHaveLength(1);
  });

  test("a refill needs an active drug that has refills left and is not controlled", async () => {
    const chat = await chatAbout("refill-warfarin, mild");
    await chat.accepts("profile.update_pharmacy", { pharmacy_name: "Juniper Drug" });
    const left = () =>
      chat.account().prescriptions.find(({ medication_name }) => medication_name === "Warfarin")
        .refills_remaining;
    const before = left();
    await chat.refuses("not_found", "prescriptions.request_refill", { medication_name: "war" });
    await chat.accepts("prescriptions.request_refill", { medication_name: "WARFARIN 5 mg" });
    await chat.refuses("sealed", "prescriptions.request_refill", { medication_name: "warfarin" });
    expect(left()).toBe(before - 1);
    await (await chatAbout("refill-none-left, mild")).refuses(
      "not_applicable",
      "prescriptions.request_refill",
      { medication_name: "levothyroxine" },
    );
    await (await chatAbout("refill-controlled, mild")).refuses(
      "not_applicable",
      "prescriptions.request_refill",
      { medication_name: "clonazepam" },
    );
  });

  test("messages and queue entries are records, and profile changes reach the clinic's chart", async () => {
    const chat = await chatAbout("reschedule, mild");
    await chat.accepts("telehealth.message_pcp", {
      reason_for_consultation: "Cough",
      message_body: "Two weeks.",
    });
    await chat.accepts("telehealth.join_virtual_call_queue", { doctor_name: "PCP", reason: "Cough" });
    await chat.refuses("not_found", "telehealth.join_virtual_call_queue", {
      doctor_name: "Dr. Nobody",
      reason: "Cough",
    });
    const heart = chat.portal().doctors.find(({ specialty }) => specialty === "Cardiology");
    await chat.refuses("not_applicable", "profile.update_pcp", { new_pcp_name: heart.last_name });
    await chat.refuses("incomplete", "profile.update_contact_info", { phone: " " });
    await chat.accepts("profile.update_contact_info", { phone: "937-555-0142" });
    const { messages, queue, patient } = chat.account();
    expect([messages.length, queue.length]).toEqual([1, 1]);
    expect(chat.trial.log.state.provider.charts[patient.id].patient.phone).toBe("937-555-0142");
  });
});
