import { afterAll, expect, test } from "vitest";
import {
  Engine,
  Environment,
  InfrastructureError,
  InputError,
  loadModel,
  openStore,
  play,
  reference,
} from "../../src/index.js";
import { mockModel } from "../support/mock-model.js";
import { chatInProse } from "../support/prose.js";

const chat = await chatInProse();
const server = await mockModel(chat.script);
afterAll(() => server.close());

const inActs = ({ tool, args }) => ({ tool, args });
const inProse = (step) => (step.text ? { role: "assistant", content: step.text } : inActs(step));

async function started(options) {
  const environment = new Environment({ suite: "patient", level: 1, ...options });
  const { episode } = await environment.reset({ task: chat.selection.tasks[0] });
  const step = (action) => environment.step(episode, action);
  async function finish(as) {
    let last;
    for (const next of chat.steps) last = await step(as(next));
    return last.terminated ? last : step({ done: true });
  }
  return { step, finish };
}

test("with no reader, prose is refused and the episode goes on in typed acts", async () => {
  const { step, finish } = await started();
  for (const prose of [
    { role: "assistant", content: "Rest at home." },
    { tool: "conversation.send_message", args: { message: "Rest at home." } },
  ])
    await expect(step(prose)).rejects.toSatisfy(
      (error) => error instanceof InputError && /reader/.test(error.message),
    );
  expect((await finish(inActs)).reward).toBe(1);
});

test("with a reader, right prose is paid for", async () => {
  const { finish } = await started({ reader: await loadModel(server.spec()) });
  expect((await finish(inProse)).reward).toBe(1);
});

test("a reader that fails gives an error, and no reward that would blame the policy", async () => {
  server.script = () => "Nonsense.";
  const { finish } = await started({ reader: await loadModel(server.spec()) });
  await expect(finish(inProse)).rejects.toThrow(InfrastructureError);
});

test("with no reader, notes that only a model could check are refused when they are written", async () => {
  const environment = new Environment();
  const task = await environment.task("cm-001");
  const trial = await new Engine(await openStore("memory")).open(task);
  await play(reference, trial, task);
  const { episode } = await environment.reset({ task });
  for (const { call, events } of trial.log.calls) {
    const { tool, args } = call.data;
    if (events.some(({ type }) => type === "OutreachRecorded")) {
      const noted = {
        tool,
        args: {
          ...args,
          summary: {
            ...args.summary,
            key_takeaways: ["She agreed to take part, and asked about her inhaler."],
          },
        },
      };
      await expect(environment.step(episode, noted)).rejects.toThrow("This step was not taken");
    }
    await environment.step(episode, { tool, args });
  }
  expect((await environment.grade(episode)).unjudged_checks).toEqual([]);
  expect.assertions(2);
});
