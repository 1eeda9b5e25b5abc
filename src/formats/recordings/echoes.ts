import type { Exchange, Step } from "./steps.js";

/** A result whose call the recording lost. */
export interface Echo {
  echo: string;
  repeats: Exchange | undefined;
}

/** Far more calls than a model makes at once. It keeps the pairing from going quadratic. */
const MAX_BATCH = 500;
const RESULT = /^(?:\[?\{"type": ?"text", ?"text":|An error occurred while running the tool)/;

/**
 * OpenAI Agents repeats each result as a user step. Some models give the same id to a call that they
 * make again; the recording then keeps the first call only, with the result of the last. The echoes
 * are complete and in order, so they restore the first call's result and mark the lost calls.
 */
export function withEchoes(steps: Step[]): (Exchange | Echo)[] {
  const lastEchoed = new Map<string | undefined, number>();
  for (const [index, step] of steps.entries())
    if (step.source === "user") lastEchoed.set(step.message, index);
  const entries: (Exchange | Echo)[] = [];
  const byOutput = new Map<string | undefined, Exchange | "several">();
  let waiting: Exchange[] = [];
  let batchSize = 0;
  let echoing = false;
  for (const [index, step] of steps.entries()) {
    if (step.source !== "user") {
      if (echoing) [waiting, batchSize, echoing] = [[], 0, false];
      for (const exchange of step.exchanges) {
        const copy = { ...exchange };
        entries.push(copy);
        if (waiting.push(copy) > MAX_BATCH) waiting.shift();
        batchSize++;
        byOutput.set(exchange.output, byOutput.has(exchange.output) ? "several" : exchange);
      }
      continue;
    }
    echoing = true;
    const own = waiting.findIndex((exchange) => exchange.output === step.message);
    if (own >= 0) waiting.splice(own, 1);
    if (own >= 0 || !RESULT.test(step.message)) continue;

    const earlier = byOutput.get(step.message);
    const [next] = waiting;
    if (next && (lastEchoed.get(next.output) ?? 0) > index) {
      // Among parallel calls, a result that is echoed within the batch is the call's own.
      const batch = steps.slice(index + 1, index + 1 + waiting.length);
      const ownFollows = batch.some((later) => later.source === "user" && later.message === next.output);
      if (!ownFollows || (batchSize === 1 && !earlier)) {
        next.output = step.message;
        waiting.shift();
        continue;
      }
    }
    const place = next ? entries.lastIndexOf(next) : entries.length;
    entries.splice(place, 0, { echo: step.message, repeats: earlier === "several" ? undefined : earlier });
  }
  return entries;
}
