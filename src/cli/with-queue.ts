import { InputError } from "../events/errors.js";
import { withoutPassword } from "../events/stores/location.js";
import { isShared } from "../events/stores/open.js";
import { withhold } from "../events/withheld.js";
import { TrialQueue } from "../runs/queue/queue.js";
import type { Common } from "./options.js";

export function checkShared({ store }: Common): void {
  if (!isShared(store))
    throw new InputError(
      `Workers need a store that they all reach, and ${withoutPassword(store)} is not one. Give --store postgres://… or esdb://….`,
    );
}

export async function withQueue<T>(url: string, work: (queue: TrialQueue) => Promise<T>): Promise<T> {
  withhold(url);
  const queue = await TrialQueue.open(url);
  try {
    return await work(queue);
  } finally {
    await queue.close();
  }
}
