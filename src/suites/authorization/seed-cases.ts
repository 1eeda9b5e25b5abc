import type { Task } from "../../engine/task.js";
import type { Random } from "../../tasks/random.js";
import { policyText } from "../clinic/handbook/policy-pages.js";
import type { Library } from "../clinic/seeds/library.js";
import { reasons } from "./payer/reference.js";
import { boundaryTasks, writtenTasks } from "./written-tasks.js";

/** What seed files make, the user's or ours: each policy's page with its boundary cases, and the written tasks. */
export async function seedCases(library: Library, random: Random, own: boolean) {
  const policies: { id: string; page: string; tasks: Task[] }[] = [];
  for (const seed of library.policies.filter((policy) => policy.own === own))
    policies.push({
      id: seed.id,
      page: policyText(seed),
      tasks: await boundaryTasks(library, random, seed),
    });
  return { policies, written: await writtenTasks(library, random, own) };
}

/** A task's right answer in words, if it is a request for authorization. */
export function answerTo({ setup }: Task): { answer: string; reasons: string[] } | undefined {
  const key = setup.find((event) => event.type === "PayerKeySet" || event.type === "ReferralKeySet");
  if (!key) return undefined;
  const answer = key.type === "PayerKeySet" ? key.data.outcome.status : key.data.action;
  return { answer, reasons: reasons(key.data).split("\n") };
}
