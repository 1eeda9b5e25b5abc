import { commandIn, requestIn } from "../../../domain/fhir/command.js";
import { BASE } from "../../../domain/fhir/resource.js";
import type { Call } from "../../../domain/trial/events.js";
import { isJsonObject, type Json, tryParseJson } from "../../../events/json.js";
import { fhirFunctions } from "../../../tools/fhir/functions.js";
import { COMMAND, REQUEST } from "../../../tools/fhir/tools.js";

/** A call as the reply that MedAgentBench's text protocol would have had for it. Undefined for other tools. */
export function replyFor({ tool, args }: Call): string | undefined {
  const sent = isJsonObject(args) ? args : {};
  if (tool === COMMAND) return String(sent.reply ?? "");
  if (tool === "fhir.finish")
    return `FINISH(${typeof sent.answer === "string" ? sent.answer : JSON.stringify(sent.answer ?? [])})`;
  if (tool === REQUEST) {
    const url = String(sent.url).replace(/^(?!\w+:\/\/)\/?/, BASE);
    const method = /\/_search\b/.test(url) ? "GET" : sent.method;
    return `${method} ${url}${sent.body ? `\n${sent.body}` : ""}`;
  }
  const called = fhirFunctions.find(({ name }) => name === tool);
  if (!called) return undefined;
  const { method, type } = called;
  if (method === "POST") return `POST ${BASE}${type}\n${JSON.stringify({ resourceType: type, ...sent })}`;
  return `GET ${BASE}${type}?${new URLSearchParams(Object.entries(sent).map(([key, value]): [string, string] => [key, String(value)]))}`;
}

/**
 * The write that the official grader finds in a reply, whether or not the record took it. It reads the reply as
 * written, so it misses one in a code fence.
 */
export function postIn(reply: string): { url: string; body: Json } | undefined {
  const command = commandIn(reply);
  if (command?.verb !== "POST" || tryParseJson(command.body) === undefined) return undefined;
  const { url, body: written } = requestIn(reply, "POST");
  const body = tryParseJson(written);
  return body === undefined ? undefined : { url, body };
}
