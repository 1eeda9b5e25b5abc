import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, inject, onTestFinished } from "vitest";

/** `npm test` builds it first. */
export const BIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export const scratch = () => mkdtempSync(join(inject("scratchRoot"), "t-"));

export function caselog(cwd, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], { cwd, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export async function json(cwd, ...args) {
  const { code, stdout, stderr } = await caselog(cwd, ...args, "--json");
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Starts `caselog serve` on a free port, until the test ends or `stop` is called. */
export async function serving(cwd, ...args) {
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--json", ...args], { cwd });
  const exited = once(child, "exit");
  onTestFinished(() => child.kill("SIGKILL"));
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  return { ...JSON.parse(line), stop: (signal) => child.kill(signal) && exited };
}
