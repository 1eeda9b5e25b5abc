import { readTrajectory } from "../../../src/formats/recordings/trajectory.js";

const tools = [
  "triage.get",
  "triage.set_disposition",
  "p2p.list",
  "p2p_session.get_context",
  "payer_intake_hub.list_intake_queue",
  "payer_letter_center.generate_denial",
  "payer_letter_center.deliver",
];

export const user = (message) => ({ source: "user", message });

let lastId = 0;
export const step = (name, args, content, id = `call-${++lastId}`) => ({
  source: "agent",
  message: "",
  tool_calls: [{ tool_call_id: id, function_name: name, arguments: args }],
  observation: { results: [{ source_call_id: id, content }] },
});

export const jsonl = (steps) =>
  [{ _atif_header: { schema_version: "ATIF-v1.2" } }, ...steps]
    .map((line) => JSON.stringify(line))
    .join("\n");

export const read = (bytes) => readTrajectory(Buffer.from(bytes), tools);
export const callsOf = (...steps) => read(jsonl([user("Triage the case."), ...steps])).calls;
export const outcomesOf = (...steps) => callsOf(...steps).map((call) => call.outcome);

export const ok = (result) => ({ kind: "ok", result });
export const refusal = (tool, reason) => `Error executing tool ${tool}: ${reason}`;
export const block = (payload) => ({
  type: "text",
  text: typeof payload === "string" ? payload : JSON.stringify(payload, null, 2),
});
export const envelope = (payload) =>
  typeof payload === "string"
    ? { content: [block(payload)], isError: true }
    : { content: [block(payload)], structuredContent: payload, isError: false };

const pythonString = (text) => `'${text.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`;

export const printed = (prints, state = "completed") =>
  `[${[`Script ${state}\nWall time 0.1 seconds\nOutput:\n`, ...prints]
    .map((print) => (typeof print === "string" ? print : JSON.stringify(print)))
    .map((text) => `{'type': 'input_text', 'text': ${pythonString(text)}}`)
    .join(", ")}]`;

export const cell = (input, prints = [], state = "completed") =>
  step("exec", { input }, printed(prints, state));
