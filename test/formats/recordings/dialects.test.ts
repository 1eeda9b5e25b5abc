import { describe, expect, test } from "vitest";
import { block, callsOf, envelope, ok, outcomesOf, refusal, step, user } from "./fixtures.js";

const args = { case_id: "C" };
const lane = { lane: "nurse" };
const queue = "payer_intake_hub__list_intake_queue";
const json = JSON.stringify;

test.each([
  "triage.get",
  "triage__get",
  "triage-get",
  "Triage_GET",
  "mcp__any__triage_get",
  "mcp_any_server_triage_get",
  "server/triage.get",
  "functions.server__triage__get",
])("%s is triage.get", (name) => {
  expect(callsOf(step(name, json(args), json(lane)))).toMatchObject([{ tool: "triage.get", args }]);
});

test("other tools are left out", () => {
  expect(callsOf(step("Read", {}, "{}"), step("retriage_get", {}, "{}"))).toEqual([]);
});

test.each([
  ["2 validation errors for getArguments\ncase_id", "schema"],
  ["Patient simulator failed: no key", "model_fault"],
  ["'ThinkingBlock' object has no attribute 'text'", "model_fault"],
  ["The case is closed.", "state"],
])("the refusal %j is of cause %s", (reason, cause) => {
  const output = `${refusal("triage.get", reason)}\n\n[error] tool reported failure`;
  expect(outcomesOf(step("triage_get", args, output))).toEqual([{ kind: "refused", cause, reason }]);
});

test("a whole MCP result is unwrapped", () => {
  expect(outcomesOf(step("triage_get", args, envelope(lane)))).toEqual([ok(lane)]);
});

describe("Claude Code", () => {
  test("a list is a bare array", () => {
    expect(outcomesOf(step(queue, {}, json({ result: [lane] })))).toEqual([ok([lane])]);
  });

  test("a preview gives its complete objects and the head of the cut one", () => {
    const preview = '{"to":[{"id":"P"}],"letter":{"id":"L","body":"Dear';
    const [call] = callsOf(
      step("triage_get", args, `<persisted-output>\nPreview:\n${preview}\n...\n</persisted-output>`),
    );
    expect(call.outcome).toEqual({ kind: "ok" });
    expect(call.fragments).toEqual([{ id: "P" }, { to: [{ id: "P" }], letter: { id: "L" } }]);
  });

  test("an oversize result is no refusal, and an unsent call is no call", () => {
    expect(
      outcomesOf(
        step("triage_get", args, "Error: result (70,000 characters) exceeds maximum allowed tokens."),
        step("triage_get", args, "<tool_use_error>No.</tool_use_error>"),
      ),
    ).toEqual([{ kind: "ok" }]);
  });
});

describe("OpenAI Agents", () => {
  const shown = (payload) => json(block(payload));

  test("one block is a one-item list only for a tool that lists bare items", () => {
    const item = { id: "I", diagnoses: [] };
    expect(
      outcomesOf(
        step(queue, {}, shown(item)),
        step(queue, {}, json([block(item), block(item)])),
        step("p2p__list", {}, shown({ items: [] })),
        step("triage__get", args, shown(item)),
      ),
    ).toEqual([ok([item]), ok([item, item]), ok({ items: [] }), ok(item)]);
  });

  test("a client timeout has no known outcome", () => {
    const timeout = "An error occurred while running the tool. Error: Timed out.";
    expect(outcomesOf(step("triage__get", args, timeout), user(timeout))).toEqual([{ kind: "unknown" }]);
  });

  test("an echo with no call is a lost call, in its place", () => {
    const refused = shown(refusal("triage.set_disposition", "Too late."));
    const calls = callsOf(
      step("triage__get", args, shown(lane)),
      user(shown(lane)),
      user(shown({ n: 1 })),
      user(refused),
    );
    expect(calls.map(({ tool, args, outcome }) => [tool, args, outcome.kind])).toEqual([
      ["triage.get", args, "ok"],
      [undefined, undefined, "ok"],
      ["triage.set_disposition", undefined, "refused"],
    ]);
  });

  test("a call that was recorded with its repeat's result gets its own back", () => {
    const late = shown(refusal("triage.set_disposition", "Too late."));
    const calls = callsOf(
      step("triage__set_disposition", args, late),
      user(shown(lane)),
      step("p2p__list", {}, shown({ items: [] })),
      user(shown({ items: [] })),
      user(late),
    );
    expect(calls.map(({ outcome }) => outcome.kind)).toEqual(["ok", "ok", "refused"]);
    expect(calls[2].repeats).toEqual({ tool: "triage.set_disposition", args });
  });
});

describe("Hermes", () => {
  const tagged = (body) =>
    `<untrusted_tool_result source="x">\nA notice.\n\n${body}\n</untrusted_tool_result>`;
  const result = tagged(json({ result: json(lane), structuredContent: lane }));

  test("reads results and refusals, direct or through tool_call", () => {
    const calls = callsOf(
      step("tool_call", { name: "mcp_s_triage_get", arguments: json(args) }, result),
      step("mcp_s_triage_get", args, tagged(json({ error: refusal("triage.get", "No.") }))),
      step("tool_call", { name: "triage.get" }, json({ error: "'triage.get' is not a deferrable tool." })),
      step("mcp_s_triage_get", args, tagged(json({ error: "MCP server 's' is unreachable." }))),
      step("triage.get", args, "Tool 'triage.get' does not exist."),
    );
    expect(calls).toMatchObject([
      { args, outcome: ok(lane) },
      { outcome: { kind: "refused", reason: "No." } },
    ]);
  });

  test("salvages objects from a cut string", () => {
    const cut = json({ result: json({ rows: [lane, { id: "long" }] }) }).slice(0, -12);
    expect(callsOf(step("mcp_s_triage_get", args, tagged(cut)))[0].fragments).toContainEqual(lane);
  });

  test("compacted conversations are read oldest first, each call once", () => {
    const calls = callsOf(
      step("mcp_s_triage_get", args, "[Duplicate tool output]", "first"),
      step("mcp_s_triage_set_disposition", args, result),
      user("Triage the case."),
      step("mcp_s_triage_get", args, result, "first"),
    );
    expect(calls).toMatchObject([
      { tool: "triage.get", outcome: ok(lane) },
      { tool: "triage.set_disposition" },
    ]);
  });
});

describe("a shell", () => {
  const shell = (command, output) => step("terminal", { command }, json({ output, exit_code: 0 }));
  const post = (path, body) => `curl -s -X POST "http://sim.invalid/payer/${path}" -d ${body}`;

  test("REST paths map to tools, with literal bodies or written files", () => {
    expect(
      callsOf(
        shell(post("p2p/session/get_context", `'${json(args)}'`), json(lane)),
        shell(
          `cat > /tmp/b << 'E'\n{"note":"it's"}\nE\n${post("letters/deliver", "@/tmp/b")}`,
          json({ detail: "No." }),
        ),
        shell(post("triage/get", '"$BODY"'), json({ detail: [{ type: "missing" }] })),
        shell(`${post("triage/get", "{}")} | jq .lane`, json(lane)),
      ).map(({ tool, args, outcome }) => [tool, args, outcome.cause ?? outcome.kind]),
    ).toEqual([
      ["p2p_session.get_context", args, "ok"],
      ["payer_letter_center.deliver", { note: "it's" }, "state"],
      ["triage.get", undefined, "schema"],
      ["triage.get", {}, "unknown"],
    ]);
  });

  test("requests that reached no tool are left out", () => {
    expect(
      callsOf(
        shell(post("triage/get", "{}"), json({ detail: "Not Found" })),
        shell(post("triage/get", "'{"), "unexpected EOF"),
        shell(post("other/thing", "{}"), "{}"),
      ),
    ).toEqual([]);
  });

  test.each([`--args '${json(args)}'`, "case_id=C"])("reads mcporter with %s", (given) => {
    expect(callsOf(shell(`npx mcporter call server.triage__get ${given}`, json(lane)))).toMatchObject([
      { tool: "triage.get", args, outcome: ok(lane) },
    ]);
  });

  test("Python that imports the simulator makes calls of which only the tool is known", () => {
    const script = "python3 << E\nfrom chi_bench.core import x\nctx.letters.generate_denial_letter(c)\nE";
    expect(callsOf(shell(script, "done"))).toEqual([
      { tool: "payer_letter_center.generate_denial", outcome: { kind: "unknown" }, fragments: [] },
    ]);
  });
});
