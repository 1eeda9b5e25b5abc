import { commandIn } from "../domain/fhir/command.js";
import { BASE } from "../domain/fhir/resource.js";
import { InputError } from "../events/errors.js";
import { refusedAsFhir } from "../projections/fhir/outcome.js";
import { fhirFunctions } from "../tools/fhir/functions.js";
import { COMMAND } from "../tools/fhir/tools.js";
import { type Seat, Stopped } from "./agent.js";
import type { Protocol } from "./protocol.js";

function opening({ instruction, maxTurns, tools }: Seat): string {
  if (!tools.some(({ name }) => name.startsWith("fhir.")))
    throw new InputError("The text protocol is for FHIR tasks. Give --suite fhir or --task-file.");
  const functions = fhirFunctions.map(({ method, type, description, inputSchema }) => ({
    name: `${method} ${BASE}${type}`,
    description,
    parameters: inputSchema(),
  }));
  return `You are helping a clinician, by way of a FHIR server whose base is ${BASE}

Each of your replies must be one command in one of these three forms, with not a word before or after it.

To read:
GET ${BASE}TYPE?name=value&name=value

To create, with the resource as JSON from the second line on:
POST ${BASE}TYPE
{"resourceType": "TYPE", ...}

To end, with your answer as a JSON list, which may be empty:
FINISH([answer, ...])

You have ${maxTurns} replies, and FINISH must be one of them. Any other reply ends the task as a failure.

The requests that you can make:
${JSON.stringify(functions)}

${instruction}`;
}

/** MedAgentBench's GET, POST and FINISH, for a model with no tool calling. A reply is one logged call. */
export const textProtocol: Protocol = {
  name: "text",
  prompt: "",
  tools: () => [],
  opening,
  async *answer({ message: { text: reply }, cut }, seat) {
    const outcome = await seat.call(COMMAND, { reply });
    const verb = commandIn(reply)?.verb;
    if (verb === "FINISH") return;
    if (!verb)
      throw new Stopped(
        "agent_error",
        `The reply did not begin with GET, POST or FINISH(.${cut ? " It was cut off at the limit on its length." : ""}`,
      );
    const { status, body } = outcome.ok
      ? { status: verb === "POST" ? 201 : 200, body: outcome.result }
      : refusedAsFhir(outcome.refusal);
    const text = `The server answered ${status}:\n${JSON.stringify(body)}\n\nSend another command, or FINISH if you are done.`;
    yield { role: "user", text, calls: seat.calls };
  },
};
