import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { groupsBelow, signalGroups } from "./process-groups.js";

/** How long a program has to end by itself once it is asked to. */
const GRACE_MS = 3_000;
/** A process that left the group could hold the pipes open for ever. */
const DRAIN_MS = 1_000;
const KEPT_CHARACTERS = 64_000;

/**
 * Runs its arguments, and leaves a guard in their process group. The guard waits on a pipe from caselog, so the
 * group ends even when caselog is killed outright, and no orphan goes on spending.
 */
const GUARDED = `(trap '' TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-`;

export interface Start {
  command: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  input?: string;
  signal: AbortSignal;
  onLine?(line: string): void;
}

export interface Exit {
  /** Null if a signal ended it. */
  code: number | null;
  signal: string | null;
  /** The end of what it printed. With `onLine`, its standard output is not kept. */
  stdout: string;
  stderr: string;
}

function tailOf(stream: Readable): () => string {
  let [text, cut] = ["", false];
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    cut ||= text.length + chunk.length > KEPT_CHARACTERS;
    text = (text + chunk).slice(-KEPT_CHARACTERS);
  });
  // The first word may be half of a key, which redaction would not know.
  return () => (cut ? text.replace(/^\S{0,4096}/, "…") : text);
}

/** Runs a program in a process group of its own. Nothing in that group outlives the call. */
export async function runProcess({ command, cwd, env, input = "", signal, onLine }: Start): Promise<Exit> {
  signal.throwIfAborted();
  const child = spawn("/bin/sh", ["-c", GUARDED, "caselog", ...command], {
    cwd,
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  await once(child, "spawn");
  const closed = once(child, "close");
  const groups = new Set(child.pid === undefined ? [] : [child.pid]);
  let deadline: NodeJS.Timeout | undefined;
  const stop = () => {
    for (const group of [...groups].flatMap(groupsBelow)) groups.add(group);
    signalGroups(groups, "SIGTERM");
    deadline = setTimeout(signalGroups, GRACE_MS, groups, "SIGKILL");
  };
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();

  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);
  if (onLine) createInterface({ input: child.stdout, crlfDelay: Infinity }).on("line", onLine);
  const [stdout, stderr] = [onLine ? () => "" : tailOf(child.stdout), tailOf(child.stderr)];
  await once(child, "exit");
  signal.removeEventListener("abort", stop);
  // A shell ends at once when it is asked to. What it started still gets its time to tidy up.
  if (signal.aborted) await Promise.race([drained(child.stdout), sleep(GRACE_MS, undefined, { ref: false })]);
  clearTimeout(deadline);
  signalGroups(groups, "SIGKILL");
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  return { code: child.exitCode, signal: child.signalCode, stdout: stdout(), stderr: stderr() };
}

const drained = (stream: Readable) => finished(stream).catch(() => {});

export const lastWords = ({ stderr, stdout }: Exit) =>
  (stderr.trim() || stdout.trim()).split("\n").slice(-5).join("\n").slice(-1000);

export const howItEnded = (exit: Exit) =>
  `${exit.signal ? `was ended by ${exit.signal}` : `exited with code ${exit.code}`}. ${lastWords(exit)}`.trim();
