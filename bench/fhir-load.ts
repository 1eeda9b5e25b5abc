// Run by bench/fhir.ts as a process of its own, so that its peak memory is the load's alone.
import { Engine, loadRecords, loadTask, openStore, recordTask } from "../dist/index.js";
import { CHARTS, mrn, TESTS } from "./fhir-export.js";
import { timesAsLong } from "./measure.js";

const [file = "", storePath = ""] = process.argv.slice(2);

const store = await openStore(storePath);
const { world, resources } = await loadRecords([file]);
await new Engine(store).open(recordTask(world));
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
const load = { seconds: process.uptime(), cpu: (userCPUTime + systemCPUTime) / 1e6, gib: maxRSS / 2 ** 20 };
await store.close();

const engine = new Engine(await openStore("memory"));
const trial = await engine.open(recordTask(world));

/** The median of one search for each patient, as a logged call. */
async function search(code: string, more = ""): Promise<number> {
  const times: number[] = [];
  for (let nth = 0; nth < CHARTS; nth++) {
    const start = performance.now();
    const url = `Observation?patient=${mrn(nth)}&code=${code}${more}`;
    const { result } = await trial.call("fhir.request", { method: "GET", url });
    times.push(performance.now() - start);
    if (!result.total) throw new Error(`${url} found nothing.`);
  }
  return times.sort((a, b) => a - b)[CHARTS / 2] ?? Number.NaN;
}

// Warms up the code on other buckets than those that are timed.
for (const [nth, code] of TESTS.slice(-6).entries()) await search(code, nth % 2 ? "&_sort=-date" : "");
const searches = {
  usual: await search("K"),
  largest: await search("GLU"),
  sorted: await search("MG", "&_sort=-date"),
};

const [large, small] = [recordTask(world), recordTask((await loadTask("fhir-001")).world)];
const start = await timesAsLong(
  200,
  () => engine.open(large),
  () => engine.open(small),
);

console.log(JSON.stringify({ resources, ...load, ...searches, start }));
