import { expect, test } from "vitest";
import { recordsReads } from "../../../src/agents/programs/opened-pages.js";
import { programAgent } from "../../../src/agents/programs/program-agent.js";
import { inFreshWorkDir } from "../../../src/agents/programs/work-dir.js";
import { Engine } from "../../../src/engine/engine.js";
import { MemoryStore } from "../../../src/events/stores/memory.js";
import { readPage } from "../../../src/graders/shown.js";
import { play } from "../../../src/runs/play.js";
import { loadTask } from "../../support/level-one.js";
import { needsSandbox } from "../../support/sandbox.js";

const SCRIPT = "cat handbook/payer/review.md; caselog call payer_intake_hub.list_intake_queue {}";
const env = { PATH: "/usr/bin:/bin" };
const command = {
  name: "shell",
  settings: {},
  needs: { env, files: [] },
  check: async () => ({}),
  launch: () => ({ command: ["/bin/sh", "-c", SCRIPT], env }),
  conclude() {},
};
const preset = { ...command, read() {} };

test.for([
  ["a preset", preset, {}, [true, false]],
  ["a preset with no sandbox", preset, { unconfined: true }, [undefined, undefined]],
  ["a user's command", command, {}, [undefined, undefined]],
])("the pages that %s opened", { timeout: 60_000 }, async ([, program, options, known], context) => {
  needsSandbox(context);
  const watchable = process.platform === "linux" && (await inFreshWorkDir(async (dir) => recordsReads(dir)));
  const task = await loadTask("um-md-review");
  const trial = await new Engine(new MemoryStore()).open(task);
  expect(await play(programAgent(program, { ...options, tools: "shell" }), trial, task)).toBeNull();
  expect(trial.calls).toBe(1);
  const read = ["payer/review.md", "payer/letters.md"].map((page) => readPage(trial.log, page));
  expect(read).toEqual(watchable ? known : [undefined, undefined]);
});
