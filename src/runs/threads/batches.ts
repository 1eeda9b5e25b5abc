/** Some trials of one world. They are numbered task by task, and within a task by attempt. */
export interface Batch {
  world: number;
  from: number;
  count: number;
}

/** A thread's trials wait in memory until all earlier ones are stored. */
const LARGEST = 400;
const SHARE_OF_A_WORLD = 25;

/** Whole worlds where that keeps every thread busy, since each thread that has a share of a world must generate it. */
export function batchesOf(trials: number, perWorld: number, threads: number): Batch[] {
  const size = perWorld <= LARGEST && trials >= perWorld * threads ? perWorld : SHARE_OF_A_WORLD;
  const batches: Batch[] = [];
  for (let world = 0; world * perWorld < trials; world++) {
    const inWorld = Math.min(perWorld, trials - world * perWorld);
    for (let from = 0; from < inWorld; from += size)
      batches.push({ world, from, count: Math.min(size, inWorld - from) });
  }
  return batches;
}
