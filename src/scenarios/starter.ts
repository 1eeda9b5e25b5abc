import { join } from "node:path";
import type { PayerKey } from "../domain/answer-key/events.js";
import type { Task } from "../engine/task.js";
import { InputError } from "../events/errors.js";
import { Dice } from "./dice.js";
import { payerContacts } from "./identities.js";
import { answerKey } from "./payer/answer-key.js";
import { caseSeed, type StartStage, startStages } from "./payer/case-file.js";
import { instruction } from "./payer/instruction.js";
import { stagePlays } from "./payer/playbook.js";
import { arrival, requestFrom } from "./payer/request.js";
import { policyFile } from "./policies.js";
import { readSeedFolder, SEEDS } from "./seed-files.js";
import { WorldBuilder } from "./world-builder.js";

const TASK_VERSION = 1;
const MORNING = "2026-03-16T08:00:00";

const stagesBefore = (start: StartStage) => startStages.slice(0, startStages.indexOf(start));

/** What is left to do, and so to grade, once the earlier stages are seeded. */
function remaining(key: PayerKey, start: StartStage): PayerKey {
  const unless = <T>(stage: StartStage, value: T) => (stagesBefore(start).includes(stage) ? null : value);
  return {
    ...key,
    intake: unless("intake", key.intake),
    triage: unless("triage", key.triage),
    nurse: unless("nurse_review", key.nurse),
    physician: unless("md_review", key.physician),
  };
}

/** One world that holds every case in `seeds/cases`, each worked up to its start stage, and a task for each. */
export async function starterTasks(seed: string): Promise<Task[]> {
  const dice = new Dice(seed);
  const policies = [...readSeedFolder(join(SEEDS, "policies"), policyFile).values()];
  const cases = [...readSeedFolder(join(SEEDS, "cases"), caseSeed)].map(([id, written]) => {
    const policy = policies.find((candidate) => candidate.id === written.policy);
    if (!policy) throw new InputError(`Case ${id} names policy ${written.policy}, which does not exist.`);
    const request = requestFrom(written, policy, dice.for(id), MORNING);
    return { id, start: written.start, request, key: answerKey(request) };
  });
  cases.sort((a, b) => startStages.indexOf(a.start) - startStages.indexOf(b.start));

  const builder = new WorldBuilder();
  builder.add(
    MORNING,
    payerContacts(dice.for("staff")).map((data) => ({ type: "ContactListed", data })),
  );
  for (const { request } of cases) builder.add(MORNING, arrival(request));
  for (const { start, key } of cases)
    for (const stage of stagesBefore(start)) await stagePlays[stage](builder.desk("payer"), key);
  const world = builder.build();

  return cases.map(({ id, start, request, key }) => ({
    id,
    version: TASK_VERSION,
    domain: "pa_um",
    side: "payer",
    instruction: instruction(request),
    world,
    setup: [{ type: "PayerKeySet", data: remaining(key, start) }],
  }));
}
