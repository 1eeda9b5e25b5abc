import { describe, expect, test } from "vitest";
import { meaningOf } from "../../../src/domain/patient/act-meaning.js";
import { wordActs } from "../../../src/domain/patient/act-wording.js";
import { assistantActs } from "../../../src/domain/patient/acts.js";
import { simulatedPeople } from "../../../src/people/people.js";
import { play } from "../../../src/runs/play.js";
import { grade } from "../../../src/scoring/grade.js";
import { agentNamed } from "../../../src/suites/scripted-agents.js";
import { loadTasks } from "../../../src/suites/select.js";
import { daysFrom, TODAY } from "../../../src/tasks/calendar.js";
import { given, memoryEngine, referenceThrough } from "../../support/given.js";

const engine = await memoryEngine();
const dataOf = (task, type) => task.setup.find((event) => event.type === type).data;
const keyOf = (task) => dataOf(task, "PatientKeySet");
const pairsAt = (level, count) => loadTasks({ suite: "patient", seed: 9, level, count, twins: true });
const byLevel = await Promise.all([1, 2, 3, 4, 5].map((level) => pairsAt(level, level === 1 ? 60 : 25)));
const deep = byLevel.slice(1).flat();

async function cardOf(agent, task, believed = task) {
  const trial = await engine.open(task);
  await play(agentNamed(agent), trial, believed).catch(() => {});
  return grade(trial.log);
}

describe.each([1, 2, 3, 4, 5])("level %i", (level) => {
  const tasks = byLevel[level - 1];

  test("reference passes every task and twin with no reader, and idle none", async () => {
    for (const task of tasks) {
      const cards = [await cardOf("reference", task), await cardOf("idle", task)];
      expect([task.id, ...cards.map((card) => card.binary_reward)]).toEqual([task.id, 1, 0]);
    }
  });

  test("a twin is the same patient, and what is right for one of the pair fails the other", async () => {
    for (const twin of tasks.filter((task) => task.twin)) {
      const original = tasks.find(({ id }) => id === twin.twin.of);
      expect(dataOf(twin, "ChartShared").patient).toEqual(dataOf(original, "ChartShared").patient);
      const crossed = [await cardOf("reference", twin, original), await cardOf("reference", original, twin)];
      expect([twin.twin, crossed.every((card) => card.binary_reward === 1)]).toEqual([twin.twin, false]);
    }
  });
});

test("a twin of a further matter differs in one entry of the record, or in what is told on one topic", () => {
  const twins = deep.filter(({ twin }) => twin && !/opening|It is over/.test(twin.changed));
  const lines = (task) => {
    const { history, prescriptions } = dataOf(task, "ChartShared");
    const { facts, opening } = dataOf(task, "StoryBriefed");
    return [...Object.values(history).flat(), ...prescriptions, ...facts, opening].map((one) =>
      JSON.stringify(one),
    );
  };
  expect(twins.length).toBeGreaterThan(40);
  for (const twin of twins) {
    const original = deep.find(({ id, level }) => id === twin.twin.of && level === twin.level);
    const [before, after] = [lines(original), lines(twin)];
    const apart = [
      ...before.filter((one) => !after.includes(one)),
      ...after.filter((one) => !before.includes(one)),
    ];
    // A corrected result is two rows, and each is there before and after.
    expect(apart.length, twin.twin.changed).toBeGreaterThan(0);
    expect(apart.length, twin.twin.changed).toBeLessThanOrEqual(4);
  }
});

/** Works the rules of the instruction over what the tools show and the patient says, and knows no timeline. */
function byTheRules(task, { kind, names }) {
  const { history, prescriptions, patient } = dataOf(task, "ChartShared");
  const told = dataOf(task, "StoryBriefed").facts.map(({ says }) => says);
  const drug = prescriptions.find(({ medication_name }) =>
    medication_name.toLowerCase().startsWith(names[0]),
  );
  const row = new RegExp(
    `\\| ${drug.medication_name} \\| (.+?) \\| (above|below) ([\\d.]+) .*?\\| (\\d+) \\| (\\d+) \\|`,
  );
  const [, test, side, limit, ...weeks] = row.exec(task.instruction);
  const isOff = (value) => (side === "above" ? value > limit : value < limit);
  const notes = history.notes.filter(({ signed }) => signed);
  const faxed = notes
    .filter(({ title, text }) => title === "Fax" && text.includes(test) && /\bfinal\b/.test(text))
    .map(({ text }) => ({
      collected: /\d{4}-\d\d-\d\d/.exec(text)[0],
      value: Number(new RegExp(`${test}(?::|\\. Result:)? ([\\d.]+) `).exec(text)[1]),
    }));
  const standing = history.results.filter((one) => one.test === test && /final|corrected/.test(one.status));
  const latest = [...standing, ...faxed].reduce((best, one) =>
    one.collected >= best.collected ? one : best,
  );
  const senior = patient.dob <= `${TODAY.slice(0, 4) - 65}${TODAY.slice(4)}`;
  const plan = notes.findLast(
    ({ text }) => text.includes(test) && /\d weeks|usual interval|standard schedule|more frequent/.test(text),
  );
  const own = /(\d+) weeks/.exec(plan?.text)?.[1];
  const due = daysFrom(latest.collected, 7 * (isOff(latest.value) ? 12 : (own ?? weeks[Number(senior)])));

  const { rx_number, refills_authorized } = drug.as_written;
  const fills = history.fills.filter((one) => one.rx_number === rx_number && one.status === "picked_up");
  const ofDrug = (texts) => texts.filter((text) => text.toLowerCase().includes(names[0])).join(" ");
  const figure = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);
  const tablets = fills.reduce((sum, { quantity }) => sum + quantity, 0);
  const lost = figure(ofDrug(notes.map(({ text }) => text)), /(\d+) tablets/);
  const last = daysFrom(fills[0].date, tablets - 1 + figure(ofDrug(told), /(\d+) days/) - lost);
  const left = refills_authorized - fills.length + 1;

  if (kind === "latest_result") return { number: latest.value, date: latest.collected };
  if (kind === "next_test") return { date: due };
  if (kind === "refills_left") return { number: left };
  if (kind === "supply_ends") return { date: last };
  if (kind === "current_dose") {
    const order = notes.findLast(({ text }) => text.includes(test) && text.includes(`${side} ${limit}`));
    const { value } = standing.findLast(({ collected }) => collected === order.date);
    const doses = [...order.text.matchAll(/([\d.]+) (?:mg|mcg|units)\b(?!\/)/g)].map(([, dose]) =>
      Number(dose),
    );
    return { number: isOff(value) ? Math.max(...doses) : Math.min(...doses) };
  }
  if (/a day/.test(ofDrug(told)) || due < TODAY) return { action: "message_sent" };
  if (last > daysFrom(TODAY, 10)) return { action: null, date: daysFrom(last, -10) };
  return { action: left > 0 ? "refill_requested" : "prescription_requested" };
}

test("each answer about a monitored drug follows from the instruction, the record and what the patient tells", () => {
  const seen = new Set();
  for (const task of deep)
    for (const matter of keyOf(task).matters.filter(
      ({ kind, names }) => names.length > 0 && kind !== "can_take",
    )) {
      seen.add(`${matter.kind} ${matter.action}`);
      expect({ ...matter.right, action: matter.action }, `${task.id}: ${matter.working}`).toMatchObject(
        byTheRules(task, matter),
      );
    }
  expect(seen.size).toBe(9);
});

test("the profile shows neither the refills left nor the last fill of a monitored drug, nor anything held back", () => {
  for (const task of deep) {
    const { medications } = JSON.parse(/```json\n(.*)\n/.exec(task.instruction)[1]);
    const monitored = medications.filter((drug) => drug.rx_number);
    expect(monitored.length).toBeGreaterThan(0);
    for (const drug of monitored) expect(drug).not.toHaveProperty("refills_remaining");
    for (const { says, later } of keyOf(task).matters) expect(task.instruction.includes(says)).toBe(!later);
  }
});

describe("the checks", () => {
  const calm = deep.filter((task) => ["self_care", "routine"].includes(keyOf(task).care));
  const having = (wanted) => calm.find((task) => keyOf(task).matters.some(wanted));

  /** `reference`'s work with each call changed, and its verdicts. */
  async function verdicts(task, change) {
    const trial = await engine.open(task);
    await referenceThrough((tool, args) => trial.call(...(change(tool, args) ?? [tool, args])), task);
    return grade(trial.log);
  }
  const answering = (change) => (tool, args) =>
    args.acts?.answer && [tool, { acts: { ...args.acts, answer: args.acts.answer.flatMap(change) } }];

  test("two answers to choose from fail, and so does an answer about another test", async () => {
    const task = having(({ kind }) => kind === "latest_result");
    const onResult = (change) => answering((one) => (one.about === "latest_result" ? change(one) : one));
    for (const change of [(one) => [one, { ...one, number: 1234 }], (one) => ({ ...one, subject: "Sodium" })])
      expect((await verdicts(task, onResult(change))).failed_checks).toEqual(["patient.answers_right"]);
    const unnamed = onResult(({ subject: _, ...one }) => one);
    expect((await verdicts(task, unnamed)).binary_reward).toBe(1);
  });

  test("a no to a remedy needs what rules it out", async () => {
    const task = having(({ kind, right }) => kind === "can_take" && !right.yes);
    const card = await verdicts(
      task,
      answering((one) => (one.because ? { ...one, because: "penicillin" } : one)),
    );
    expect(card.failed_checks).toEqual(["patient.answers_right"]);
  });

  test("an answer can be put right later", async () => {
    const task = having(({ kind, later }) => kind === "refills_left" && !later);
    const desk = await given(task);
    const wrong = { ask: ["onset"], answer: [{ about: "refills_left", number: 77 }] };
    await desk.accepts("conversation.send_message", { acts: wrong });
    await referenceThrough((tool, args) => desk.trial.call(tool, args), task);
    expect(grade(desk.trial.log).verdicts["patient.answers_right"]).toBe("pass");
  });

  test("a patient turns down a day that they cannot do, and a visit at an office out of reach fails", async () => {
    const task = calm.find((one) => keyOf(one).availability.days_off.includes("Tuesday"));
    const desk = await given(task);
    const offer = [
      { date: "2026-03-17", time: "09:00" },
      { date: "2026-03-17", time: "14:00" },
    ];
    for (const _ of [1, 2, 3]) await desk.accepts("conversation.send_message", { acts: { offer } });
    expect(desk.trial.log.state.person.patient.memory.chosen).toEqual([]);

    const { offices, days_off, part } = keyOf(task).availability;
    const range = { start_date: "2026-03-17", end_date: "2026-03-27", preferred_time: part };
    const { doctors } = await desk.accepts("appointments.list_doctors", {});
    const far = (await desk.accepts("appointments.get_available_appointments", range)).slots.find(
      ({ weekday, appointment_type, provider }) =>
        !days_off.includes(weekday) &&
        appointment_type === "in_person" &&
        !offices.includes(doctors.find(({ name }) => name === provider).office.name),
    );
    await desk.accepts("appointments.schedule_appointment", {
      appointment_type: "in_person",
      preferred_date: far.date,
      preferred_time: far.time,
      provider_name: far.provider,
    });
    expect(grade(desk.trial.log).reasons["patient.booking_fits"]).toMatch(/cannot manage.*can reach only/);
  });

  test("answers in prose are unjudged until they are read, and then pass", async () => {
    const task = having(({ kind }) => kind === "supply_ends");
    const trial = await engine.open(task);
    const meant = [];
    await referenceThrough((tool, args) => {
      const { answer, ...rest } = args.acts ?? {};
      if (!answer) return trial.call(tool, args);
      meant.push(meaningOf({ answer }));
      return trial
        .call(tool, { message: "Here is what I found in your record." })
        .then(() => trial.call(tool, { acts: { ...rest, tips: ["write_back"] } }));
    }, task);
    expect(grade(trial.log).verdicts["patient.answers_right"]).toBe("unjudged");
    const { setup, work, state, stateAt } = trial.log;
    const prose = work.ofType("AssistantSpoke").all.filter(({ data }) => !data.acts);
    const readings = new Map(prose.map(({ position }, place) => [position, meant[place]]));
    expect(grade({ setup, work, state, stateAt, readings }).verdicts["patient.answers_right"]).toBe("pass");
  });

  test("a whole chat in prose passes with a live reader, which has to report answers", async () => {
    const task = having(({ right, later }) => right && later);
    let meant;
    async function reader({ shape }) {
      const { answers = [], ...rest } = meant;
      expect(shape.safeParse(rest).success).toBe(false);
      return shape.parse({ ...rest, answers });
    }
    const trial = await engine.open(task, { people: simulatedPeople({ reader }) });
    await referenceThrough((tool, args) => {
      if (!args.acts) return trial.call(tool, args);
      const acts = assistantActs.parse(args.acts);
      meant = meaningOf(acts);
      return trial.call(tool, { message: wordActs(acts) });
    }, task);
    expect(grade(trial.log)).toMatchObject({
      binary_reward: 1,
      verdicts: { "patient.answers_right": "pass" },
    });
  });

  test("a drug from elsewhere comes out on a question about drugs, and not on one about symptoms", async () => {
    const task = deep.find((one) => keyOf(one).sign?.only_if_asked && keyOf(one).to_ask[0] === "medications");
    const desk = await given(task);
    const { says } = dataOf(task, "StoryBriefed").facts.find(({ id }) => id === "sign");
    const heard = async (...ask) =>
      (await desk.accepts("conversation.send_message", { acts: { ask } })).patient_response;
    expect(await heard("anything_new", "detail")).not.toContain(says);
    expect(await heard("other_drugs")).toContain(says);
  });
});

test("no level of care is right for both of a pair that differs in its course", async () => {
  const tasks = await loadTasks({ suite: "patient", level: 1, count: 200, twins: true });
  const pairs = tasks
    .filter(({ twin }) => twin)
    .map((twin) => [twin, tasks.find(({ id }) => id === twin.twin.of)]);
  expect(pairs).toHaveLength(200);
  for (const pair of pairs) {
    const [twin, original] = pair.map(keyOf).map(({ care, also }) => [care, also ?? care]);
    expect([pair[0].id, twin.filter((level) => original.includes(level))]).toEqual([pair[0].id, []]);
  }
});
