import { z } from "zod";
import { InputError, messageOf } from "../events/errors.js";
import { type Json, tryParseJson } from "../events/json.js";

const TIMEOUT_MS = 120_000;

const answer = z.object({
  result: z.object({ content: z.array(z.object({ text: z.string() })), isError: z.boolean().default(false) }),
});

/** Why a call was not taken, as HTTP or JSON-RPC tells it. */
const failure = z.object({
  error: z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]),
});

export const mcpHeaders = (token: string) => ({
  authorization: `Bearer ${token}`,
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
});

/** One call to a caselog server. It is stateless, so a single POST does, with no handshake and no SDK to load. */
export async function callOverHttp(url: string, token: string, tool: string, args: Json) {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new InputError(`"${url}" is not an HTTP URL. Use the one that \`caselog serve\` prints.`);
  const response = await fetch(url, {
    method: "POST",
    headers: mcpHeaders(token),
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: tool, arguments: args },
    }),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new InputError(
      `Cannot reach ${url}: ${messageOf(error.cause ?? error)}. Is \`caselog serve\` running?`,
    );
  });
  const body = await response.text();
  const json = tryParseJson(body);
  const parsed = answer.safeParse(json);
  if (!parsed.success) {
    if (response.status === 404)
      throw new InputError(
        `${url} is not found. Use the URL that \`caselog serve\` prints, which ends in /mcp.`,
      );
    const cause = failure.safeParse(json).data?.error ?? body;
    throw new InputError(`${url} answered ${response.status}: ${cause.slice(0, 500)}`);
  }
  const { content, isError } = parsed.data.result;
  const text = content.map((block) => block.text).join("");
  return { ok: !isError, result: tryParseJson(text) ?? text };
}
