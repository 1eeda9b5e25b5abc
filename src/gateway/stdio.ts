import { once } from "node:events";
import { Readable } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ErrorCode, type RequestId } from "@modelcontextprotocol/sdk/types.js";
import type { Trial } from "../engine/trial.js";
import { tryParseJson } from "../events/json.js";
import { MAX_REQUEST_BYTES, REQUEST_TOO_LARGE } from "./failure.js";
import { mcpServer } from "./mcp.js";
import { sideOf } from "./served.js";

const NEWLINE = 10;
const END_BYTES = 256;
const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
const [ID_FIRST, ID_LAST] = [
  new RegExp(String.raw`^\s*\{[^{]*?${ID}`),
  new RegExp(String.raw`${ID}[^}]*\}\s*$`),
];

/** A request's id stands before its parameters or after them, so its two ends tell it. */
function idIn(head: Buffer, tail: Buffer): RequestId | undefined {
  const id = tryParseJson((ID_FIRST.exec(head.toString()) ?? ID_LAST.exec(tail.toString()))?.[1] ?? "");
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}

/** The input's lines, but for those that are too long. At one of those, the SDK would end the session without a word. */
async function* requestsIn(input: AsyncIterable<Buffer>, tooLong: (id: RequestId | undefined) => void) {
  let parts: Buffer[] = [];
  let size = 0;
  let tail = Buffer.alloc(0);
  for await (const chunk of input)
    for (let at = 0; at < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, at);
      const part = chunk.subarray(at, newline < 0 ? undefined : newline + 1);
      at += part.length;
      size += part.length;
      if (size <= MAX_REQUEST_BYTES) parts.push(part);
      tail = Buffer.concat([tail, part.subarray(-END_BYTES)]).subarray(-END_BYTES);
      if (newline < 0) break;
      if (size <= MAX_REQUEST_BYTES) yield Buffer.concat(parts);
      else tooLong(idIn(Buffer.concat(parts, END_BYTES), tail));
      [parts, size] = [[], 0];
    }
}

/** Serves a trial on standard input and output, until the client has gone and its calls are stored. */
export async function serveStdio(trial: Trial): Promise<void> {
  const error = { code: ErrorCode.InvalidRequest, message: REQUEST_TOO_LARGE };
  const requests = requestsIn(process.stdin, (id) => void transport.send({ jsonrpc: "2.0", id, error }));
  const transport: StdioServerTransport = new StdioServerTransport(Readable.from(requests));
  await mcpServer(sideOf(trial, trial.opening.side)).connect(transport);
  await once(process, "beforeExit");
}
