export interface Row {
  work: string;
  measured: string;
  target: string;
  met: boolean;
}

/** The median time of one run, in milliseconds, after as many again to warm up. */
export async function median(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = -runs; run < runs; run++) {
    const start = performance.now();
    await work();
    if (run >= 0) times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? Number.NaN;
}

/** How many times as long `work` takes as `base`. They take turns, so that the machine's noise falls on both. */
export async function timesAsLong(runs: number, work: () => unknown, base: () => unknown): Promise<number> {
  const ratios: number[] = [];
  for (let round = 0; round < 11; round++)
    ratios.push((await median(runs, work)) / (await median(runs, base)));
  return ratios.sort((a, b) => a - b)[5] ?? Number.NaN;
}

const figure = (value: number) => Number(value.toPrecision(3));

export function atMost(work: string, value: number, limit: number, unit: string, basis = ""): Row {
  return {
    work,
    measured: `${figure(value)} ${unit}`,
    target: `${figure(limit)} ${unit}${basis && ` (${basis})`}`,
    met: value <= limit,
  };
}

export const ms = (value: number) => `${figure(value)} ms`;
