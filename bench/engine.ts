import { closeSync, fsyncSync, openSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { worldOf } from "../dist/engine/world.js";
import { Engine, openStore, type Task } from "../dist/index.js";
import { atMost, median, ms, type Row, timesAsLong } from "./measure.js";
import { makeCalls, runCase, type Script } from "./payer-case.js";

const inMemory = async () => new Engine(await openStore("memory"));

export async function* engineRows(task: Task, script: Script, folder: string): AsyncGenerator<Row> {
  const engine = await inMemory();
  const parent = await runCase(engine, task, script);
  yield atMost("Start a trial on a loaded world", await median(1000, () => engine.open(task)), 1, "ms");
  yield atMost(
    `Fork one, at call 11 of ${script.length}`,
    await median(1000, () => engine.fork(parent, { at: 11 })),
    1,
    "ms",
  );
  const oneCase = await median(300, () => runCase(engine, task, script));
  yield atMost(`A ${script.length}-call payer case, in memory, graded`, oneCase, 5, "ms");
  yield* durableRows(task, script, folder);

  const wide = await inMemory();
  const large = { ...task, world: tenfold(task) };
  const growth = (calls: Script) =>
    timesAsLong(
      30,
      () => runCase(wide, large, calls),
      () => runCase(engine, task, calls),
    );
  // The queue lists every case, so that one answer grows with the world.
  const withoutQueue = script.filter(([tool]) => tool !== "payer_intake_hub.list_intake_queue");
  yield atMost(
    "Cost of a call with ten times the world",
    await growth(script),
    1.25,
    "×",
    "the same, within noise",
  );
  yield atMost(
    "The same, without the call that lists the queue",
    await growth(withoutQueue),
    1.25,
    "×",
    "the same, within noise",
  );

  const live = await inMemory();
  const trials = [];
  const before = heap();
  for (let count = 0; count < 10_000; count++) trials.push(await runCase(live, task, script));
  yield atMost(
    "Memory for each of 10,000 live trials",
    (heap() - before) / trials.length / 2 ** 20,
    0.3,
    "MiB",
  );
  const crowded = (await median(300, () => runCase(live, task, script))) / oneCase;
  yield atMost("Cost of a call among 10,000 trials", crowded, 1.25, "×", "the same, within noise");

  const [tool = "", args] = script.at(-1) ?? [];
  const long = await runCase(engine, task, script);
  const short = await runCase(engine, task, script);
  for (let call = 0; call < 4000; call++) await long.call(tool, args);
  const longer = await timesAsLong(
    20,
    () => long.call(tool, args),
    () => short.call(tool, args),
  );
  yield atMost("Cost of a call with ten times the log", longer, 1.25, "×", "the same, within noise");
}

async function* durableRows(task: Task, script: Script, folder: string): AsyncGenerator<Row> {
  const file = openSync(join(folder, "fsync"), "w");
  const fsync = await median(100, () => {
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
  });
  closeSync(file);

  const path = join(folder, "durable.db");
  const store = await openStore(path);
  const engine = new Engine(store);
  const durable = await median(50, () => runCase(engine, task, script));
  yield atMost("The same, durable", durable, 25 + 22 * fsync, "ms", `25 ms + 22 fsyncs of ${ms(fsync)}`);

  const { id } = await runCase(engine, task, script);
  const floor = await median(300, async () => {
    const bodies = (await store.read(`trial-${id}`)).map(({ body }) => JSON.parse(body));
    const blobs = await store.readBlobs(bodies.flatMap((body) => Object.values<string>(body.blobs)));
    for (const text of blobs.values()) JSON.parse(text);
  });
  const replay = await median(300, async () => (await engine.replay(id)).state);
  yield atMost("Replay, chain checked", replay, 3 * floor, "ms", `3 × reading and parsing, ${ms(floor)}`);
  await store.close();

  // Each trial words its calls differently, as real agents do, so none shares its blobs with another.
  const grown = join(folder, "disk.db");
  const sizeAfter = async (count: number) => {
    const disk = new Engine(await openStore(grown));
    for (let trial = 0; trial < count; trial++)
      await makeCalls(disk, task, reworded(script, `${count}-${trial}`));
    await disk.store.close();
    return statSync(grown).size;
  };
  const first = await sizeAfter(1);
  yield atMost("Disk for each trial", ((await sizeAfter(100)) - first) / 100 / 1e6, 0.2, "MB");
}

function reworded(script: Script, mark: string): Script {
  return JSON.parse(JSON.stringify(script).replace(/"(provider_name|clinical_notes|body)":"/g, `$&${mark} `));
}

/** The world with nine more copies of every record, under other ids. */
function tenfold({ world }: Task) {
  const text = JSON.stringify(world.events);
  const copies = Array.from({ length: 9 }, (_, copy) =>
    JSON.parse(text.replace(/\b(CASE|PAT|P2P)-(?=\w)/g, `$1-${copy}`)),
  );
  return worldOf([...copies.flat(), ...world.events]);
}

function heap(): number {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
