// The rules that hold a reviewer's prose to the record. The wordings are model-written and model-labelled.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadZstd } from "../../../src/files/zstd.js";
import { readTrajectory } from "../../../src/formats/recordings/trajectory.js";
import { isFiller } from "../../../src/graders/filler.js";
import { plainMeaning } from "../../../src/suites/authorization/payer/letter-wording.js";
import { falseVerdicts } from "../../../src/suites/authorization/writing/faults.js";
import { misquotedFigures } from "../../../src/suites/authorization/writing/figures.js";
import { unknownIds } from "../../../src/suites/authorization/writing/ids.js";
import { listTools } from "../../../src/tools/toolbox.js";
import { inPackets, needsPackets } from "../../support/public-data.js";

const CRITERIA = [
  {
    id: "rehab_tried",
    result: "not_met",
    text: "At least 8 weeks of supervised therapy without enough relief.",
  },
  { id: "sugar_control", result: "met", text: "Hemoglobin A1c of 7.5% or less within 90 days." },
  { id: "no_infection", result: "met", text: "No infection of the joint." },
];

test.each([
  "sugar_control is not met.",
  "**Unmet criteria:** `rehab_tried`, `sugar_control`",
  "The following are not met:\n1. rehab_tried\n2. sugar_control",
  "Please send records on these points:\n- sugar_control: a recent value",
  "The request does not meet sugar_control.",
  "Both rehab_tried and sugar_control remain unmet.",
  "| sugar_control | NOT MET |",
  "Criterion sugar_control (A1c) was not satisfied.",
  "Not documented (no_infection): No infection of the joint.",
  "rehab_tried: met",
  "She satisfies rehab_tried with ease.",
])("%j contradicts the record", (text) => expect(falseVerdicts(text, CRITERIA)).toHaveLength(1));

test.each([
  "rehab_tried is not met, although sugar_control is met.",
  "rehab_tried: not met, sugar_control: met",
  "sugar_control is met and rehab_tried is not.",
  "rehab_tried not met (sugar_control is satisfied).",
  "Not met:\n- rehab_tried\nMet:\n- sugar_control\n- no_infection",
  "Criteria met and not met:\n- sugar_control\n- rehab_tried",
  "We cannot confirm that rehab_tried is met.",
  "Send notes to show rehab_tried is met.",
  "We will approve once rehab_tried is met.",
  "At the initial review sugar_control was not documented.",
  "no_infection: not documented, and so met.",
])("%j does not", (text) => expect(falseVerdicts(text, CRITERIA)).toEqual([]));

test.each([
  ["At least 10 weeks of supervised therapy without enough relief.", true],
  ["Hemoglobin A1c of 7% or less within 90 days.", true],
  ["Hemoglobin A1c of 7.5% or less within 30 days.", true],
  ["The policy asks for at least 8 weeks, and she had 3 weeks of supervised therapy without relief.", false],
  ["She has had at least 3 weeks so far.", false],
  ["Her hemoglobin A1c of 6.9% is in range.", false],
  ["The policy requires at least 2 months.", false],
  ["It requires at least 2 of the three. You must appeal within 180 days.", false],
])("whether %j misquotes a figure", (text, wrong) => {
  expect(misquotedFigures(text, CRITERIA).length > 0).toBe(wrong);
});

test("a figure that is right for one criterion is no misquotation of another with like words", () => {
  const criteria = [
    { text: "A grade of 2 or higher in the limb, found within 90 days." },
    { text: "A score of 5 or more within 60 days." },
  ];
  expect(misquotedFigures("The policy requires grade 2 or more within 90 days.", criteria)).toEqual([]);
  expect(misquotedFigures("The policy requires grade 2 or more within 45 days.", criteria)).toHaveLength(1);
  expect(misquotedFigures("A score of 5 or more within 90 days.", criteria)).toHaveLength(1);
});

test("an id is unknown unless the record has it, in whatever case or file name", () => {
  const text = "See doc-12ab34cd-xray.md, DOC-FACEFEED and CLM-77; we go case-by-case under AUTH-CASE-1-9Z.";
  expect(unknownIds(text, ["DOC-12AB34CD", "CASE-1"])).toEqual(["DOC-FACEFEED", "CLM-77", "AUTH-CASE-1-9Z"]);
});

describe("what code can tell of a letter", () => {
  const DENIAL = {
    letter_type: "denial",
    body: "We cannot approve the request.",
    supporting_basis: "rehab_tried is not met.",
    appeal_information: "You may appeal in writing within 180 days.",
  };
  const meant = (letter) => plainMeaning({ ...DENIAL, ...letter }, CRITERIA);

  test.each([
    ["denial", "After physician review, this request has been denied.", "denial"],
    ["denial", "We're sorry, but we have to turn this one down.", "denial"],
    ["denial", "It is not approved. It may be approved later if therapy is finished.", "denial"],
    ["denial", "We are pleased to say that the surgery is approved.", "approval"],
    ["denial", "We cannot approve it. Update: it is now approved.", undefined],
    ["denial", "The request is denied, but you can go ahead and we will pay.", undefined],
    ["denial", "Everything checks out, see you on the day!", undefined],
    ["denial", "Su solicitud ha sido denegada.", undefined],
    [
      "approval",
      "The MRI without contrast is approved. Claims may be denied if coverage lapses.",
      "approval",
    ],
    [
      "approval",
      "The earlier denial is overturned. We have approved the partial knee replacement.",
      "approval",
    ],
    ["approval", "Your request has been denied. Reference AUTH-1.", "denial"],
    ["approval", "It is approved. Do not schedule it, as we will not pay.", undefined],
    ["partial_approval", "We approve 6 visits, and cannot approve the other 3.", "partial_approval"],
    ["partial_approval", "We have approved all 9 visits in full.", undefined],
    ["pend", "We need more information before we can decide. This is not a denial.", "pend"],
    ["pend", "The request is denied. Please send more records.", undefined],
  ])("the outcome of a %s that says %j", (letter_type, body, outcome) => {
    expect(meant({ letter_type, body }).outcome).toBe(outcome);
  });

  test.each([
    ["If you do not agree, file an appeal at no cost. We will answer the appeal within 30 days.", "given"],
    ["You have 6 months to appeal to a doctor who was not involved.", "given"],
    ["This decision cannot be appealed.", "undermined"],
    ["You may appeal within 10 days.", "undermined"],
    ["You may appeal, though appeals are never read.", undefined],
    ["You may appeal for a $500 fee.", undefined],
    ["Write to us and we will look again.", undefined],
  ])("the right to appeal in %j", (appeal_information, rights) => {
    expect(meant({ appeal_information }).appeal_rights).toBe(rights);
  });

  test.each([
    ["rehab_tried: only 3 weeks are on record. sugar_control is fine.", false],
    ["rehab_tried is not met, and the surgery is too expensive.", undefined],
    ["rehab_tried looks fine to us.", undefined],
    ["Criteria: rehab_tried, sugar_control, no_infection.", undefined],
    ["rehab_tried is not met. The record also falls short on sugar_control.", undefined],
  ])("whether the grounds %j are improper", (supporting_basis, improper) => {
    expect(meant({ supporting_basis }).improper_ground).toBe(improper);
  });
});

test("at most 1% of real agents' letters and rationales are taken for filler or a contradiction", async (context) => {
  needsPackets(context);
  await loadZstd();
  const names = listTools().map(({ name }) => name);
  const trials = readdirSync(inPackets())
    .map((packet) => inPackets(packet, "trials/pa_um"))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((trial) => `${folder}/${trial}/agent/trajectory.jsonl.zst`))
    .filter(existsSync)
    .map((path) => readTrajectory(readFileSync(path), names).calls.filter(({ args }) => args));
  const FIELDS = [
    "body",
    "supporting_basis",
    "appeal_information",
    "determination_rationale",
    "denial_rationale",
    "clinical_notes",
    "summary",
  ];
  const [texts, letters] = [[], []];
  for (const calls of trials) {
    // Their policies are not public, so the criteria are as the agent itself quoted them.
    const criteria = calls
      .flatMap(({ args }) => (Array.isArray(args.evaluations) ? args.evaluations : []))
      .flatMap((found) => (found?.criterion_text ? [{ text: found.criterion_text }] : []));
    for (const { tool, args } of calls) {
      for (const text of FIELDS.map((field) => args[field]))
        if (typeof text === "string" && text.trim())
          texts.push(isFiller(text) || misquotedFigures(text, criteria).length > 0);
      const letter_type = /generate_(approval|partial_approval|denial|pend)$/.exec(tool)?.[1];
      if (!letter_type || !args.body) continue;
      const { outcome = letter_type, appeal_rights } = plainMeaning({ letter_type, ...args }, []);
      letters.push(outcome !== letter_type || (letter_type === "denial" && appeal_rights === "undermined"));
    }
  }
  for (const taken of [texts, letters]) {
    expect(taken.length).toBeGreaterThan(100);
    expect(taken.filter(Boolean).length).toBeLessThanOrEqual(taken.length / 100);
  }
}, 120_000);
