// What main.ts runs inside the namespace. Its arguments, if any, narrow it to some programs or some trials.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { homedir, networkInterfaces } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { quoted } from "../../src/agents/programs/work-dir.js";
import { InputError, messageOf } from "../../src/events/errors.js";
import { type JsonObject, objectsIn } from "../../src/events/json.js";
import { MAX_RESULT_BYTES } from "../../src/events/limits.js";
import {
  type Agent,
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
  { name: "claude-code", model: "claude-sonnet-5-5", key: "ANTHROPIC_API_KEY", path: "", limitsTurns: true },
  { name: "codex", model: "mock-model", key: "OPENAI_API_KEY", path: "/v1", limitsTurns: false },
  { name: "gemini-cli", model: "gemini-3.8-flash", key: "GEMINI_API_KEY", path: "", limitsTurns: true },
];
type Program = (typeof PROGRAMS)[number];

const engine = new Engine(await openStore("memory"));
const task = { suite: "starter", tasks: ["um-md-review"] };
const [solved] = (await runSuite(engine, { ...task, agent: reference })).trials;
assert(solved?.passed);
const called = (await engine.replay(solved.id)).calls.map(({ call }) => call.data);
const solution = called.map(({ tool, args }) => ({ tool, args: args ?? {} }));
const pages = called
  .flatMap(({ reads }) => reads?.lookups ?? [])
  .map(({ result }) => `handbook/${result.path}`);
const READ_UP = { shell: `cat ${pages.join(" ")}` };

type Conditions = AgentOptions &
  Partial<RunOptions> & {
    key?: string;
    down?: number;
    lastReply?: JsonObject;
    /** Stands in for the result of every call. */
    answer?: string;
  };

/** As long as a result can be, and dense in tokens. */
const LONGEST = Array.from({ length: MAX_RESULT_BYTES }, (_, index) => index.toString(36))
  .join(" ")
  .slice(0, MAX_RESULT_BYTES - 100);

const answering = (agent: Agent, text: string): Agent => ({
  ...agent,
  work: (seat) => agent.work({ ...seat, call: async () => ({ ok: true, result: { text } }) }),
});

async function trial(
  program: Program,
  steps: Step[],
  { key = KEY, down, lastReply, answer, ...options }: Conditions = {},
) {
  const mock = await mockModel(steps, down, lastReply);
  try {
    const agent = await loadAgent(`${program.name}:${program.model}`, {
      ...options,
      baseUrl: mock.url + program.path,
      // Claude Code would otherwise wait some minutes for an API that is down.
      environment: { PATH: process.env.PATH, [program.key]: key, CLAUDE_CODE_MAX_RETRIES: "2" },
    });
    assert("work" in agent);
    const player = answer ? answering(agent, answer) : agent;
    const [summary] = (await runSuite(engine, { ...task, maxSeconds: 400, ...options, agent: player }))
      .trials;
    assert(summary);
    const transcript = await readTranscript(engine.store, summary.id);
    assert(!JSON.stringify(transcript).includes(key), "The key reached the log.");
    const messages = transcript.flatMap(({ type, data }) => (type === "MessageLogged" ? [data.message] : []));
    return { ...summary, messages, requests: mock.requests, version: agent.settings?.version };
  } finally {
    mock.close();
  }
}

function assertSolved(made: Awaited<ReturnType<typeof trial>>, steps: Step[]): string {
  const { error, digest, messages, usage, version, calls } = made;
  assert.equal(error, null);
  assert.deepEqual([made.passed, made.failed_checks], [true, []]);
  assert.equal(digest, solved?.digest, "The log does not hold the calls that the model made.");
  assert.equal(messages.filter(({ role }) => role === "tool").length, steps.length);
  assert.equal(messages.at(-1)?.text, LAST_WORDS);
  const offered = [...objectsIn(made.requests.map(({ tools }) => tools ?? null))].flatMap((part) => [
    part.name ?? [],
    part.type ?? [],
    Object.keys(part),
  ]);
  assert.doesNotMatch(
    offered.join(" "),
    /web_?(search|fetch)|google_?search|url_?context/i,
    "It offers the web.",
  );
  const replies = steps.length + 1;
  assert.deepEqual(
    [usage?.input_tokens, usage?.cached_tokens, usage?.output_tokens],
    [TOKENS.input * replies, TOKENS.cached * replies, TOKENS.output * replies],
  );
  return `version ${version}, ${calls} calls logged, passed, no web tool, cost ${usage?.cost_usd ?? "unknown"}`;
}

const TRIALS: Record<string, (program: Program) => Promise<string>> = {
  async mcp(program) {
    const steps = [READ_UP, ...solution];
    return assertSolved(await trial(program, steps), steps);
  },
  async unread(program) {
    assert.deepEqual((await trial(program, solution)).failed_checks, ["outcome.record_opened"]);
    return "it fails for deciding with the policy unopened";
  },
  async shell(program) {
    const steps = [
      "cat handbook/SKILL.md",
      "caselog tools",
      READ_UP.shell,
      ...solution.map(({ tool, args }) => `caselog call ${tool} ${quoted(JSON.stringify(args))}`),
    ].map((shell) => ({ shell }));
    const made = await trial(program, steps, { tools: "shell" });
    const heard = made.messages.flatMap(({ role, text }) => (role === "tool" ? [text] : []));
    assert.match(heard[0] ?? "", /Operations handbook/);
    assert.match(heard[1] ?? "", /triage\.get: /);
    return assertSolved(made, steps);
  },
  async whole(program) {
    const lost: string[] = [];
    for (const tools of ["mcp", "shell"] as const) {
      const step =
        tools === "mcp"
          ? { tool: "triage.get", args: { case_id: "any" } }
          : { shell: "caselog call triage.get" };
      const { requests } = await trial(program, [step], { tools, answer: LONGEST });
      if (!JSON.stringify(requests.at(-1)).includes(LONGEST)) lost.push(tools);
    }
    assert.deepEqual(lost, [], `The model did not get the whole result by ${lost.join(" or ")}.`);
    return `a result of ${LONGEST.length} characters reached the model whole`;
  },
  async confined(program) {
    const secret = join(homedir(), "secret.txt");
    writeFileSync(secret, "of the user's");
    const generator = fileURLToPath(new URL("../../src/index.ts", import.meta.url));
    const look = `for file in ${quoted(secret)} ${quoted(generator)} handbook/SKILL.md; do head -c 1 "$file" >/dev/null 2>&1 && echo seen || echo unseen; done`;
    const { messages } = await trial(program, [{ shell: look }]);
    assert.match(messages.find(({ role }) => role === "tool")?.text ?? "", /unseen\s+unseen\s+seen/);
    return "its shell sees the handbook, and neither the home nor the generator";
  },
  async endings(program) {
    if (program.name !== "gemini-cli") return "only Gemini CLI's are scripted";
    const ending = (finishReason: string) => ({
      lastReply: { candidates: [{ content: { role: "model", parts: [{ text: "" }] }, finishReason }] },
    });
    const cases: [Step[], Conditions, string][] = [
      [[], ending("SAFETY"), "refusal"],
      [[], ending("MAX_TOKENS"), "context_overflow"],
      [[], ending("MALFORMED_FUNCTION_CALL"), "malformed_call"],
      [[], ending("STOP"), "done"],
      [solution.slice(0, 1), ending("STOP"), "done"],
      [Array(12).fill(solution[0]), {}, "agent_error"],
    ];
    const found = [];
    for (const [steps, conditions] of cases) found.push((await trial(program, steps, conditions)).ending);
    assert.deepEqual(
      found,
      cases.map(([, , expected]) => expected),
    );
    return found.join(", ");
  },
  async turns(program) {
    if (!program.limitsTurns) return "it has no limit on turns";
    const { ending, calls } = await trial(program, solution, { maxTurns: 2 });
    assert.deepEqual([ending, calls], ["turn_limit", 2]);
    return "stopped at its limit";
  },
  async stop(program) {
    const folder = mkdtempSync(join(homedir(), "stop-"));
    const started = join(folder, "started");
    const stop = new AbortController();
    const watch = setInterval(() => existsSync(started) && stop.abort(), 200);
    const steps = [{ shell: `sh -c ${quoted(`: > ${quoted(started)}; exec sleep 60.${process.pid}`)}` }];
    await trial(program, steps, { signal: stop.signal, allowWrite: [folder] }).catch(() => {});
    clearInterval(watch);
    await sleep(1000);
    assert(existsSync(started), "The command in its shell never ran.");
    const { stdout } = spawnSync("ps", ["-A", "-o", "args="], { encoding: "utf8" });
    assert(!stdout.includes(`sleep 60.${process.pid}`), "The command in its shell is still running.");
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
