import { z } from "zod";
import { commandIn } from "../../domain/fhir/command.js";
import type { ProviderState } from "../../domain/provider.js";
import { refuse } from "../../domain/refusal.js";
import { careRecord, payerRecord, providerRecord } from "../../projections/fhir/record.js";
import type { Tool } from "../tool.js";
import { type Access, clinic } from "./access.js";
import { fhirTool } from "./declare.js";
import { fhirFunctions, finish } from "./functions.js";
import { answerRequest } from "./rest.js";

export const REQUEST = "fhir.request";
export const COMMAND = "fhir.command";

const request = <State extends { clock: string }>(access: Access<State>) =>
  fhirTool({
    name: REQUEST,
    description: "One HTTP request to the record, as it came.",
    writes: access.create !== undefined,
    unabridged: true,
    input: z.object({ method: z.string(), url: z.string(), body: z.string().optional() }),
    act: (state: State, sent, now) => answerRequest(access, state, sent, now),
  });

/** The log keeps the reply whole, as the official rules grade its wording too. */
const command = fhirTool({
  name: COMMAND,
  description: "One reply in the text protocol, as the model wrote it.",
  writes: true,
  unabridged: true,
  input: z.object({ reply: z.string() }),
  act(state: ProviderState, { reply }, now) {
    const said = commandIn(reply);
    if (!said) return refuse("unknown_tool", "A reply must begin with GET, POST or FINISH(.");
    if (said.verb === "FINISH") return finish.run(state, { answer: said.answer }, now);
    return answerRequest<ProviderState>(clinic, state, { method: said.verb, ...said }, now);
  },
});

/** In any other task the record can be read, and no more: nothing there grades a write to it. */
export const readOnlyRequest = request({
  record: providerRecord,
  readOnly: "This task may read the record, and not write to it. Use the tools that it lists.",
});

/** What an agent is offered in a FHIR task. */
export const offeredFhirTools: Tool<ProviderState>[] = [...fhirFunctions, finish];

/** All that each side can call. */
export const fhirTools = {
  provider: [...offeredFhirTools, request<ProviderState>(clinic), command],
  payer: [request({ record: payerRecord })],
  cm: [request({ record: careRecord })],
};
