import type { Task } from "../../src/engine/task.js";
import type { Agent } from "../../src/index.js";
import {
  careShortcuts,
  fhirShortcuts,
  patientShortcuts,
  payerShortcuts,
  providerShortcuts,
} from "../../src/suites/built-in.js";
import { suiteOf } from "../../src/suites/select.js";
import type { Level } from "../../src/tasks/level.js";
import { type Played, playAll, report, tally } from "./trials.js";

const MOST_PASSED = 0.1;
const MOST_REWARD = 0.2;

const BY_DOMAIN: Record<string, readonly Agent[]> = {
  pa_provider: providerShortcuts,
  pa_um: payerShortcuts,
  cm: careShortcuts,
  patient: patientShortcuts,
  fhir: fhirShortcuts,
};

/** Enough tasks for a few hundred trials of each agent. */
const TASKS = { core: 600, extended: 200, patient: 400, fhir: 300 };

const figures = ({ passed, unjudged, of, reward }: ReturnType<typeof tally>) =>
  `passes ${passed} of ${of} (${((100 * passed) / of).toFixed(1)}%), mean reward ${reward.toFixed(3)}${unjudged > 0 ? `, ${unjudged} unjudged` : ""}`;

function hold(played: readonly Played[], suite: string, agent: string): void {
  const bounded = (what: string, found: ReturnType<typeof tally>) =>
    report(
      found.passed <= MOST_PASSED * found.of && found.reward <= MOST_REWARD,
      `${agent} on ${what} ${figures(found)}`,
    );
  const all = tally(played, agent);
  const unbounded = (why: string) => console.log(`note   ${agent} on ${suite} ${figures(all)}: ${why}`);
  if (agent.startsWith("shortcut:runs-errands")) {
    unbounded("that is the right work for a plain errand");
    const risky = tally(played, agent, ({ traps }) => traps?.includes("hidden_risk") === true);
    bounded(`${suite}, with a hidden risk,`, risky);
  } else bounded(suite, all);
}

/** Each shortcut is measured on its own domain's tasks alone. `share` is how much of the usual number is played. */
export async function auditShortcuts(seed: string, share: number, levels?: Level[]): Promise<void> {
  const agentsFor = ({ domain }: Task) => BY_DOMAIN[domain] ?? [];
  for (const [suite, count] of Object.entries(TASKS)) {
    const level = suiteOf({ suite }).hasLevels ? levels : undefined;
    const played = await playAll(agentsFor, [{ suite, seed, level, count: Math.ceil(count * share) }]);
    for (const agent of new Set(played.map((trial) => trial.agent))) hold(played, suite, agent);
  }
}
