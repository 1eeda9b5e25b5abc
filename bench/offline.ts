import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { atMost, type Row } from "./measure.js";

const RUN = "dist/cli/main.js run --agent reference --count 50 --attempts 20 --json".split(" ");

function timedRun(store: string, ...flags: string[]) {
  const start = performance.now();
  const printed = execFileSync(process.execPath, [...RUN, "--store", store, ...flags], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: "pipe",
  });
  const seconds = (performance.now() - start) / 1000;
  const { trials }: { trials: { digest: string }[] } = JSON.parse(printed);
  return { seconds, digests: trials.map(({ digest }) => digest).join() };
}

/** The whole command, from process start. In memory the gain is the cores' alone; SQLite also takes fewer commits. */
export async function* offlineRows(folder: string): AsyncGenerator<Row> {
  const stores = {
    "in memory": () => "memory",
    "in SQLite": (name: string) => join(folder, `offline-${name}.db`),
  };
  for (const [where, store] of Object.entries(stores)) {
    const alone = timedRun(store("alone"), "--concurrency", "1");
    const threaded = timedRun(store("threaded"));
    if (threaded.digests !== alone.digests) throw new Error("Threads must change no digest.");
    const basis = `0.8 × one thread, ${alone.seconds.toPrecision(3)} s`;
    yield atMost(
      `1,000 offline trials in threads, ${where}`,
      threaded.seconds,
      0.8 * alone.seconds,
      "s",
      basis,
    );
  }
}
