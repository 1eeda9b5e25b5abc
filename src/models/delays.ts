/** Failed requests and the waits after them may take this share of a time limit, and it is still the agent's. */
const FAILING_SHARE = 0.1;
/** A model may think in silence, so silence must take more, and be unlike its earlier replies. */
const SILENT_SHARE = 0.25;
const UNLIKE = 2;

/** One request for a reply, with its retries. */
export class Wait {
  readonly started = performance.now();
  /** When the server last sent part of a reply, or was last asked. */
  heard = this.started;
  /** When the try that is under way began. Infinity between tries. */
  tried = this.started;
  ended = Infinity;
  failure: string | undefined;

  constructor(readonly model: string) {}

  /** The time that went on tries that failed, and between them. */
  lost(now: number): number {
    return Math.min(this.tried, this.ended, now) - this.started;
  }
}

const waitsBySignal = new WeakMap<AbortSignal, Wait[]>();

/** Requests are known by the signal that would stop them, so a user's own agent is covered as ours are. */
export function beginWait(model: string, signal?: AbortSignal): Wait {
  const wait = new Wait(model);
  if (signal && !waitsBySignal.get(signal)?.push(wait)) waitsBySignal.set(signal, [wait]);
  return wait;
}

const seconds = (ms: number) => `${Math.round(ms / 100) / 10} s`;

/** How a model's server used up the `allowedMs` of the work that `signal` stops, if it did. */
export function serverDelay(signal: AbortSignal, allowedMs: number): string | undefined {
  const now = performance.now();
  const waits = waitsBySignal.get(signal) ?? [];
  const failed = waits.findLast(({ failure }) => failure !== undefined);
  const lost = waits.reduce((sum, wait) => sum + wait.lost(now), 0);
  if (failed && lost >= FAILING_SHARE * allowedMs)
    return `${failed.model} spent ${seconds(lost)} on requests that failed. The last: ${failed.failure}`;
  for (const { model, heard, ended } of waits) {
    const silence = now - heard;
    if (ended <= now || silence < SILENT_SHARE * allowedMs) continue;
    const earlier = waits.filter((wait) => wait.model === model && wait.ended <= now);
    if (earlier.every((wait) => silence > UNLIKE * (wait.ended - wait.tried)))
      return `${model} had sent nothing for ${seconds(silence)}.`;
  }
  return undefined;
}
