import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/events/errors.js";
import { cell, jsonl, read, step, user } from "./fixtures.js";

const steps = [user("Triage the case."), step("triage.get", { case_id: "C" }, '{"lane":"nurse"}')];
const text = jsonl(steps);

/** A zstd frame with a 128 KiB window. A block is raw bytes, or a count of repeated spaces. */
function zstd(blocks, window = 0x38) {
  const encoded = blocks.flatMap((block, index) => {
    const isRun = typeof block === "number";
    const header = Buffer.alloc(3);
    header.writeUIntLE(
      (isRun ? block * 8 + 2 : block.length * 8) + (index === blocks.length - 1 ? 1 : 0),
      0,
      3,
    );
    return [header, isRun ? Buffer.from(" ") : block];
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, window]), ...encoded]);
}

test.each([
  ["plain JSONL", text],
  ["a BOM, CRLF and blank lines", `\uFEFF${text.replaceAll("\n", "\r\n\r\n")}\r\n`],
  ["one document", JSON.stringify({ steps }, null, 2)],
  ["zstd", zstd([Buffer.from(text), 10])],
  [
    "two zstd frames",
    Buffer.concat([zstd([Buffer.from(text.slice(0, 30))]), zstd([Buffer.from(text.slice(30))])]),
  ],
])("reads %s", (_, bytes) => {
  expect(read(bytes)).toEqual({
    instruction: "Triage the case.",
    calls: [
      {
        tool: "triage.get",
        args: { case_id: "C" },
        outcome: { kind: "ok", result: { lane: "nurse" } },
        fragments: [],
      },
    ],
  });
});

test("the instruction is the task, not the client's note on the environment", () => {
  expect(read(jsonl([user("<environment_context>x"), user("The task.")])).instruction).toBe("The task.");
});

const nested = JSON.parse(`${'{"a":'.repeat(70)}1${"}".repeat(70)}`);

test.each([
  ["an empty file", "\n", /empty/],
  ["a cut line", `${text}\n\n{"source":`, /Line 5 .* not JSON/],
  ["a broken document", '{\n"steps": [\n{"a" 1}]}', /Line 3 .* not JSON/],
  ["a line that is no step", `${text}\n{"source":"agent","tool_calls":7}`, /Line 4 .*tool_calls/],
  ["cut zstd", zstd([Buffer.from(text)]).subarray(0, 40), /zstd.*ends too early/],
  ["a bomb", zstd(Array(5000).fill(131072)), /512 MiB/],
  ["a huge window", zstd(Array(5000).fill(1), 0xf0), /window/],
  ["deep arguments", jsonl([step("triage.get", nested, "{}")]), /Line 2 .*nest deeper than 64/],
  ["huge arguments", jsonl([step("triage.get", { a: "x".repeat(2 ** 21) }, "{}")]), /2 MiB/],
  ["too many calls", jsonl(Array(10_001).fill(steps[1])), /10,000 calls/],
])("refuses %s", (_, bytes, message) => {
  expect(() => read(bytes)).toThrow(InputError);
  expect(() => read(bytes)).toThrow(message);
});

test("any input gives a recording or an InputError", () => {
  const soup = (...words) =>
    fc.array(fc.constantFrom(...words), { maxLength: 14 }).map((all) => all.join(""));
  const output = soup(
    ...["{", "}", "[", "]", '"', "\\", ",", "\n", "1", '"a":', '"content":', '"result":', '"isError":true'],
    ...[
      '{"type":"text","text":',
      "Error executing tool triage.get: ",
      "…9 tokens truncated…",
      "<persisted-output>",
    ],
  );
  const code = soup(
    ...[
      "r = await tools.triage_get({a});",
      "text(r);",
      "text(a);",
      "a = [a, r];",
      "a = {a, ...r};",
      "a += a;",
    ],
    ...[
      "a.a = a;",
      "if (r.isError) ",
      "for (const c of r.content) ",
      "while (a) ",
      "exit();",
      "store('k', a);",
    ],
    ...[
      "a = JSON.stringify(a);",
      "a = JSON.parse(r.content[0].text);",
      "a = a ?? r.structuredContent.a;",
      "a = load('k');",
    ],
  );
  const command = soup(
    "curl ",
    "-d ",
    "http://h/triage/get ",
    "'",
    '"',
    "{}",
    "<<E\n",
    "E\n",
    "|",
    "\\",
    "mcporter call triage.get ",
  );
  const anyStep = fc.oneof(
    fc
      .tuple(fc.constantFrom("triage_get", "tool_call"), fc.jsonValue(), output)
      .map(([n, a, o]) => step(n, a, o)),
    fc.tuple(code, fc.array(output)).map(([source, prints]) => cell(`let a = "x", r;${source};`, prints)),
    fc.tuple(command, output).map(([script, shown]) => step("bash", { command: script }, shown)),
    output.map(user),
  );
  const file = fc.oneof(
    { weight: 6, arbitrary: fc.array(anyStep, { maxLength: 4 }).map(jsonl) },
    fc.uint8Array(),
    fc.uint8Array().map((bytes) => Buffer.concat([zstd([]), bytes])),
    fc.json(),
  );
  const readsOrRefuses = (bytes) => {
    try {
      return Array.isArray(read(bytes).calls);
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  };
  fc.assert(
    fc.property(file, (bytes) => void expect(readsOrRefuses(bytes)).toBe(true)),
    { seed: 20_260_724, numRuns: 800 },
  );
});
