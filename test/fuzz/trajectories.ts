import {
  block,
  cell,
  envelope,
  jsonl,
  printed,
  read,
  refusal,
  step,
  user,
} from "../formats/recordings/fixtures.js";

const payload = { case: { id: "CASE-1", lane: "nurse", lines: [1, 2.5] }, note: 'He said "no".' };
const json = JSON.stringify;
const refused = refusal("triage.get", "1 validation error for getArguments");
const inTrajectory = (...steps) => read(jsonl([user("Triage the case."), ...steps]));

const outputs = [
  ...[
    payload,
    envelope(payload),
    envelope(refused),
    [block(payload), block(payload)],
    { result: json(payload) },
  ].map((it) => json(it)),
  `${refused}\n[error] tool reported failure`,
  `<untrusted_tool_result source="mcp">\nA notice.\n\n${json({ error: refused })}\n</untrusted_tool_result>`,
  `<persisted-output>\nPreview:\n${json(payload, null, 2).slice(0, 70)}`,
  `${json(envelope(payload)).slice(0, 90)}…9 tokens truncated…${json(envelope(payload)).slice(150)}`,
];
const outputWords = [
  ...[
    '{"a":',
    '"content":',
    '"result":',
    '"isError":true',
    '{"type":"text","text":',
    '\\"',
    "\\u12",
    "'text': '",
  ],
  ...[
    "Error executing tool triage.get: ",
    "…9 tokens truncated…",
    "Script error:\n",
    "at cell.js:1:9\n",
    "Total output lines: 9\n",
  ],
];

const FETCH = 'const r = await tools.mcp__sim__triage_get({ case_id: "CASE-1" });';
const sources = [
  `${FETCH}\ntext(r);`,
  `${FETCH}\nfor (const c of r.content ?? []) if (c.type === "text") text(c.text);\nstore("k", JSON.parse(r.content[0].text));`,
  `const all = await Promise.all(["A", "B"].map((id) => tools.triage_get({ case_id: \`CASE-\${id}\`, ...load("k") })));\nall.forEach((r, i) => text(\`\${i}: \${JSON.stringify(r.structuredContent, null, 2).slice(0, 900)}\`));`,
  `async function go(name, args = {}) { try { return await tools[name](args); } catch (e) { exit(); } }\nlet { content: [first], isError } = await go("p2p_list");\nfor (let i = 0; i < 2; i++) text(isError ? "no" : Object.keys(first).join(",") + i);`,
];
const prints = [envelope(payload), json(payload)];

const call = step("triage.get", { case_id: "CASE-1" }, outputs[0], "call-1");
const wrapped = step("tool_call", { name: "mcp_sim_p2p_list", arguments: "{}" }, [block(payload)], "call-2");
const steps = [
  user("Triage the case."),
  call,
  user(json(block(payload))),
  wrapped,
  step("wait", { cell_id: 1 }, printed(prints), "call-3"),
];

export const trajectories = {
  trajectory: {
    samples: [jsonl(steps), jsonl([...steps, ...steps]), json({ steps }, null, 1)],
    words: [
      `\n${json(call)}`,
      `\n${json(steps[0])}`,
      `\n${json(steps[2])}`,
      '"source":"user"',
      '{"a":',
      '"steps":',
    ],
    read,
  },
  "tool output": {
    samples: outputs,
    words: outputWords,
    read: (output) =>
      inTrajectory(
        step("triage.get", {}, output),
        step("bash", { command: "curl -d {} http://h/triage/get" }, output),
      ),
  },
  "Codex cell": {
    samples: sources,
    words: [
      FETCH,
      "text(r);",
      "r = [r, r];",
      "r += r;",
      "r.r = r;",
      "while (r) ",
      "if (r) ",
      "r ? r : ",
      "r + ",
      ".r",
      "?.",
      "await ",
      "...",
      "() => ",
      "`",
      "tools.",
    ],
    read: (source) => inTrajectory(cell(source, prints)),
  },
  "Codex output": {
    samples: [
      printed(prints),
      printed([`Script error:\nTypeError: no\n at cell.js:2:1`], "failed"),
      `Script completed\nWall time 0.1 seconds\nOutput:\nTotal output lines: 9\n\n${outputs.at(-1)}\n${refused}`,
    ],
    words: [...outputWords, `${json(payload)}\n`],
    read: (output) => inTrajectory(...sources.slice(0, 3).map((input) => step("exec", { input }, output))),
  },
  "shell command": {
    samples: [
      `curl -s -X POST http://h/triage/get -d '{"case_id":"CASE-1"}' | jq .`,
      `cat > a.json <<'E'\n{"case_id":"$ID"}\nE\ncurl "http://h/letters/deliver" --data @a.json # send`,
      "npx mcporter@1.0 call sim.triage.get case_id=CASE-1 n:1 --output json 2>&1",
      "from chi_bench import ctx\nctx.triage.get(1)",
    ],
    words: [
      "curl ",
      "-d ",
      "http://h/triage/get ",
      "<<E\n",
      "<<E ",
      "E\n",
      "|",
      ";",
      "$(",
      "mcporter call triage.get ",
      "ctx.a",
      "/",
    ],
    read: (command) => inTrajectory(step("bash", { command }, outputs[0])),
  },
};
