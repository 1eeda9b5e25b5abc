import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { readLabels } from "../../src/analysis/conversations/label-file.js";
import { readArchive } from "../../src/formats/archive/import.js";
import { readResultFile } from "../../src/formats/packets/result-file.js";
import { Engine, exportArchive, InputError, loadRecords, recordTask } from "../../src/index.js";
import { chooseHandbook } from "../../src/runs/handbook.js";
import { factsFile } from "../../src/suites/clinic/seeds/fact-formats.js";
import { policyFile, taskFile } from "../../src/suites/clinic/seeds/formats.js";
import { tasksInFile } from "../../src/suites/fhir/task-file.js";
import { distributionFile, situationsFile } from "../../src/suites/patient/formats.js";
import { readSeedFile } from "../../src/tasks/yaml-file.js";
import { jsonl, read as readTrajectory, step, user } from "../formats/recordings/fixtures.js";
import { lab, NOW, ndjson, patient } from "../suites/fhir/support.js";
import { scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";

const folder = scratch();
function saved(content, name) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

/** How editors, shells and Windows save any text. */
const savings = {
  "a BOM": (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "lone CRs": (text) => text.replaceAll("\n", "\r"),
  "UTF-16, as PowerShell writes": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}\n`,
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "no last newline": (text) => text.trimEnd(),
};

const swap = (from, to) => (text) => {
  const changed = text.replace(from, to);
  expect(changed).not.toBe(text);
  return changed;
};
const keysInCapitals = swap(/^( *(?:- )?)(\w+):/gm, (_, indent, key) => `${indent}${key.toUpperCase()}:`);

const seed = (example, schema, { same, refused } = {}) => ({
  file: "seed.yaml",
  clean: () => readFileSync(join("examples", example), "utf8"),
  read: (path) => readSeedFile(path, schema).content,
  same: { "keys in capitals": keysInCapitals, ...same },
  refused: {
    "Windows-1252": [(text) => Buffer.from(`# café\n${text}`, "latin1"), /seed.yaml.*Save it as UTF-8/],
    ...refused,
  },
});

const records = [patient("S1", "Zoë"), lab(1, "S1", "MG", 1.5, NOW)];
const indented = (value) => `${JSON.stringify(value, null, 2)}\n`;
const worldHash = async (path) => (await loadRecords([path])).world.hash;
const fhir = [saved(ndjson(records), "clean.ndjson")];
const ASKED_AT = "2024-03-25T09:30:00+00:00";
let exported;

beforeAll(async () => {
  const engine = await memoryEngine();
  const trial = await engine.open(recordTask((await loadRecords(fhir)).world));
  await trial.call("fhir.request", { method: "GET", url: "Patient" });
  await exportArchive(engine, { trials: [trial.id] }, join(folder, "clean.jsonl"));
  exported = readFileSync(join(folder, "clean.jsonl"), "utf8");
});

/** Each kind of file: a clean one, how it is read, the forms that mean the same, and those that get a message. */
const kinds = {
  "a policy": seed("seeds/policies/hernia-repair.yaml", policyFile, {
    refused: {
      tabs: [swap("  age:", "\tage:"), /line 8: Tabs are not allowed/],
      "a decimal comma": [swap("step: 0.5", "step: 0,5"), /line 26: .*step: .*expected number/],
    },
  }),
  "a file of facts": seed("seeds/facts/smoking.yaml", factsFile),
  "a written task": seed("seeds/tasks/hernia-in-a-smoker.yaml", taskFile, {
    same: { "a word in capitals": swap("side: payer", "side: Payer") },
  }),
  "a patient distribution": seed("patient-seeds/patient/distribution.yaml", distributionFile, {
    same: { "a condition in capitals": swap("red eye", "Red Eye") },
    refused: { "a percent sign": [swap("severe: 4", "severe: 40%"), /line 3: severities.severe/] },
  }),
  "a patient's situation": seed("patient-seeds/patient/situations/eyes.yaml", situationsFile, {
    same: { "a word in capitals": swap("care: emergency", "care: Emergency") },
  }),

  "FHIR NDJSON": {
    file: "records.ndjson",
    clean: () => ndjson(records),
    read: worldHash,
    same: {
      "a space before the clock": swap("T10:15", " 10:15"),
      "no seconds or zone": swap("10:15:00+00:00", "10:15"),
      "a number as text": swap("1.5", '"1.5"'),
    },
    refused: {
      "the day first": [swap("1960-05-04", "04/05/1960"), /line 1: .*birthDate: "04\/05\/1960"/s],
      "a month's name": [swap("1960-05-04", "May 4, 1960"), /line 1: .*birthDate: "May 4, 1960"/s],
      "a code in capitals": [swap('"final"', '"Final"'), /line 2: .*status: .*final/s],
      "a type in lower case": [swap('"Patient"', '"patient"'), /line 1: .*resourceType/s],
    },
  },
  "a FHIR Bundle": {
    file: "bundle.json",
    clean: () => indented({ resourceType: "Bundle", entry: records.map((resource) => ({ resource })) }),
    read: worldHash,
    refused: {
      "Python's NaN": [swap("1.5", "NaN"), /line 60: this is not JSON \(Unexpected "NaN"\)/],
      "a comment": [(text) => `// Exported\n${text}`, /line 1: this is not JSON \(it starts with "\/"\)/],
    },
  },
  "a MedAgentBench task file": {
    file: "tasks.json",
    clean: () =>
      indented([
        { id: "task1_1", instruction: "Who has the name Zoë Quill and DOB of 1960-05-04?" },
        { id: "task4_1", instruction: "Magnesium?", context: `It's ${ASKED_AT} now.`, eval_MRN: "S1" },
      ]),
    async read(path) {
      const keys = (await tasksInFile(path, { fhir })).map(({ setup }) => setup);
      expect(JSON.stringify(keys)).toContain(ASKED_AT);
      return keys;
    },
    same: {
      "a US date of birth": swap("1960-05-04", "05/04/1960"),
      "a space before the clock": swap("T09:30", " 09:30"),
      "no seconds or zone": swap("09:30:00+00:00", "09:30"),
      "no colon in the zone": swap("+00:00", "+0000"),
      "a curly apostrophe": swap("It's", "It’s"),
    },
    refused: {
      "a US time": [
        swap(ASKED_AT, "3/25/2024 9:30 AM"),
        /task4_1 .*"3\/25\/2024 9:30 AM". Write the time as/,
      ],
      "a month's name": [swap(ASKED_AT, "March 25, 2024"), /task4_1 .*"March 25, 2024"/],
      "an id in capitals": [swap("task4", "Task4"), /line \d+: case 2: id: expected task<type>_<n>/],
    },
  },

  "an export": {
    file: "run.jsonl",
    clean: () => exported,
    async read(path) {
      const { contents, header } = await readArchive(path);
      return (await new Engine(contents).replay(header.trials[0])).events;
    },
    same: { gzip: (text) => gzipSync(text) },
    refused: {
      "decomposed accents": [(text) => text.normalize("NFD"), /run.jsonl: .*does not match its hash/],
      "a zip archive": [(text) => `PK\x03\x04${text}`, /zip archive/],
    },
  },
  "a packet's result": {
    file: "result.json",
    clean: () =>
      indented({
        task_name: "case_payer",
        agent_info: { name: "Zoë" },
        started_at: "2026-05-13T10:00:00Z",
        finished_at: "2026-05-13T10:05:30Z",
        agent_result: { cost_usd: 1.25 },
      }),
    read: (path) => readResultFile(dirname(path)),
    same: {
      "Python's times": swap(/T(10:0.:..)Z/g, " $1.000000+00:00"),
      "another zone": swap("T10:05:30Z", "T15:35:30+05:30"),
    },
    refused: {
      "Python's NaN": [swap("1.25", "NaN"), /result.json: line 9 is not JSON \(Unexpected "NaN"\)/],
    },
  },
  "a packet's trajectory": {
    file: "trajectory.jsonl",
    clean: () => `${jsonl([user("Ask Zoë."), step("triage.get", { case_id: "C" }, "{}", "call")])}\n`,
    read: (path) => readTrajectory(readFileSync(path)),
    refused: { "a trailing comma": [swap(/}\n$/, ",}\n"), /Line 3 of the trajectory is not JSON/] },
  },

  "a label file": {
    file: "labels.csv",
    clean: () => 'trial,conversation,care_level,triage_quality\nA1,"Zoë, hello",pass,4\nB2,Bye,fail,\n',
    read: readLabels,
    same: {
      capitals: (text) => text.toUpperCase(),
      "lower case": (text) => text.toLowerCase(),
      semicolons: swap(/,(?! )/g, ";"),
      tabs: swap(/,(?! )/g, "\t"),
      "a title and empty rows": (text) => `My labels,,,\n,,,\n${text},,,\n`,
      "Windows-1252": (text) => Buffer.from(text, "latin1"),
      "a spreadsheet's values": swap("pass,4", "TRUE,4.0"),
    },
    refused: {
      "a doubt, below a title and an empty row": [
        (text) => `My labels\n${text.replace("B2,Bye,fail", "\nB2,Bye,fail?")}`,
        /row 5: care_level is "fail\?"/,
      ],
    },
  },
};

describe.each(Object.entries(kinds))("%s", (_, { file, clean, read, same = {}, refused }) => {
  const readAs = async (form) => read(saved(form(clean()), file));

  test("reads the same in each ordinary form", async () => {
    const expected = await readAs((text) => text);
    for (const [name, form] of Object.entries({ ...savings, ...same }))
      expect(await readAs(form).catch(String), name).toEqual(expected);
  });

  test.for(Object.entries(refused))(
    "with %s gets a message that names the cause",
    async ([, [form, cause]]) => {
      const error = await readAs(form).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(cause);
    },
  );
});

test("a handbook's page in UTF-16 reads the same", () => {
  const page = (content) => chooseHandbook({ folder: dirname(saved(content, "book/SKILL.md")) }).pages;
  expect(page(utf16("# Café\r\n"))).toEqual(new Map([["SKILL.md", "# Café\n"]]));
});
