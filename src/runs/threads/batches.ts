/** Some trials of one group of tasks. They are numbered task by task, and within a task by attempt. */
export interface Batch {
  group: number;
  from: number;
  count: number;
}

/** A thread's trials wait in memory until all earlier ones are stored. */
const LARGEST = 400;
const SHARE_OF_A_GROUP = 25;

/** Whole groups where that keeps every thread busy, since each thread that has a share of a group must generate it. */
export function batchesOf(trials: number, perGroup: number, threads: number): Batch[] {
  const size = perGroup <= LARGEST && trials >= perGroup * threads ? perGroup : SHARE_OF_A_GROUP;
  const batches: Batch[] = [];
  for (let group = 0; group * perGroup < trials; group++) {
    const inGroup = Math.min(perGroup, trials - group * perGroup);
    for (let from = 0; from < inGroup; from += size)
      batches.push({ group, from, count: Math.min(size, inGroup - from) });
  }
  return batches;
}
