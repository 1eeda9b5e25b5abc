import { describe, expect, test } from "vitest";
import { callsOf, cell, envelope, ok, outcomesOf, printed, refusal, step } from "./fixtures.js";

const json = JSON.stringify;
const lane = { lane: "nurse" };
const other = { lane: "md" };
const no = refusal("triage.get", "It's closed.");
const refused = { kind: "refused", cause: "state", reason: "It's closed." };
const unknown = { kind: "unknown" };
const get = "const r = await tools.mcp__s__triage_get({});";
const getTwo = "const [a, b] = await Promise.all([1, 2].map((n) => tools.triage_get({n})));";
const argsOf = (...steps) => callsOf(...steps).map((call) => call.args);

describe("arguments", () => {
  test.each([
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the cell's template
    ["const n = 1, id = `C${n + 1}`; await tools.triage_get({id})", [{ id: "C2" }]],
    [
      'const b = {x: 1}; await tools.triage_get({...b, y: ["a", "b"].join("-") + "!"})',
      [{ x: 1, y: "a-b!" }],
    ],
    [
      "for (const [k, v] of Object.entries({x: 1, y: 2})) await tools.triage_get({[k]: v})",
      [{ x: 1 }, { y: 2 }],
    ],
    [
      "for (let i = 0; i < 3; i++) { if (i === 1) continue; await tools.triage_get({i}) }",
      [{ i: 0 }, { i: 2 }],
    ],
    [
      'async function f(name, n = 4) { return tools["mcp__s__" + name]({n}) } await f("triage_get")',
      [{ n: 4 }],
    ],
    ["await tools.triage_get({at: Date.now()})", [undefined]],
    [`${get} let n = 1; if (r.isError) n = 2; await tools.triage_get({n})`, [{}, undefined]],
    [`${get} for (const x of r.structuredContent.rows) await tools.triage_get({id: x.id})`, [{}, undefined]],
    ["const ids = [2, 1]; ids.sort(); await tools.triage_get({ids})", [undefined]],
  ])("%s", (source, expected) => {
    expect(argsOf(cell(source))).toEqual(expected);
  });

  test("pass between cells through store and load", () => {
    const second = 'const plan = load("plan"); plan.goals[0].n = 2; await tools.triage_get(plan)';
    expect(argsOf(cell('store("plan", {goals: [{n: 1}]})'), cell(second))).toEqual([{ goals: [{ n: 2 }] }]);
  });

  test.each([
    ["text(r)", envelope(lane)],
    ["text({was: r.structuredContent.lane})", { was: "nurse" }],
  ])("come from a result that %s showed", (print, shown) => {
    const source = `${get} ${print}; await tools.triage_set_disposition({to: r.structuredContent.lane})`;
    expect(argsOf(cell(source, [shown]))).toEqual([{}, { to: "nurse" }]);
  });

  test("come from the same read in an earlier cell, unless a write came between", () => {
    const use = () => cell(`${get} await tools.triage_set_disposition({to: r.structuredContent.lane})`);
    const calls = callsOf(cell(`${get} text(r)`, [envelope(lane)]), use(), use());
    expect(calls.map((call) => call.args)).toEqual([{}, {}, { to: "nurse" }, {}, undefined]);
    expect(calls[1].outcome).toEqual({ kind: "ok" });
  });
});

describe("output", () => {
  const blocks = 'for (const c of r.content ?? []) if (c.type === "text") text(c.text)';

  test.each([
    ["text(r)", [envelope(lane)], ok(lane)],
    ["text(r)", [envelope(no)], refused],
    [blocks, [lane], ok(lane)],
    [blocks, [no], refused],
    [
      'text("R\\n" + JSON.stringify(r.structuredContent ?? r.content))',
      [`R\n${json(envelope(no).content)}`],
      refused,
    ],
    ["text(r.structuredContent ?? {none: true})", [{ none: true }], unknown],
    ["text(JSON.stringify(r.structuredContent))", ["undefined"], unknown],
    ["text({lane: r.structuredContent?.lane})", [lane], { kind: "ok" }],
    ['text({lane: r.structuredContent?.lane ?? "none"})', [{ lane: "none" }], unknown],
    ["const p = r.structuredContent; delete p.notes; text(p)", [lane], { kind: "ok" }],
    ['text("done")', ["done"], unknown],
  ])("%s printing %j", (print, shown, outcome) => {
    expect(outcomesOf(cell(get + print, shown))).toEqual([outcome]);
  });

  test.each([
    ["text(b); text(a)", [envelope(no), envelope(lane)], [ok(lane), refused]],
    ["text({x: a.structuredContent, y: b.structuredContent})", [{ y: other }], [unknown, ok(other)]],
    [
      "for (const r of [a, b]) if (r.isError) text(r); else text(r.structuredContent)",
      [lane, envelope(no)],
      [ok(lane), refused],
    ],
    [
      "for (const r of [a, b]) if (r.structuredContent?.lane) text(r.structuredContent)",
      [lane],
      [unknown, unknown],
    ],
    [
      "await Promise.all([a, b].map(async (r) => text(await r)))",
      [envelope(no), envelope(lane)],
      [unknown, unknown],
    ],
  ])("two calls and %s", (print, shown, outcomes) => {
    expect(outcomesOf(cell(getTwo + print, shown))).toEqual(outcomes);
  });

  test("a picked field goes back to its place in the payload", () => {
    const [call] = callsOf(cell(`${get} text({made: r.structuredContent.letter.id})`, [{ made: "L" }]));
    expect(call.fragments).toContainEqual({ letter: { id: "L" } });
  });

  test("a list is whole only when every block was printed", () => {
    const list = "const r = await tools.payer_intake_hub_list_intake_queue({});";
    const items = [{ id: "A" }, { id: "B" }];
    expect(
      outcomesOf(cell(list + blocks, items), cell(`${list} text(r.content[0].text)`, [items[0]])),
    ).toEqual([ok(items), { kind: "ok" }]);
  });

  test("cut output is read from both ends", () => {
    const shown = `Warning: truncated output\n\n{"x":{"rows":[${json(lane)},{"la…9 tokens truncated…"}]},"y":${json(other)}}`;
    const [a, b] = callsOf(cell(`${getTwo} text({x: a.structuredContent, y: b.structuredContent})`, [shown]));
    expect([a.outcome, b.outcome]).toEqual([{ kind: "ok" }, ok(other)]);
    expect(a.fragments).toContainEqual(lane);
  });

  test("a call behind a condition is kept or dropped as the output shows", () => {
    const source = `${get} if (!r.structuredContent?.lane) { text(r.structuredContent); exit(); }
      const d = await tools.triage_set_disposition({}); text({r: r.structuredContent, d: d.structuredContent})`;
    expect(outcomesOf(cell(source, [{ r: lane, d: other }]))).toEqual([ok(lane), ok(other)]);
    expect(outcomesOf(cell(source, [{ lane: null }]))).toEqual([ok({ lane: null })]);
  });

  test("a later wait answers a running cell", () => {
    expect(
      outcomesOf(
        step(
          "exec",
          { input: `${get} text(r)` },
          "Script running with cell ID 3\nWall time 9 seconds\nOutput:\n",
        ),
        step("wait", { cell_id: "3" }, printed([envelope(lane)])),
      ),
    ).toEqual([ok(lane)]);
  });

  test("a failed script makes only the calls before the failure", () => {
    const error = "Script error:\nReferenceError: x is not defined\n    at exec_main.mjs:2:25";
    expect(
      outcomesOf(cell(`${get} text(r);\nawait tools.triage_get({x})`, [envelope(lane), error], "failed")),
    ).toEqual([ok(lane)]);
    expect(callsOf(cell(`${get} )`, ["Script error:\nSyntaxError: Unexpected token"], "failed"))).toEqual([]);
  });
});

describe("recorded code", () => {
  test("is never run", () => {
    const source = `globalThis.cellRan = true; eval("globalThis.cellRan = true");
      "".constructor.constructor("globalThis.cellRan = true")(); ({}).__proto__.cellRan = true; ${get}`;
    expect(argsOf(cell(source))).toEqual([{}]);
    expect("cellRan" in globalThis).toBe(false);
  });

  test.each([
    "while (true) {}",
    "const f = () => f(); f();",
    'let s = "x"; for (;;) s += s;',
    "let a = [1]; for (;;) a = [...a, ...a];",
    "let a = []; for (let i = 0; i < 60; i++) a = [a, a]; text(a);",
    'let s = "x"; for (;;) s = JSON.stringify(s);',
    `${"[".repeat(50_000)}${"]".repeat(50_000)};`,
    `a${".b".repeat(50_000)};`,
  ])("cannot hang the reader or overflow its stack (%#)", (source) => {
    expect(callsOf(cell(source + get))).toEqual([{ tool: "triage.get", outcome: unknown, fragments: [] }]);
  });
});
