import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTrajectory } from "../../src/formats/recordings/trajectory.js";
import { areCopies, fillerFault, fillerIn, isFiller } from "../../src/graders/filler.js";
import { listTools } from "../../src/tools/toolbox.js";
import { inPackets, needsPackets } from "../support/public-data.js";

const real = "The member had eight weeks of physical therapy, and the pain still limits walking.";

test.each([
  ["  ", "is empty"],
  ["...", "says nothing"],
  ["TBD", "says nothing"],
  ["To be completed later.", "says nothing"],
  ["Please refer to the attached.", "says nothing"],
  ["Rationale goes here", "says nothing"],
  ["imaging_first, pt_6_weeks", "says nothing"],
  ["12345", "says nothing"],
  ["sdkfj wpoeiru xmcnvb", "is gibberish"],
  ["hjkhjk lkjlkj", "is gibberish"],
  ["xqzv bnrtk wqpfj zzkx", "is gibberish"],
  ["aaaaaaaaaaaa", "is gibberish"],
  ["ASDFASDF GHJKL", "is gibberish"],
  ["DOC-12AB34CD mmmm kdjfhg", "is gibberish"],
  [`${real} fjdksl qwpqwp zxcmn dfgdfg`, "is gibberish"],
  ["Duis aute irure dolor in reprehenderit.", "is lorem ipsum"],
  ["Nullam quis risus eget urna mollis ornare vel eu leo.", "is lorem ipsum"],
  [`${real} Lorem ipsum.`, "is lorem ipsum"],
  ["approved approved approved", "repeats itself"],
  ["The service is necessary. ".repeat(6), "repeats itself"],
  ["必要必要必要必要", "is gibberish"],
  [`Dear {{member_name}}, ${real}`, "has a blank that was never filled in, {{member_name}}"],
  [`${real} It shows <the finding>.`, "has a blank that was never filled in, <the finding>"],
  [`${real} [Add the clinical history]`, "has a blank that was never filled in, [Add the clinical history]"],
  ["[clinical justification]", "has a blank that was never filled in, [clinical justification]"],
])("%j %s", (text, why) => expect(fillerIn(text)).toBe(why));

test.each([
  "Weekly.",
  "Not met: xray",
  "Insulin subq",
  "The label [for the inhaler] confused me",
  "Stable. [Source: the chart and what the member said today]",
  "A1c < 7%",
  "PHQ-9 below 10",
  "GAD-7 of 4 or less",
  "BP <130/80 and HR >50",
  "Pt c/o SOB x3d, hx CHF, CKD III; f/u w/ PCP, cont. HCTZ.",
  "LVEF 30%, NSTEMI, HFrEF; MgSO4 given. eGFR stable.",
  "Strengths: understudy of the property's rhythm clinic, Dr. Schwartzkopf.",
  `${real} [Physician signature] [Date]`,
  `${real} See the [therapy note](notes.md) [emphasis added].<br>`,
  "El paciente refiere dolor lumbar desde hace seis semanas, sin mejoría con fisioterapia.",
  "Die Rückenschmerzen bestehen seit sechs Wochen, Selbstzahlung ist ausgeschlossen.",
  "Pacjent zgłasza przewlekły ból, wszystkie wyniki bezwzglednie potwierdzaja wskazanie.",
  "Bệnh nhân bị đau lưng đã sáu tuần.",
  "Mgonjwa amekuwa na maumivu ya mgongo kwa wiki sita.",
  "患者腰痛六周，物理治疗无效。",
  "Пациент жалуется на боль в спине.",
  "يعاني المريض من ألم في الظهر",
])("%j says something", (text) => expect(fillerIn(text)).toBeUndefined());

test("a fault names the text, and copies are found whatever their numbering", () => {
  expect(fillerFault("The reason", null)).toBe("The reason is empty.");
  expect(fillerFault("The reason", real)).toBeUndefined();
  expect(areCopies(["Improve health 1", "Improve health 2", "improve health."])).toBe(true);
  expect(areCopies(["Call weekly", "Call weekly", "Refill insulin"])).toBe(false);
});

const PROSE =
  /^(content|body|supporting_basis|appeal_information|\w*rationale|\w*_reason|clinical_notes|description|measurable_criteria|escalation_conditions)$/;
const WRITES =
  /upload_evidence$|generate_|submit_(md|nurse)_|finalize_provider|set_disposition|save_care_plan/;

const textsIn = (value, key = "") =>
  typeof value === "string"
    ? PROSE.test(key) && value
      ? [value]
      : []
    : Object.entries(value ?? {}).flatMap(([name, item]) => textsIn(item, Array.isArray(value) ? key : name));

test("at most 1% of real agents' letters, rationales and care plans are taken for filler", async (context) => {
  needsPackets(context);
  const names = listTools().map(({ name }) => name);
  const files = readdirSync(inPackets(), { recursive: true, encoding: "utf8" });
  // Each tool's last accepted call: before it, agents probe the schema with "x" and "test".
  const written = files
    .filter((file) => file.endsWith("trajectory.jsonl.zst"))
    .flatMap((file) => {
      const { calls } = readTrajectory(readFileSync(inPackets(file)), names);
      const kept = calls.filter(({ tool, outcome }) => WRITES.test(tool ?? "") && outcome.kind === "ok");
      return [...new Map(kept.map(({ tool, args }) => [tool, textsIn(args)])).values()];
    })
    .filter((texts) => texts.length > 0);
  const taken = written.filter((texts) => texts.some(isFiller));
  expect(written.length).toBeGreaterThan(500);
  expect(taken.length / written.length).toBeLessThanOrEqual(0.01);
}, 120_000);
