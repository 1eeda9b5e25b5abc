import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { mcpHeaders } from "../../src/gateway/client.js";

const BIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** The heap is capped below the whole, which also holds code and buffers. The whole is measured. */
export const [CAP_MIB, HEAP_MIB] = [1024, 768];

const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

/** Starts `caselog` under the memory cap. A process that crashes reports no usage. */
export function start(cwd: string, args: readonly string[], heapMib = HEAP_MIB) {
  const child = spawn(
    process.execPath,
    [`--max-old-space-size=${heapMib}`, "--import", REPORT_USAGE, BIN, ...args],
    { cwd, stdio: ["pipe", "pipe", "pipe", "pipe"] },
  );
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ended = Promise.all([once(child, "exit"), text(child.stderr), text(child.stdio[3])]).then(
    ([[code], stderr, report]) => {
      const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(report || "{}");
      return { code, stderr, peakMib: maxRSS / 1024, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 };
    },
  );
  async function nextJson() {
    const { value, done } = await lines.next();
    if (done) throw new Error(`caselog ${args[0]} ended early. ${(await ended).stderr.slice(0, 500)}`);
    return JSON.parse(value);
  }
  return { child, ended, nextJson };
}

export const toolCall = (name: string, args: string, id = 1) =>
  `{"jsonrpc":"2.0","method":"tools/call","params":{"name":"${name}","arguments":${args}},"id":${id}}`;

export async function post(url: string, token: string, body: string) {
  const response = await fetch(url, { method: "POST", headers: mcpHeaders(token), body });
  return { status: response.status, text: await response.text() };
}

export const isAccepted = (reply: { text: string }) => reply.text.includes('"isError":false');
