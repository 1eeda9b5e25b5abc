import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Engine, openStore, reference, runSuite } from "../dist/index.js";
import { atMost, type Row } from "./measure.js";

const [TASKS, ATTEMPTS] = [50, 20];
const GRADER = "examples/graders/decided-without-letter.ts";

/** Has a process report its CPU time, which a busy machine does not stretch. */
const METER = `data:text/javascript,process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  console.error((user + system) / 1e6);
})`;

/** The whole command, from process start: loading the file, reading each trial, grading it and storing the grade. */
export async function* graderRows(folder: string): AsyncGenerator<Row> {
  const path = join(folder, "graded.db");
  const store = await openStore(path);
  await runSuite(new Engine(store), { agent: reference, name: "stored", count: TASKS, attempts: ATTEMPTS });
  await store.close();

  const command = ["dist/cli/main.js", "grade", "stored", "--store", path, "--grader", GRADER, "--json"];
  const start = performance.now();
  const done = spawnSync(process.execPath, ["--import", METER, ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (done.status !== 0 || JSON.parse(done.stdout).length !== TASKS * ATTEMPTS) throw new Error(done.stderr);
  yield atMost("A user's grader over 1,000 stored trials", seconds, 5, "s");
  yield atMost("The same, in CPU time", Number(done.stderr), 5, "s");
}
