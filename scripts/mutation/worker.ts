// Runs tests on request with one mutant switched on, in a process that stays warm. Vitest's own pool would
// start a process and load every module for each run, so this drives its runner directly.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startTests, type Test, type VitestRunner } from "@vitest/runner";
import { getTests } from "@vitest/runner/utils";

export interface Request {
  file: string;
  /** By their place in the file. Without these, all run and their coverage is taken. */
  tests?: number[];
  mutant?: number;
}
/** CPU seconds, and the mutants whose code ran. */
export type Trace = { seconds: number; reached: number[] };
export interface Reply {
  failure?: string;
  /** Whether the mutant's code ran. */
  hit: boolean;
  /** What ran outside any test: imports, the file's body and its hooks. */
  setup: Trace;
  tests: (Trace & { index: number; name: string; passed: boolean })[];
}

/** A mutant that runs this often in one request has made a loop endless. */
const MAX_HITS = 20_000_000;

const [count, scratchRoot] = process.argv.slice(2);
let hits = 0;
const mutation = {
  active: -1,
  reached: new Uint8Array(Number(count)),
  hit() {
    if (++hits > MAX_HITS) throw new Error("The mutant loops without end.");
    return true;
  },
};
const config = {
  root: process.cwd(),
  setupFiles: [],
  tags: [],
  sequence: { seed: 0, hooks: "stack", setupFiles: "list" },
  maxConcurrency: 1,
  testTimeout: 0,
  hookTimeout: 0,
  retry: 0,
  passWithNoTests: true,
} satisfies Partial<VitestRunner["config"]>;
// What `expect`, `vi` and `inject` read of a Vitest worker.
const __vitest_worker__ = { config, providedContext: { scratchRoot }, metaEnv: process.env };
Object.assign(globalThis, { mutation, __vitest_worker__ });
const { vi } = await import("vitest");

let clock = process.cpuUsage();
/** Adds what has run since the last call. */
function addTo(trace: Trace, withCoverage: boolean): void {
  const { user, system } = process.cpuUsage(clock);
  trace.seconds += (user + system) / 1e6;
  const { reached } = mutation;
  if (withCoverage)
    for (let id = reached.indexOf(1); id >= 0; id = reached.indexOf(1, id + 1)) trace.reached.push(id);
  reached.fill(0);
  clock = process.cpuUsage();
}

async function run({ file, tests, mutant = -1 }: Request): Promise<Reply> {
  const reply: Reply = { hit: false, setup: { seconds: 0, reached: [] }, tests: [] };
  let all: Test[] = [];
  [mutation.active, hits] = [mutant, 0];
  const runner: VitestRunner = {
    config,
    importFile: async (path) => (await import(pathToFileURL(path).href)).default(),
    onCollected(files) {
      all = getTests(files);
      for (const [index, test] of all.entries()) if (tests && !tests.includes(index)) test.mode = "skip";
    },
    onBeforeRunTask(test) {
      if (tests && reply.failure) test.mode = "skip";
    },
    onBeforeTryTask() {
      vi.restoreAllMocks().unstubAllEnvs();
      addTo(reply.setup, !tests);
    },
    onAfterRunTask(test) {
      const { name, result } = test;
      const trace = {
        seconds: 0,
        reached: [],
        index: all.indexOf(test),
        name,
        passed: result?.state === "pass",
      };
      addTo(trace, !tests);
      reply.tests.push(trace);
      if (result?.state === "fail") reply.failure ??= `${name}: ${result.errors?.[0]?.message}`;
    },
    // Vitest's runner only empties its queue of updates for a listener.
    onTaskUpdate: async () => {},
  };
  const [done] = await startTests([join(config.root, file.replace(/\.ts$/, ".js"))], runner);
  addTo(reply.setup, !tests);
  if (done?.result?.state === "fail")
    reply.failure ??= `Outside any test: ${done.result.errors?.[0]?.message}`;
  return { ...reply, hit: hits > 0 };
}

process.on("message", async (request: Request) => process.send?.(await run(request)));
process.on("disconnect", () => process.exit());
