import type { Exchange, Step } from "./steps.js";

/** Clients put notes on the environment in user steps ahead of the task. */
const CLIENT_NOTE = /^\s*(?:<(?:environment_context|user_instructions|system-reminder)>|# AGENTS\.md)/;

export function instructionOf(steps: Step[]): string {
  return steps.find((step) => step.source === "user" && !CLIENT_NOTE.test(step.message))?.message ?? "";
}

const keyOf = (exchange: Exchange) => `${exchange.id} ${exchange.name}`;

/**
 * After compaction Hermes records several conversations, newest first. Each opens with the task and
 * repeats earlier calls, some with a stub for a result, so the oldest copy of a call is the true one.
 */
export function inOrder(steps: Step[], instruction: string): Step[] {
  const conversations: Step[][] = [];
  for (const step of steps) {
    if (step.source === "user" && step.message === instruction) conversations.push([step]);
    else if (conversations.at(-1)?.push(step) === undefined) conversations.push([step]);
  }
  const seen = new Set<string>();
  let repeated = false;
  const oldestFirst = conversations.reverse().flatMap((conversation) => {
    const fresh = conversation.map((step) => {
      const exchanges = step.exchanges.filter((exchange) => !seen.has(keyOf(exchange)));
      repeated ||= exchanges.length < step.exchanges.length;
      return { ...step, exchanges };
    });
    for (const exchange of fresh.flatMap((step) => step.exchanges))
      if (exchange.id) seen.add(keyOf(exchange));
    return fresh;
  });
  // A task that was merely stated again repeats no call, and is already in order.
  return repeated ? oldestFirst : steps;
}
