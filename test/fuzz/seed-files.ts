import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { boundaryStories } from "../../src/suites/authorization/cases/boundaries.js";
import { writtenTasks } from "../../src/suites/authorization/written-tasks.js";
import { Clinic } from "../../src/suites/clinic/clinic.js";
import { policyText } from "../../src/suites/clinic/handbook/policy-pages.js";
import { loadLibrary } from "../../src/suites/clinic/seeds/library.js";
import { everyCourse } from "../../src/suites/patient/every-course.js";
import { Random } from "../../src/tasks/random.js";
import { SEEDS } from "../../src/tasks/yaml-file.js";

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
const random = new Random("fuzz");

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
    policyText(policy);
    boundaryStories(new Clinic(library, random), random, policy);
  }
}

export const seedFiles = {
  "policy file": example("policies/hernia-repair.yaml", usePolicies),
  "facts file": example("facts/smoking.yaml", usePolicies),
  "task file": example("tasks/hernia-in-a-smoker.yaml", (folder) =>
    writtenTasks(loadLibrary(folder), random, true),
  ),
  "condition file": seedFile("conditions/asthma.yaml", builtIn("conditions/asthma.yaml"), loadLibrary),
  "situation file": seedFile(
    "patient/situations/own.yaml",
    builtIn("patient/situations/children.yaml").split("\n\n")[0],
    (folder) => everyCourse(folder, random),
  ),
};
