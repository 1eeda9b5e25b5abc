import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handbookPages } from "../../../src/index.js";
import { generateStory } from "../../../src/suites/authorization/cases/generate.js";
import { Clinic } from "../../../src/suites/clinic/clinic.js";
import { loadLibrary } from "../../../src/suites/clinic/seeds/library.js";
import { Random } from "../../../src/tasks/random.js";
import { scratch } from "../../support/cli.js";

const POLICY = "policies/balance-program.yaml";

function seedsWith(files) {
  const folder = scratch();
  cpSync("examples/seeds", folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}
const ruleOf = (kind, provision, more = "") => ({
  "rules/own.yaml": `kind: ${kind}\ntitle: Own\nprovisions:\n  - ${provision}\n${more}`,
});
const policyWith = (from, to) => ({
  [POLICY]: readFileSync(join("examples/seeds", POLICY), "utf8").replace(from, to),
});

test("a user's rule has a page, is in the index, and binds members of its state", () => {
  const pages = handbookPages({ seeds: "examples/seeds" });
  expect(pages.get("policies/mandates/oregon.md")).toContain(
    "from 2026-04-01, a step of a policy in the area of therapy",
  );
  expect(pages.get("policies/rules.md")).toContain("residents of OR");
  const all = loadLibrary("examples/seeds");
  const library = { ...all, policies: all.policies.filter(({ id }) => id === "THR-BALANCE-PROGRAM") };
  const stories = Array.from({ length: 40 }, (_, at) => new Random(`${at}`)).map((random) =>
    generateStory(new Clinic(library, random), random, {
      finding: "met",
      difficulty: "easy",
      level: 3,
      date: "2026-04-02",
    }),
  );
  const capped = stories.filter(({ policy }) => JSON.stringify(policy.criteria).includes("oregon.md"));
  expect(new Set(capped.map(({ member }) => member.patient.address_state))).toEqual(new Set(["OR"]));
});

test("a rule replaces a built-in one of the same file name", () => {
  const seeds = seedsWith({ "rules/Ohio.yaml": "kind: Mandate\ntitle: Repealed\nstates: [oh]\n" });
  expect(loadLibrary(seeds).rules.filter(({ id }) => id === "ohio")).toMatchObject([
    { states: ["OH"], provisions: [] },
  ]);
});

test("what amends a built-in policy goes when a user replaces that policy", () => {
  const amended = ({ rules }) =>
    rules.flatMap(({ provisions }) => provisions.flatMap((it) => it.amends ?? []));
  const [id] = amended(loadLibrary());
  expect(amended(loadLibrary(seedsWith(policyWith("THR-BALANCE-PROGRAM", id))))).not.toContain(id);
});

const amending = (rest) => ruleOf("bulletin", `{ amends: THR-BALANCE-PROGRAM, ${rest} }`);

test.each([
  [ruleOf("mandate", "{ covers: hearing }"), /own.yaml.*a mandate must name its states/],
  [ruleOf("mandate", "{ covers: hearing }", "states: [Oregon]"), /states\[0\]: give a state's postal code/],
  [
    {
      "tasks/own.yaml":
        "policy: SUR-KNEE-PARTIAL\nmember: { sex: male, age: 60, state: Texas }\ndocuments: []\n",
    },
    /member.state: give a state's postal code/,
  ],
  [ruleOf("rider", "{ covers: hearing }", "groups: [G1]\nself_funded: [G2]"), /G2 is not one of its groups/],
  [ruleOf("bulletin", "{ covers: teeth }"), /own.yaml, line 4: provisions\[0\].covers/],
  [ruleOf("bulletin", "{ covers: hearing, from: April }"), /line 4: .*give a date/],
  [ruleOf("bulletin", "{ covers: hearing, from: 2026-04-02, until: 2026-04-01 }"), /ends before it starts/],
  [ruleOf("bulletin", "{ amends: NONE, criterion: a, at_least: 1 }"), /there is no policy NONE/],
  [ruleOf("bulletin", "{ amends: SUR-HERNIA, criterion: defect_width, at_least: 2 }"), /is a short policy/],
  [amending("criterion: other, at_least: 7"), /has no criterion other/],
  [amending("criterion: handicap, at_most: 7"), /handicap has no at_most/],
  [amending("criterion: handicap, at_least: 70"), /all lie on one side of 70/],
  [
    ruleOf("site", "{ reviews_site: [sleep], exceptions: { id: far, fact: miles, at_least: 9, text: Far } }"),
    /no fact miles/,
  ],
  [policyWith("benefit:", "site_review: true\nbenefit:"), /site_review: .*must have outpatient_hospital/],
  [policyWith('"97535"', "S9476"), /the code S9476 is used twice/],
  [policyWith('"97112"', "S9476"), /would make every first request a renewal/],
  [
    policyWith("every_days: 7\n", "last: therapy_weeks\n"),
    /therapy_weeks is no fact that is counted `since`/,
  ],
])("a mistake in a rule or in what it stacks on gets its cause (%#)", (files, message) => {
  expect(() => loadLibrary(seedsWith(files))).toThrow(message);
});
