import { Engine, openStore, play, reference } from "../../src/index.js";
import { streamTasks } from "./level-one.js";
import { materialIn } from "./mock-model.js";

export const isReading = ({ system }) => system.includes("Its schema:");

async function longChat() {
  const engine = new Engine(await openStore("memory"));
  for await (const task of streamTasks({ suite: "patient" })) {
    const trial = await engine.open(task);
    await play(reference, trial, task);
    if (trial.log.work.ofType("AssistantSpoke").count() >= 3) return trial;
  }
}

/** `reference`'s chat with a patient, as a model would have it in prose, and a reader that understands each message. */
export async function chatInProse() {
  const trial = await longChat();
  const selection = { suite: "patient", level: 1, tasks: [trial.opening.task] };
  const meanings = new Map();
  const steps = trial.log.calls.map(({ call: { data }, events }) => {
    const [said, answer] = ["AssistantSpoke", "PatientAnswered"].map((name) =>
      events.find(({ type }) => type === name),
    );
    if (said) meanings.set(said.data.message, answer.data.understood);
    return { tool: data.tool, args: data.args, text: said?.data.message };
  });
  const agent = ({ turn }) => {
    const step = steps[turn];
    if (!step) return "";
    return step.text ?? { calls: [{ name: step.tool.replace(".", "__"), args: step.args }] };
  };
  const reader = (request) => JSON.stringify(meanings.get(materialIn(request).message));
  return {
    selection,
    steps,
    messages: steps.filter(({ text }) => text).length,
    agent,
    reader,
    /** One server that plays both. */
    script: (request) => (isReading(request) ? reader : agent)(request),
  };
}
