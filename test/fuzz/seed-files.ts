import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { boundaryEdition, boundaryStories } from "../../src/scenarios/authorization/boundaries.js";
import { Dice } from "../../src/scenarios/dice.js";
import { policyPage } from "../../src/scenarios/handbook/policy-pages.js";
import { everyCourse } from "../../src/scenarios/patient/every-course.js";
import { loadLibrary, SEEDS } from "../../src/scenarios/seeds/library.js";
import { writtenTasks } from "../../src/scenarios/suites/written.js";
import { Clinic } from "../../src/scenarios/world/clinic.js";

const EXAMPLE = fileURLToPath(new URL("../../examples/seeds", import.meta.url));
const words = [
  "&a ",
  "*a",
  "!!binary ",
  "? ",
  "- ",
  ": ",
  "|\n",
  "#",
  "---\n",
  "<<: ",
  "{name}",
  "{",
  ".inf",
  ".nan",
  "0.0001",
  "2026-02-30",
  "\n  ",
];
const dice = new Dice("fuzz");

/** A file among the example's. What loads must also be fit to make cases from. */
const seedFile = (name, sample, use) => ({
  samples: [sample],
  words,
  slow: true,
  read(text, folder) {
    cpSync(EXAMPLE, folder, { recursive: true });
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
    return use(folder);
  },
});
const example = (name, use) => seedFile(name, readFileSync(join(EXAMPLE, name), "utf8"), use);
const builtIn = (name) => readFileSync(join(SEEDS, name), "utf8");

function usePolicies(folder) {
  const library = loadLibrary(folder);
  for (const policy of library.policies.filter(({ own }) => own)) {
    policyPage(policy, boundaryEdition(policy));
    boundaryStories(new Clinic(library, dice), dice, policy);
  }
}

export const seedFiles = {
  "policy file": example("policies/hernia-repair.yaml", usePolicies),
  "facts file": example("facts/smoking.yaml", usePolicies),
  "task file": example("tasks/hernia-in-a-smoker.yaml", (folder) =>
    writtenTasks(loadLibrary(folder), dice, true),
  ),
  "condition file": seedFile("conditions/asthma.yaml", builtIn("conditions/asthma.yaml"), loadLibrary),
  "situation file": seedFile(
    "patient/situations/own.yaml",
    builtIn("patient/situations/children.yaml").split("\n\n")[0],
    (folder) => everyCourse(folder, dice),
  ),
};
