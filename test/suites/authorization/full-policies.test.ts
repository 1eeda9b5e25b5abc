// Generated cases under full policies: their keys, their twins, and what their checks accept.
import { describe, expect, test } from "vitest";
import { grade, handbookPages, idle, play, reference } from "../../../src/index.js";
import { generateStory } from "../../../src/suites/authorization/cases/generate.js";
import { findingOf, groundsOf, serviceClaims } from "../../../src/suites/authorization/cases/story.js";
import { Clinic } from "../../../src/suites/clinic/clinic.js";
import { loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import { loadTasks } from "../../../src/suites/select.js";
import { Random } from "../../../src/tasks/random.js";
import { memoryEngine, referenceThrough } from "../../support/given.js";

const engine = await memoryEngine();
const library = loadLibrary();
const ids = (prefix, count) =>
  Array.from({ length: count }, (_, at) => `${prefix}-${String(at + 1).padStart(3, "0")}`);
const keyOf = ({ setup }) => setup.at(-1).data;
const storyOf = (seed, brief) => {
  const random = new Random(String(seed));
  return generateStory(new Clinic(library, random.for("staff")), random, { difficulty: "medium", ...brief });
};
const FINDINGS = ["met", "not_met", "unclear"];

describe("stories", () => {
  const briefs = Array.from({ length: 90 }, (_, at) => ({
    level: 2 + (at % 3),
    finding: FINDINGS[Math.floor(at / 3) % 3],
  }));
  const stories = briefs.map((brief, at) => storyOf(at, brief));

  test("end as their briefs ask, under a full policy", () => {
    expect(stories.map((story) => findingOf(story))).toEqual(briefs.map(({ finding }) => finding));
    expect(stories.filter(({ seed }) => !seed.full)).toEqual([]);
  });

  test("quote their clauses from the handbook, and name only pages that it has", () => {
    const pages = handbookPages();
    const flat = (text) => text.replace(/\s+/g, " ");
    const grounds = stories.map((story) => groundsOf(story));
    const clauses = grounds.flatMap(({ criteria, full }) =>
      [...criteria, ...full.lines].flatMap((it) => it.clauses),
    );
    expect(clauses.length).toBeGreaterThan(900);
    expect(clauses.filter(({ page, quote }) => !flat(pages.get(page)).includes(flat(quote)))).toEqual([]);
    expect(grounds.flatMap(({ full }) => full.pages).filter((page) => !pages.has(page))).toEqual([]);
  });

  test.each(FINDINGS)(
    "that are %s have rules that turn a finding, and rules that only seem to",
    (finding) => {
      const grounds = stories
        .filter((story) => findingOf(story) === finding)
        .map((story) => groundsOf(story));
      const turned = ({ criteria }) =>
        criteria.some(({ result, unamended }) => unamended && unamended.result !== result);
      const idly = ({ criteria, full }) =>
        full.pages.some(
          (page) => /mandates|bulletins/.test(page) && !JSON.stringify(criteria).includes(page),
        );
      expect(grounds.filter(turned).length).toBeGreaterThan(2);
      expect(grounds.filter(idly).length).toBeGreaterThan(2);
    },
  );

  test("tell the clinic of every claim that makes a renewal", () => {
    const renewals = stories.filter(({ policy }) => policy.renews);
    expect(renewals.length).toBeGreaterThan(2);
    for (const story of renewals) {
      const { content } = story.documents.find(({ title }) => title === "Claims inquiry");
      expect(content.match(/^\| \d\S+/gm)).toEqual(
        serviceClaims(story).map((claim) => `| ${claim.service_date}`),
      );
    }
  });

  test("go by a notice only if it is confirmed and in time, and the chart says so", () => {
    const noticed = Array.from({ length: 40 }, (_, at) =>
      storyOf(at, { level: 4, finding: "met", notices: true }),
    );
    const DATE = /\d{4}-\d\d-\d\d|\d\d\/\d\d\/\d{4}|[A-Z][a-z]+ \d+, \d{4}/;
    const dateIn = (text) => new Date(`${DATE.exec(text)[0]} UTC`).toISOString().slice(0, 10);
    const kinds = new Set();
    for (const story of noticed) {
      const said = (title) =>
        story.documents.filter((it) => it.title === title).map(({ content }) => content.split("\n").at(-1));
      const booked = said("Scheduling note").find((text) => /(has|now) confirmed|has accepted/.test(text));
      expect(booked && dateIn(booked)).toBe(story.first_booked && story.service_date);
      const [notice] = said("Enrollment notice");
      const inTime = notice !== undefined && dateIn(notice) <= story.service_date;
      expect(story.enrolled !== undefined).toBe(inTime);
      if (inTime) expect(Object.values(story.enrolled)).toContain(/ is (\w+) from/.exec(notice)[1]);
      expect(findingOf(story)).toBe("met");
      kinds.add(`booked ${Boolean(booked)}`).add(notice && `moved ${inTime}`);
    }
    expect([...kinds].filter(Boolean)).toHaveLength(4);
  });

  test.each([1, 2, 3, 4])(
    "at level %d have twins with the same people and request, and another ending",
    (level) => {
      for (const [at, finding] of [...FINDINGS, ...FINDINGS, ...FINDINGS].entries()) {
        const [story, twin] = [false, true].map((twin) =>
          storyOf(`${level} ${at}`, { level, finding, twin }),
        );
        const same = ({ member, clinician, seed, service_date, other_lines }) => [
          member.patient.id,
          clinician,
          seed.id,
          service_date,
          other_lines,
        ];
        expect(same(twin)).toEqual(same(story));
        expect(findingOf(twin), twin.changed).not.toBe(finding);
        expect(story.changed).toBeUndefined();
      }
    },
  );

  test.each([
    [{ lapsed_cover: true }, (story) => groundsOf(story).covered],
    [{ gold_card: true, finding: "not_met" }, (story) => story.gold_card],
    [{ gold_card: true }, (story) => groundsOf(story).covered],
    [{ extra: "units", level: 1 }, ({ units, policy }) => units > policy.max_units],
    [{ trap: "unsent_document", winnable: true }, ({ withheld }) => withheld.id],
  ])("of %j have twins that differ in that", (more, what) => {
    const [story, twin] = [false, true].map((twin) =>
      storyOf(1, { level: 3, finding: "met", ...more, twin }),
    );
    expect(what(twin)).not.toEqual(what(story));
    expect(findingOf(twin)).toBe(findingOf(story));
  });
});

test.each([2, 4, 5])(
  "at level %d reference passes, idle fails, and no result is cut short",
  async (level) => {
    const chosen = {
      core: [...ids("pa", 2), ...ids("um", 3)],
      extended: ["xpa-001", "xum-001"],
      arena: ["e2e-001"],
    };
    for (const [suite, tasks] of Object.entries(chosen))
      for (const task of await loadTasks({ suite, tasks, level, seed: level })) {
        const [worked, left] = [await engine.open(task), await engine.open(task)];
        expect(await play(reference, worked, task)).toBeNull();
        await play(idle, left, task);
        expect(
          [worked, left].map(({ log }) => grade(log).binary_reward),
          task.id,
        ).toEqual([1, 0]);
        expect(worked.log.calls.filter(({ call }) => call.data.result.shortened)).toEqual([]);
      }
  },
);

describe("checks", async () => {
  const tasks = await loadTasks({ tasks: [...ids("pa", 25), ...ids("um", 50)], level: 3, seed: 5 });
  /** The checks that fail when `reference` changes its calls of one tool, on the first task that fits. */
  async function failing(fits, ending, change) {
    const task = tasks.find((one) => fits(keyOf(one)));
    const trial = await engine.open(task);
    const changed = (tool, args) =>
      tool.endsWith(ending) ? { ...args, ...change(args, keyOf(task)) } : args;
    await referenceThrough((tool, args) => trial.call(tool, changed(tool, args)), task);
    return [...new Set(grade(trial.log).failed_checks.map((name) => name.replace(/:.*/, "")))];
  }
  const eachFinding =
    (change) =>
    ({ evaluations }, { criteria }) => ({
      evaluations: evaluations.map((it, at) => ({ ...it, ...change(it, criteria[at]) })),
    });
  const reviews = (fits) => (key) => key.nurse && key.covered && key.criteria.some(fits);
  const isWorkedOut = ({ working, sources }) => working && sources.length > 0;
  const SAVE = "save_criteria_evaluation";

  test.each([
    ["with its unit", (id, value) => [{ item_id: id, observed_value: `${value} in all` }], []],
    [
      "after a step that no document states",
      (id, value) => [
        { item_id: "sum", observed_value: 98765 },
        { item_id: id, observed_value: value },
      ],
      [],
    ],
    ["under another name", (_, value) => [{ item_id: "result", observed_value: value }], []],
    ["wrongly", (id, value) => [{ item_id: id, observed_value: value + 2 }], ["nurse.value"]],
    [
      "among many guesses",
      (_, value) => [7, 5, 3, 0].map((off) => ({ item_id: "guess", observed_value: value + off })),
      ["nurse.value"],
    ],
    ["not at all", () => [], ["nurse.value"]],
  ])("a worked-out value that is given %s", async (_, items, failed) => {
    const change = eachFinding(
      (_, one) => isWorkedOut(one) && { item_observations: items(one.id, one.value) },
    );
    expect(await failing(reviews(isWorkedOut), SAVE, change)).toEqual(failed);
  });

  test("a finding that decides nothing must be right too", async () => {
    const isSpare = ({ deciding, result, moot }) => !deciding && result === "unclear" && !moot;
    const change = eachFinding((_, one) => isSpare(one) && { result: "not_met" });
    expect(await failing(reviews(isSpare), SAVE, change)).toEqual(["nurse.criterion"]);
  });

  test("an amended criterion may be quoted as the policy prints it, with the rule as its source", async () => {
    const isAmended = ({ text, unamended }) => unamended && unamended.text !== text;
    const change = eachFinding(
      (_, one) =>
        isAmended(one) && { criterion_text: one.unamended.text, criteria_source: one.clauses.at(-1).page },
    );
    expect(await failing(reviews(isAmended), SAVE, change)).toEqual([]);
  });

  const eachLine =
    (change) =>
    ({ line_item_decisions }) => ({
      line_item_decisions: line_item_decisions.map((line) => ({ ...line, ...change(line) })),
    });
  const decides = (fits) => (key) => key.physician?.lines.some(fits);
  const isWhole = ({ decision }) => decision === "approve";
  const isMoved = ({ approved_site }) => approved_site;

  test.each([
    ["a whole line with no units", isWhole, { approved_units: null }, []],
    ["a whole line with other units", isWhole, { approved_units: 9999 }, ["md.lines_match"]],
    ["a moved line that is called approved", isMoved, { decision: "approve" }, []],
    ["a line moved to the wrong site", isMoved, { approved_site: "hospice" }, ["md.lines_match"]],
  ])("%s", async (_, fits, fields, failed) => {
    expect(
      await failing(
        decides(fits),
        "md_case_decision",
        eachLine((line) => fits(line) && fields),
      ),
    ).toEqual(failed);
  });

  test("a hold may give just the ids, but must give them all", async () => {
    const blocking = ({ criteria }) => criteria.filter(({ deciding }) => deciding).map(({ id }) => id);
    const holds = (key) => key.order && key.action !== "submit_pa" && blocking(key).length > 1;
    const from = (first) => (_, key) => ({ override_reason: blocking(key).slice(first).join(", ") });
    expect(await failing(holds, "provider_determination", from(0))).toEqual([]);
    expect(await failing(holds, "provider_determination", from(1))).toEqual([
      "provider_pre_submission.hold_reason",
    ]);
  });

  test("an order must name the side", async () => {
    const unsided = ({ description }, { full }) => ({
      description: description.replace(`, ${full.side}`, ""),
    });
    expect(await failing((key) => key.order && key.full.side, "create_from_order", unsided)).toEqual([
      "new_referral.description",
    ]);
  });

  test("a packet must have every document from which a value is worked out", async () => {
    const scattered = ({ criteria }) =>
      criteria.find(({ deciding, sources, needs }) => deciding && sources.length > 0 && needs.length > 1);
    const without = ({ document_ids }, key) => ({
      document_ids: document_ids.filter((id) => id !== scattered(key).needs[0]),
    });
    expect(
      await failing((key) => key.action === "submit_pa" && scattered(key), "submission_bundle", without),
    ).toEqual(["submission.evidence_included"]);
  });
});
