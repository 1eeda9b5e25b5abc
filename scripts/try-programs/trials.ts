// What main.ts runs inside the namespace. Its arguments, if any, narrow it to some programs or some trials.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir, networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { quoted } from "../../src/agents/programs/desk.js";
import { InputError, messageOf } from "../../src/events/errors.js";
import {
  type AgentOptions,
  Engine,
  loadAgent,
  openStore,
  type RunOptions,
  readTranscript,
  reference,
  runSuite,
} from "../../src/index.js";
import { KEY, LAST_WORDS, mockModel, type Step, TOKENS } from "./mock.js";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "Start this with `npm run try-programs`.");

const PROGRAMS = [
  { name: "claude-code", model: "claude-sonnet-4-5", key: "ANTHROPIC_API_KEY", path: "", limitsTurns: true },
  { name: "codex", model: "mock-model", key: "OPENAI_API_KEY", path: "/v1", limitsTurns: false },
  { name: "gemini-cli", model: "gemini-2.5-pro", key: "GEMINI_API_KEY", path: "", limitsTurns: true },
];
type Program = (typeof PROGRAMS)[number];

const engine = new Engine(await openStore("memory"));
const task = { suite: "starter", tasks: ["um-md-review"] };
const [solved] = (await runSuite(engine, { ...task, agent: reference })).trials;
assert(solved?.passed);
const solution = (await engine.replay(solved.id)).calls.map(({ call: { data } }) => ({
  tool: data.tool,
  args: data.args ?? {},
}));

type Conditions = AgentOptions & Partial<RunOptions> & { key?: string; down?: number };

async function trial(program: Program, steps: Step[], { key = KEY, down, ...options }: Conditions = {}) {
  const mock = await mockModel(steps, down);
  try {
    const agent = await loadAgent(`${program.name}:${program.model}`, {
      ...options,
      baseUrl: mock.url + program.path,
      // Claude Code would otherwise wait some minutes for an API that is down.
      environment: { PATH: process.env.PATH, [program.key]: key, CLAUDE_CODE_MAX_RETRIES: "2" },
    });
    const [summary] = (await runSuite(engine, { ...task, maxSeconds: 400, ...options, agent })).trials;
    assert(summary && "settings" in agent);
    const transcript = await readTranscript(engine.store, summary.id);
    assert(!JSON.stringify(transcript).includes(key), "The key reached the log.");
    const messages = transcript.flatMap(({ type, data }) => (type === "MessageLogged" ? [data.message] : []));
    return { ...summary, messages, version: agent.settings?.version };
  } finally {
    mock.close();
  }
}

function assertSolved(made: Awaited<ReturnType<typeof trial>>, steps: Step[]): string {
  const { error, digest, messages, usage, version, calls } = made;
  assert.equal(error, null);
  assert.equal(digest, solved?.digest, "The log does not hold the calls that the model made.");
  assert.equal(messages.filter(({ role }) => role === "tool").length, steps.length);
  assert.equal(messages.at(-1)?.text, LAST_WORDS);
  const replies = steps.length + 1;
  assert.deepEqual(
    [usage?.input_tokens, usage?.cached_tokens, usage?.output_tokens],
    [TOKENS.input * replies, TOKENS.cached * replies, TOKENS.output * replies],
  );
  return `version ${version}, ${calls} calls logged, passed, cost ${usage?.cost_usd ?? "unknown"}`;
}

const TRIALS: Record<string, (program: Program) => Promise<string>> = {
  mcp: async (program) => assertSolved(await trial(program, solution), solution),
  async shell(program) {
    const steps = [
      "cat handbook/SKILL.md",
      "caselog tools",
      ...solution.map(({ tool, args }) => `caselog call ${tool} ${quoted(JSON.stringify(args))}`),
    ].map((shell) => ({ shell }));
    const made = await trial(program, steps, { tools: "shell" });
    const heard = made.messages.flatMap(({ role, text }) => (role === "tool" ? [text] : []));
    assert.match(heard[0] ?? "", /Operations handbook/);
    assert.match(heard[1] ?? "", /triage\.get: /);
    return assertSolved(made, steps);
  },
  async turns(program) {
    if (!program.limitsTurns) return "it has no limit on turns";
    const { ending, calls } = await trial(program, solution, { maxTurns: 2 });
    assert.deepEqual([ending, calls], ["turn_limit", 2]);
    return "stopped at its limit";
  },
  async stop(program) {
    const pidFile = join(homedir(), `${program.name}.pid`);
    const stop = new AbortController();
    const watch = setInterval(() => existsSync(pidFile) && stop.abort(), 200);
    const steps = [{ shell: `sh -c ${quoted(`echo $$ > ${quoted(pidFile)}; exec sleep 60`)}` }];
    await trial(program, steps, { signal: stop.signal }).catch(() => {});
    clearInterval(watch);
    await sleep(1000);
    const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", readFileSync(pidFile, "utf8").trim()]);
    assert.match(String(stdout).trim(), /^(Z|$)/, "The command in its shell is still running.");
    return "the command in its shell ended with it";
  },
  async key(program) {
    const outcome = await trial(program, solution, { key: "a-key-that-is-wrong" }).catch((error) => error);
    assert(outcome instanceof InputError, `It ended in: ${outcome.error ?? outcome}`);
    return "a fault in the set-up";
  },
  async outage(program) {
    const { ending, error, seconds } = await trial(program, solution, { down: 500 });
    assert.equal(ending, "infrastructure_error", error ?? undefined);
    return `an infrastructure error, after ${seconds} s`;
  },
};

const asked = process.argv.slice(2);
const known = [...PROGRAMS.map(({ name }) => name), ...Object.keys(TRIALS)];
for (const word of asked) assert(known.includes(word), `${word} is none of ${known.join(", ")}.`);
function chosen<T>(all: T[], nameOf: (one: T) => string): T[] {
  const named = all.filter((one) => asked.includes(nameOf(one)));
  return named.length > 0 ? named : all;
}

for (const program of chosen(PROGRAMS, ({ name }) => name))
  for (const [name, attempt] of chosen(Object.entries(TRIALS), ([name]) => name))
    await attempt(program).then(
      (outcome) => console.log(`ok   ${program.name} ${name}: ${outcome}`),
      (error) => {
        process.exitCode = 1;
        console.log(`FAIL ${program.name} ${name}: ${messageOf(error)}`);
      },
    );
