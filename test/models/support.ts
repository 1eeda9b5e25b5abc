import { afterAll, beforeEach } from "vitest";
import { loadAgent, loadModel, report, runSuite } from "../../src/index.js";
import { memoryEngine } from "../support/given.js";
import { loadTasks } from "../support/level-one.js";
import { mockModel } from "../support/mock-model.js";
import { workTask } from "../support/work-task.js";

export const hello = { messages: [{ role: "user", text: "Hello." }] };
export const delta = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
/** A call that every side has, and that changes nothing. */
export const reading = { calls: [{ name: "handbook__search", args: { query: "appeals" } }] };

/** A mock for one file of tests, with the ways that they use it. */
export async function bench() {
  const mock = await mockModel(() => "Hello.");
  const engine = await memoryEngine();
  const task = (await loadTasks({ suite: "starter" })).find(({ side }) => side === "payer");
  afterAll(() => mock.close());
  beforeEach(() => {
    mock.requests.length = 0;
  });
  return {
    mock,
    engine,
    task,
    inTurn(...replies) {
      mock.script = () => (replies.length > 1 ? replies.shift() : replies[0]);
    },
    ask: async (spec = mock.spec()) => (await loadModel(spec)).reply(hello),
    work: async (spec = mock.spec(), options = {}) =>
      workTask(engine, task, { agent: await loadAgent(spec), reader: null, ...options }),
    /** One trial as a run, with the cause that its report gives. */
    async reported(spec = mock.spec(), { protocol, ...options } = {}) {
      const agent = await loadAgent(spec, { protocol });
      const selection = options.suite ? { count: 1 } : { suite: "starter", tasks: [task.id] };
      const { run, trials } = await runSuite(engine, { agent, ...selection, ...options });
      const [{ failures }] = await report([run], { engine });
      return { ...trials[0], cause: failures.find(({ n_trials }) => n_trials > 0)?.cause };
    },
  };
}
