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
