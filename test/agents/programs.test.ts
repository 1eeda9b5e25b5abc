import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { inflateSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { pdfOf } from "../../src/agents/programs/pdf.js";
import { forkTrial, loadAgent, readTranscript, reference, runSuite } from "../../src/index.js";
import { json, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { hasSandbox, needsSandbox } from "../support/sandbox.js";

// Programs see this PATH and no other, so no test can start a real `claude`, `codex` or `gemini`.
const utilities = scratch();
for (const name of ["cat", "curl", "env", "find", "ln", "mkdir", "mkfifo", "rm", "sleep"]) {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  symlinkSync(found.find(existsSync), join(utilities, name));
}
// All of this holds with a sandbox and with none.
const bare = { environment: { PATH: utilities }, unconfined: !hasSandbox };
const handbook = scratch();
writeFileSync(join(handbook, "SKILL.md"), "Start here.");
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const engine = await memoryEngine();
const task = { suite: "starter", tasks: ["um-md-review"], handbook };
const [solved] = (await runSuite(engine, { ...task, agent: reference })).trials;
const solution = (await engine.replay(solved.id)).calls.map(({ call }) => call.data);
const CASE = solution.find(({ args }) => args.case_id).args.case_id;

const sh = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
const rpc = (method, params = {}) =>
  `curl -qfsS "$CASELOG_URL" -H "Authorization: Bearer $CASELOG_TOKEN" -H 'Content-Type: application/json' -H 'Accept: application/json, text/event-stream' -d ${sh(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }))} >/dev/null`;
const calling = ({ tool, args }) => rpc("tools/call", { name: tool, arguments: args });

async function run(spec, { environment, ...options } = {}) {
  const agent = await loadAgent(spec, {
    ...bare,
    ...options,
    environment: { PATH: utilities, ...environment },
  });
  // A fork from before the first call is the same task, with no world to generate.
  const trial = await forkTrial(engine, solved.id, { at: 0, handbook, ...options, agent });
  const transcript = await readTranscript(engine.store, trial.id);
  const ofType = (type) => transcript.filter((entry) => entry.type === type).map(({ data }) => data);
  return {
    ...trial,
    ...ofType("ProgramExited")[0],
    settings: agent.settings,
    messages: ofType("MessageLogged").map(({ message }) => message),
    made: (await engine.replay(trial.id)).calls.map(({ call }) => call.data),
  };
}

// A process that has ended may wait a while to be reaped.
const alive = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

const pidIn = (file) => vi.waitFor(() => /\d+(?=\n)/.exec(readFileSync(file, "utf8"))[0], 50_000);

describe("a command", () => {
  test("passes a task, and finds on disk the letter that it has just sent", async () => {
    const letters = `echo "letters: $(find cases/${CASE} -path '*/shared/letters/*')"`;
    const trial = await run(`cmd:${[letters, ...solution.map(calling), letters].join("; ")}`);
    expect(trial).toMatchObject({ passed: true, ending: "done", digest: solved.digest, usage: null });
    expect(trial.stdout).toMatch(/^letters: \nletters: cases\/.*LET-.*\.md\n$/);
  });

  test("is given its seat and nothing that leads to the answers, in a folder that is then removed", async () => {
    const hidden = {
      CASELOG_CONTROL_TOKEN: "hidden",
      npm_lifecycle_script: "caselog run --seed hidden",
      INIT_CWD: "/hidden",
      PGPASSWORD: "hidden",
      DATABASE: "postgres://hidden/db",
    };
    const prompt = "$(echo spliced) `echo spliced` '\"";
    const { stdout, stderr, messages } = await run(`cmd:cat >&2; env; cat "$CASELOG_MCP_CONFIG" handbook/*`, {
      prompt,
      environment: { ...hidden, MINE: "kept" },
      allowEnv: ["MINE"],
    });
    expect(stderr).toBe(messages[0].text);
    expect(stdout).toContain(`CASELOG_INSTRUCTION=${prompt}`);
    for (const given of ["MINE=kept", "CASELOG_SIDE=payer", "Bearer [redacted]", "Start here."])
      expect(stdout).toContain(given);
    expect(stdout).not.toMatch(/hidden|trial_/);
    expect(existsSync(/CASELOG_FOLDER=(.*)/.exec(stdout)[1])).toBe(false);
    await expect(fetch(/CASELOG_URL=(.*)/.exec(stdout)[1])).rejects.toThrow();
  });

  test("gets the whole of an instruction that no variable could hold", async () => {
    for (const prompt of ["a\0b", "long ".repeat(30_000)]) {
      const { ending, stdout } = await run(`cmd:cat "$CASELOG_INSTRUCTION_FILE"`, { prompt });
      expect([ending, stdout.includes(CASE)]).toEqual(["done", true]);
    }
  });

  test("has its files logged in order with its calls, save links, records and what is not text", async () => {
    const outside = scratch();
    writeFileSync(join(outside, "private.md"), "Not for the log.");
    const { made, stderr, passed } = await run(
      `cmd:cd cases/${CASE}; mkdir -p payer; echo first > payer/notes.md; ln -s ${outside} shared/letters
      ln -s ${outside}/private.md payer/link.md; mkfifo payer/pipe; printf '\\377' > payer/image.png
      for record in $(find shared -type f); do :; done; echo forged > "$record"
      ${solution.map(calling).join("; ")}; echo second > payer/notes.md`,
      { allowRead: [outside] },
    );
    const writes = made.flatMap(({ tool, args, refused }, at) =>
      tool === "workspace.write_file" ? [[at, args.content, refused]] : [],
    );
    expect(writes).toEqual([
      [0, "first\n", null],
      [1, "forged\n", "sealed"],
      [solution.length + 2, "second\n", null],
    ]);
    expect(passed).toBe(true);
    for (const fault of [/link.md .* is a link/, /pipe .* not a plain file/, /image.png .* not UTF-8/])
      expect(stderr).toMatch(fault);
    expect(readdirSync(outside)).toEqual(["private.md"]);
  });

  test("can have the tools in its shell, and its documents as PDF", async () => {
    const { stdout, made } = await run(
      `cmd:caselog tools triage.get; echo '{"case_id": "${CASE}"}' | caselog call triage.get -; caselog call triage.get '{'
      echo "exit $? $CASELOG_MCP_CONFIG."; find cases/${CASE} -type f`,
      { tools: "shell", documents: "pdf" },
    );
    expect(made.map(({ refused }) => refused)).toEqual([null, "invalid_arguments"]);
    expect(stdout).toMatch(/"required":\["case_id"\].*"intake_case".*exit 2 \.\n(cases\/\S+\.pdf\n)+$/s);
  });

  test("takes up a fork, and is told that work has begun", async () => {
    const agent = await loadAgent(`cmd:${solution.slice(5).map(calling).join("; ")}`, {
      ...bare,
    });
    const fork = await forkTrial(engine, solved.id, { agent, at: 5, handbook });
    expect(fork.passed).toBe(true);
    expect(JSON.stringify(await readTranscript(engine.store, fork.id))).toContain("Work on this has begun.");
  });

  test("starts afresh for each turn of an arena, with that side's tools and files", async () => {
    const seen = `cmd:echo "$CASELOG_SIDE $CASELOG_FOLDER"; find cases -path '*/provider/*'; cat >&2`;
    const arena = { suite: "arena", count: 1, handbook };
    const [whole] = (await runSuite(engine, { ...arena, agent: reference })).trials;
    const calls = (await engine.replay(whole.id)).calls.map(({ call }) => call.data);
    const submitting = calls.slice(
      0,
      calls.findIndex(({ side }) => side === "payer"),
    );
    const usage = `echo '{"input_tokens":1,"output_tokens":1,"cost_usd":1}' > "$CASELOG_USAGE"`;
    const agent = await loadAgent(
      `cmd:echo "$CASELOG_SIDE $CASELOG_FOLDER"; ${submitting.map(calling).join("; ")}`,
      {
        ...bare,
      },
    );
    const paying = await loadAgent(`${seen}; ${usage}`, bare);
    const trial = await forkTrial(engine, whole.id, { at: 0, handbook, agent, payerAgent: paying });
    const exits = (await readTranscript(engine.store, trial.id)).filter(
      ({ type }) => type === "ProgramExited",
    );
    const [provider, payer] = exits.map(({ data }) => data);
    expect([provider.stdout, payer.stdout].join("")).toMatch(/^provider (\S+)\npayer (?!\1)\S+\n$/);
    expect(payer.stderr).toMatch(/## Your turn\n\nCase \S+ is with you/);
    // The provider's turn had a cost too, and nobody knows it.
    expect(trial.usage.cost_usd).toBeNull();
  });

  test("may not have a key written into it, since its text is stored", async () => {
    vi.stubEnv("MY_API_KEY", "dummy-key-1234");
    await expect(run("cmd:echo dummy-key-1234")).rejects.toThrow("hold a key from the environment");
  });

  test("finds a file that is named from the user's folder, and may report what it used", async () => {
    const script = join(scratch(), "my agent.sh");
    const lines = [
      '{"input_tokens":1000,"output_tokens":100}',
      "",
      '{"input_tokens":5,"output_tokens":1,"cost_usd":1}',
    ];
    writeFileSync(script, `printf '%s\\r\\n' ${lines.map(sh).join(" ")} > "$CASELOG_USAGE"`);
    const spec = `cmd:/bin/sh "${relative(".", script)}"`;
    const price = { input: 1000, cached: 0, output: 10_000 };
    expect((await run(spec, { price })).usage).toMatchObject({ input_tokens: 1005, cost_usd: 3 });
    expect((await run(spec)).usage).toMatchObject({ output_tokens: 101, cost_usd: null });
  });

  test("says by its exit code whose fault a failure is", async () => {
    expect(await run("cmd:echo broke >&2; exit 1")).toMatchObject({
      ending: "agent_error",
      error: "The command exited with code 1. broke",
    });
    expect((await run("cmd:exit 75")).ending).toBe("infrastructure_error");
    await expect(run("cmd:exit 78")).rejects.toMatchObject({ name: "InputError" });
  });

  test("leaves no process behind, whether it ends or is stopped", async () => {
    const stubborn = "(trap '' TERM; exec sleep 60) >/dev/null 2>&1 & echo $!";
    const ended = await run(`cmd:${stubborn}`, { unconfined: true });
    const stopped = await run(`cmd:${stubborn}; sleep 60`, { maxSeconds: 3, unconfined: true });
    expect([ended.ending, stopped.ending]).toEqual(["done", "time_limit"]);
    for (const { stdout } of [ended, stopped]) {
      expect(stdout).toMatch(/^\d+\n$/);
      await expect.poll(() => alive(stdout.trim())).toBe(false);
    }
  });

  test("is stopped along with a shell that it put in a group of its own", async () => {
    const [pidFile, stop] = [join(scratch(), "pid"), new AbortController()];
    const detach = `require("child_process").spawn("/bin/sh", ["-c", "echo $$ > ${pidFile}; exec sleep 60"], { detached: true })`;
    const running = run(`cmd:${sh(process.execPath)} -e ${sh(detach)}`, {
      signal: stop.signal,
      unconfined: true,
    }).catch(() => {});
    const pid = await pidIn(pidFile);
    stop.abort();
    await running;
    await expect.poll(() => alive(pid)).toBe(false);
  });

  test("in a sandbox has time to tidy up, and leaves not even a daemon behind", async (context) => {
    needsSandbox(context);
    const mark = `60.${process.pid}`;
    const detach = `require("child_process").spawn("sleep", ["${mark}"], { detached: true, stdio: "ignore" }).unref()`;
    const daemon = `${sh(process.execPath)} -e ${sh(detach)}`;
    const running = () => String(spawnSync("ps", ["-A", "-o", "args="]).stdout).includes(`sleep ${mark}`);
    expect((await run(`cmd:${daemon}`)).ending).toBe("done");
    await expect.poll(running).toBe(false);
    const stopped = run(`cmd:trap 'sleep 0.2; echo tidied; exit' TERM; ${daemon}; sleep 60 & wait`, {
      maxSeconds: 8,
    });
    await expect.poll(running, { timeout: 8_000 }).toBe(true);
    expect(await stopped).toMatchObject({ ending: "time_limit", stdout: "tidied\n" });
    await expect.poll(running).toBe(false);
  });

  test("ends when caselog is killed outright", async () => {
    const cwd = scratch();
    const source = `import { runProcess } from "${new URL("../../dist/agents/programs/process.js", import.meta.url)}";
      const command = ["/bin/sh", "-c", "echo $$ > pid; exec sleep 60"];
      await runProcess({ command, cwd: ".", env: process.env, signal: new AbortController().signal });`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", source], {
      cwd,
      env: { PATH: utilities },
    });
    const pid = await pidIn(join(cwd, "pid"));
    expect(alive(pid)).toBe(true);
    child.kill("SIGKILL");
    await expect.poll(() => alive(pid), { timeout: 10_000 }).toBe(false);
  });
});

describe("a preset", () => {
  const KEYS = { ANTHROPIC_API_KEY: "dummy-a", OPENAI_API_KEY: "dummy-o", GEMINI_API_KEY: "dummy-g" };
  const EXECUTABLES = { "claude-code": "claude", codex: "codex", "gemini-cli": "gemini" };

  /** Runs a stand-in for the vendor's program, which prints these events. */
  function fake(
    spec,
    events,
    { before = rpc("tools/list"), after = "", environment = KEYS, ...options } = {},
  ) {
    const bin = scratch();
    const printed = events.map((event) => sh(JSON.stringify(event))).join(" ");
    writeFileSync(
      join(bin, EXECUTABLES[spec.split(":")[0]]),
      `#!/bin/sh\n[ "$1" = --version ] && echo "fake 1.2.3" && exit\n${before}\nprintf '%s\\n' 'Not JSON' ${printed}\n${after}`,
      { mode: 0o755 },
    );
    return run(spec, { ...options, environment: { ...environment, PATH: bin + delimiter + utilities } });
  }

  const said = (type, ...content) => ({ type, message: { content } });
  const tokens = { inputTokens: 50, cacheReadInputTokens: 40, cacheCreationInputTokens: 10, outputTokens: 7 };
  const ended = (more) => ({ type: "result", subtype: "success", is_error: false, ...more });
  const item = { id: "a", type: "mcp_tool_call", tool: "triage__get", arguments: { n: 1 } };
  const stats = { models: { m: { total_tokens: 107, input_tokens: 100, output_tokens: 2, cached: 40 } } };
  const OUTPUT = {
    "claude-code": [
      said("assistant", { type: "thinking" }, { type: "text", text: "Let me look." }),
      said("assistant", { type: "tool_use", id: "a", name: "mcp__caselog__triage__get", input: { n: 1 } }),
      { ...said("assistant", { type: "text", text: "A sub-agent's words." }), parent_tool_use_id: "a" },
      said("user", {
        type: "tool_result",
        tool_use_id: "a",
        content: [{ type: "text", text: "No." }],
        is_error: true,
      }),
      said("assistant", { type: "text", text: "Done." }),
      ended({ modelUsage: { m: { ...tokens, costUSD: 0.25 } } }),
    ],
    codex: [
      { type: "error", message: "Reconnecting after status 404" },
      { type: "item.completed", item: { type: "agent_message", text: "Let me look." } },
      { type: "item.started", item: { ...item, status: "in_progress" } },
      { type: "item.completed", item: { ...item, status: "failed", result: { content: [{ text: "No." }] } } },
      { type: "item.completed", item: { type: "agent_message", text: "Done." } },
      { type: "turn.completed", usage: { input_tokens: 100, cached_input_tokens: 40, output_tokens: 7 } },
    ],
    "gemini-cli": [
      ...["Let me", " look."].map((content) => ({ type: "message", role: "assistant", content })),
      { type: "tool_use", tool_id: "a", tool_name: "mcp_caselog_triage__get", parameters: { n: 1 } },
      { type: "tool_result", tool_id: "a", status: "error", error: { message: "No." } },
      { type: "message", role: "assistant", content: "Done." },
      { type: "result", status: "success", stats },
    ],
  };

  test.each([
    ["claude-code", 0.25, "ANTHROPIC_API_KEY"],
    ["codex", null, "OPENAI_API_KEY"],
    ["gemini-cli", null, "GEMINI_API_KEY"],
  ])("%s is read into messages, tokens and cost, and has only its own key", async (name, cost_usd, key) => {
    const trial = await fake(`${name}:m`, OUTPUT[name], { after: 'env >&2; echo "$@" >&2' });
    expect(trial).toMatchObject({
      ending: "done",
      agent: `${name}:m${hasSandbox ? "" : " (unconfined)"}`,
      settings: { version: "1.2.3", model: "m", tools: "mcp" },
      usage: { input_tokens: 100, cached_tokens: 40, output_tokens: 7, cost_usd },
    });
    expect(trial.messages.slice(1)).toEqual([
      {
        role: "assistant",
        text: "Let me look.",
        calls: [{ id: "a", name: "triage__get", arguments: '{"n":1}' }],
      },
      { role: "tool", call_id: "a", name: "triage__get", text: "No.", is_error: true, calls: 0 },
      { role: "assistant", text: "Done.", calls: [] },
    ]);
    expect(Object.keys(KEYS).filter((other) => trial.stderr.includes(other))).toEqual([key]);
    expect(trial.stderr).toContain("--model=m");
    expect(trial.stderr).toMatch(/^HOME=.*caselog-trial-/m);
  });

  test("a known price gives a cost, and a guessed one gives none", async () => {
    expect((await fake("codex:m#price=10000,100000,5000", OUTPUT.codex)).usage.cost_usd).toBeCloseTo(1.5);
    const guessed = ended({ modelUsage: { m: { ...tokens, costUSD: 9, costBasis: "unknown" } } });
    expect((await fake("claude-code", [guessed])).usage.cost_usd).toBeNull();
  });

  const failed = (message) => ({ type: "turn.failed", error: { message } });
  test.each([
    [
      "claude-code",
      ended({ is_error: true, result: "Overloaded", api_error_status: 529 }),
      "infrastructure_error",
    ],
    ["claude-code", ended({ is_error: true, result: "Prompt is too long" }), "context_overflow"],
    ["claude-code", ended({ is_error: true, subtype: "error_max_turns" }), "turn_limit"],
    ["claude-code", ended({ is_error: true, subtype: "error_max_budget_usd" }), "spend_limit"],
    ["codex", failed("stream disconnected before completion"), "infrastructure_error"],
    ["codex", { type: "turn.started" }, "infrastructure_error"],
    [
      "gemini-cli",
      { type: "result", status: "error", error: { type: "FatalTurnLimitedError", message: "" } },
      "turn_limit",
    ],
  ])("%s that prints %j ends in %s", async (name, event, ending) => {
    expect((await fake(name, [event])).ending).toBe(ending);
  });

  const gaveUp = (message) => [
    { type: "error", severity: "error", message },
    { type: "result", status: "error" },
  ];
  const success = { type: "result", status: "success" };
  test.each([
    ["agent_error", [{ type: "error", severity: "warning", message: "Loop detected, stopping" }, success]],
    ["refusal", gaveUp("The model response was blocked due to safety settings.")],
    ["context_overflow", gaveUp("Model response was truncated because it exceeded the token limit.")],
    ["malformed_call", gaveUp("Model stream ended with malformed function call.")],
    ["done", gaveUp("The model returned an empty response with no text or thoughts.")],
    ["infrastructure_error", gaveUp("Model stream ended without a finish reason.")],
    ["context_overflow", [success]],
    ["done", [{ ...success, stats }]],
  ])("gemini-cli ends in %s after %j", async (ending, events) => {
    expect((await fake("gemini-cli", events)).ending).toBe(ending);
  });

  test("gemini-cli that falls silent in a conversation too long for its context has overflowed", async () => {
    const trial = await fake("gemini-cli", [{ ...success, stats }], { prompt: "word ".repeat(220_000) });
    expect(trial.ending).toBe("context_overflow");
  });

  test.each([41, 42, 44, 52])("gemini-cli's exit code %i stops the run", async (code) => {
    await expect(fake("gemini-cli", [], { after: `exit ${code}` })).rejects.toMatchObject({
      name: "InputError",
    });
  });

  test("claude-code's refusal is an ending of its own", async () => {
    expect((await fake("claude-code", [ended({ is_error: true, stop_reason: "refusal" })])).ending).toBe(
      "refusal",
    );
  });

  test("codex's cache writes cost more than its other input", async () => {
    const usage = { input_tokens: 100, cache_write_input_tokens: 80, output_tokens: 0 };
    const trial = await fake("codex:m#price=10000,0", [{ type: "turn.completed", usage }]);
    expect(trial.usage.cost_usd).toBeCloseTo(1.2);
  });

  test.each([
    ["claude-code", 'echo "$@"; env', /--disallowedTools=WebSearch,WebFetch.*MAX_MCP_OUTPUT_TOKENS=128000/s],
    ["codex", 'cat "$CODEX_HOME/config.toml"', /web_search = "disabled"\ntool_output_token_limit = 128000/],
    [
      "gemini-cli",
      'cd "$HOME/.gemini"; cat settings.json policies/*',
      /Threshold":128000.*google_web_search"\ndecision = "deny".*web_fetch"\ndecision = "deny"/s,
    ],
  ])("%s has web search off, and room for the largest result", async (name, show, settings) => {
    expect((await fake(name, OUTPUT[name], { after: `(${show}) >&2` })).stderr).toMatch(settings);
  });

  test("one that never reached the tools is not the agent's failure", async () => {
    expect(await fake("codex", OUTPUT.codex, { before: "" })).toMatchObject({
      ending: "infrastructure_error",
      error: expect.stringContaining("never connected"),
    });
  });

  test("one that keeps trying an API that is down is stopped before the time limit can count against it", async () => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += 400_000));
    const retry = { type: "error", message: "Reconnecting" };
    expect((await fake("codex", [retry, retry], { after: "sleep 60" })).ending).toBe("infrastructure_error");
  });

  test("a time limit that comes while it retries is not the agent's", async () => {
    const trial = await fake("codex", [{ type: "error", message: "429" }], {
      after: "sleep 60",
      maxSeconds: 6,
    });
    expect(trial).toMatchObject({ ending: "infrastructure_error", error: expect.stringContaining("429") });
  });

  const retry = { type: "system", subtype: "api_retry", error_status: 401, error: "authentication_failed" };
  const badKey = { type: "result", status: "error", error: { message: "[API Error: API key not valid.]" } };
  test.each([
    ["Check its key", () => fake("claude-code", [retry], { after: "sleep 60" })],
    ["Check its key", () => fake("gemini-cli", [badKey])],
    [
      "Check its model",
      () => fake("gemini-cli", [{ type: "result", status: "error" }], { after: "exit 148" }),
    ],
    ["Check its model", () => fake("codex", [failed("unexpected status 404 Not Found")])],
    ["npm install -g @openai/codex", () => run("codex", { environment: KEYS })],
    ["Set GEMINI_API_KEY", () => fake("gemini-cli", [], { environment: {} })],
    ["--max-cost could not hold", () => fake("codex:gpt-5", [], { maxCost: 1 })],
    [
      "ANTHROPIC_API_KEY is not sent to",
      () => loadAgent("claude-code:m@https://example.invalid", { environment: {} }),
    ],
  ])("a fault in the set-up stops the run: %s", async (message, attempt) => {
    await expect(attempt()).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
  });
});

describe("naming an agent", () => {
  const moduleWith = (name, source) => {
    const path = join(scratch(), name);
    writeFileSync(path, source);
    return relative(".", path);
  };

  test.each([
    [
      "mine.ts",
      'const tool: string = "triage.get"; export default { work: (seat) => seat.call(tool) };',
      "mine",
    ],
    [
      "a.mjs",
      'export const agent = { name: "named", tool: "x", work(seat) { return seat.call(this.tool); } };',
      "named",
    ],
    ["old.cjs", 'module.exports = { work: (seat) => seat.call("triage.get") };', "old"],
  ])("a user's own %s works a trial", async (name, source, agent) => {
    expect(await run(moduleWith(name, source))).toMatchObject({ agent, calls: 1, ending: "done" });
  });

  test("what a module logs stays out of the command's JSON", async () => {
    const cwd = scratch();
    writeFileSync(join(cwd, "loud.mjs"), 'export default { work() { console.log("Working."); } };');
    const { trials } = await json(
      cwd,
      "run",
      "--task",
      "um-triage",
      "--agent",
      "./loud.mjs",
      "--store",
      "memory",
    );
    expect(trials).toMatchObject([{ agent: "loud", ending: "done" }]);
  });

  test.each([
    ["claud", /reference, idle.*anthropic:MODEL.*claude-code\[:MODEL\].*cmd:COMMAND, \.\/your-module\.ts/],
    ["codex:", /names no model/],
    ["cmd: ", /Give cmd a command/],
    ["cmd:no-such-program --flag", /There is no program no-such-program/],
    ["cmd:echo 'open", /The shell cannot read/],
    ["./missing.ts", /There is no file .*missing\.ts/],
    [moduleWith("wrong.mjs", "export const run = () => {};"), /exports no agent.*It exports: run/],
    [moduleWith("priced.mjs", "export default { price: 3, work() {} };"), /price: .*expected object/],
    [moduleWith("big.mjs", "export default { settings: { n: 1n }, work() {} };"), /settings\.n/],
    [
      moduleWith("ill.mjs", "export default { check() { throw new Error('No key.'); }, work() {} };"),
      /its own check: No key/,
    ],
    [moduleWith("broken.ts", "export default {"), /Cannot load .*broken\.ts/],
  ])("%s is refused with its cause", async (spec, message) => {
    await expect(run(spec)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
  });
});

test("a PDF keeps every word, over several pages, and spells out what its font lacks", async () => {
  const words = Array.from({ length: 2000 }, (_, index) => `word${index}`);
  const bytes = Buffer.from(await pdfOf(`# Zoë\n\nA1c ≥ 7 ☃\n${words.join(" ")}\n${"x".repeat(200)}`));
  const pages = [...bytes.toString("latin1").matchAll(/\nstream\n(.*?)\nendstream/gs)]
    .map(([, packed]) => inflateSync(Buffer.from(packed, "latin1")).toString())
    .map((page) =>
      [...page.matchAll(/<(\w+)> Tj/g)].map(([, hex]) => Buffer.from(hex, "hex").toString("latin1")),
    )
    .filter((rows) => rows.length > 0);
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flat().slice(0, -3).join(" ")).toBe(`Zoë A1c >= 7 [U+2603] ${words.join(" ")}`);
  expect(pages.flat().slice(-3).join("")).toBe("x".repeat(200));
});
