// How each API reads a request, what it refuses, and how it streams. mock-model.ts serves them.

const PLAIN = /^[\w-]{1,64}$/;

const blocksOf = (content) =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
const textOf = (content) =>
  blocksOf(content)
    .map((block) => block.text ?? "")
    .join("");
const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const written = ({ args = {} }) => (typeof args === "string" ? args : JSON.stringify(args));
const countsOf = ({ usage }) => ({ input: 1000, cached: 0, written: 0, output: 100, ...usage });
const signatureOf = (thinking) => `signed:${Buffer.from(thinking).toString("base64")}`;

const ANTHROPIC_ERRORS = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  500: "api_error",
  529: "overloaded_error",
};

function anthropicBlocks({ turn }, { thinking, text, calls = [] }) {
  const blocks = [];
  if (thinking)
    blocks.push([
      { type: "thinking", thinking: "", signature: "" },
      ...halves(thinking).map((piece) => ({ type: "thinking_delta", thinking: piece })),
      { type: "signature_delta", signature: signatureOf(thinking) },
    ]);
  if (text)
    blocks.push([
      { type: "text", text: "" },
      ...halves(text).map((piece) => ({ type: "text_delta", text: piece })),
    ]);
  for (const [place, call] of calls.entries())
    blocks.push([
      { type: "tool_use", id: `toolu_${turn}_${place}`, name: call.name, input: {} },
      ...halves(written(call)).map((piece) => ({ type: "input_json_delta", partial_json: piece })),
    ]);
  return blocks;
}

function faultInBlock(block) {
  if (block.type === "text" && !block.text.trim()) return "text content blocks must be non-empty";
  if (block.type === "thinking" && block.signature !== signatureOf(block.thinking))
    return "Invalid signature";
  if (block.type !== "tool_use") return undefined;
  if (!PLAIN.test(block.id) || !PLAIN.test(block.name)) return "tool_use: String should match pattern";
  return block.input?.constructor === Object ? undefined : "tool_use.input: Input should be an object";
}

export const anthropicApi = {
  path: "/v1/messages",
  read: (body) => ({
    api: "anthropic",
    system: textOf(body.system),
    tools: (body.tools ?? []).map(({ name }) => name),
    messages: body.messages.flatMap(({ role, content }) => {
      const results = blocksOf(content).filter(({ type }) => type === "tool_result");
      const text = textOf(content);
      return [
        ...results.map((result) => ({ role: "tool", text: textOf(result.content) })),
        ...(text || results.length === 0 ? [{ role, text }] : []),
      ];
    }),
  }),
  faultIn(body) {
    if (!body.max_tokens) return "max_tokens: Field required";
    if (JSON.stringify(body).split('"cache_control":').length > 5)
      return "At most 4 blocks may have cache_control";
    const turns = body.messages.map(({ content }) => blocksOf(content));
    if (turns.some((blocks) => blocks.length === 0)) return "all messages must have non-empty content";
    const ids = (blocks, type, field) =>
      String(blocks.filter((block) => block.type === type).map((block) => block[field]));
    if (
      turns.some(
        (blocks, at) =>
          ids(blocks, "tool_use", "id") !== ids(turns[at + 1] ?? [], "tool_result", "tool_use_id"),
      )
    )
      return "tool_use ids were found without tool_result blocks immediately after";
    return turns.flat().map(faultInBlock).find(Boolean);
  },
  error(fail, said) {
    const [status, message, details] = {
      overflow: [400, "prompt is too long: 210000 tokens > 200000 maximum"],
      quota: [429, "The spend limit has been reached.", { error_code: "enforced_spend_limit_reached" }],
    }[fail] ?? [fail, said];
    const type = ANTHROPIC_ERRORS[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
    return { status, body: { type: "error", error: { type, message, details } } };
  },
  events(request, reply) {
    const { input, cached, written, output } = countsOf(reply);
    const counted = (usage) => (reply.usage === null ? undefined : usage);
    const usage = counted({
      input_tokens: input - cached - written,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: written,
      output_tokens: 1,
    });
    const stop_reason = reply.truncated ? "max_tokens" : reply.calls?.length ? "tool_use" : "end_turn";
    const message = {
      id: "msg_mock",
      type: "message",
      role: "assistant",
      model: request.model,
      content: [],
      usage,
    };
    return [
      { type: "message_start", message },
      { type: "ping" },
      ...anthropicBlocks(request, reply).flatMap(([content_block, ...deltas], index) => [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason }, usage: counted({ output_tokens: output }) },
      { type: "message_stop" },
    ];
  },
  frame: (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
  end: "",
};

export const openaiApi = {
  path: "/v1/chat/completions",
  read: ({ messages, tools = [] }) => ({
    api: "openai",
    system: messages.flatMap(({ role, content }) => (role === "system" ? textOf(content) : [])).join("\n"),
    tools: tools.map((tool) => tool.function.name),
    messages: messages.flatMap(({ role, content }) =>
      role === "system" ? [] : { role, text: textOf(content) },
    ),
  }),
  faultIn({ messages, tools }) {
    if (tools && (tools.length === 0 || tools.length > 128)) return "tools must hold 1 to 128 items";
    const calls = messages.flatMap(({ tool_calls }) => tool_calls ?? []);
    const answered = messages.flatMap(({ tool_call_id }) => tool_call_id ?? []);
    if (String(calls.map(({ id }) => id)) !== String(answered))
      return "each tool_call_id needs a tool message";
    const named = [...calls, ...(tools ?? [])].map((item) => item.function.name);
    if (!named.every((name) => PLAIN.test(name))) return "function.name does not match pattern";
    // As vLLM does, to fill its chat template.
    for (const call of calls) JSON.parse(call.function.arguments);
    return undefined;
  },
  error(fail, said) {
    const [status, message, code] = {
      overflow: [400, "Your messages resulted in too many tokens.", "context_length_exceeded"],
      quota: [429, "You exceeded your current quota.", "insufficient_quota"],
    }[fail] ?? [fail, said, null];
    return {
      status,
      body: { error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", code } },
    };
  },
  events({ turn, model, body }, reply) {
    const { thinking, text, calls = [] } = reply;
    const { input, cached, output, cost } = countsOf(reply);
    const chunk = (rest) => ({ id: "chatcmpl-mock", object: "chat.completion.chunk", model, ...rest });
    const choice = (delta, finish_reason = null) => chunk({ choices: [{ index: 0, delta, finish_reason }] });
    const usage = {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      prompt_tokens_details: { cached_tokens: cached },
      cost,
    };
    return [
      choice({ role: "assistant" }),
      ...(thinking ? halves(thinking) : []).map((piece) => choice({ reasoning_content: piece })),
      ...(text ? halves(text) : []).map((content) => choice({ content })),
      ...calls.flatMap((call, index) =>
        [
          { id: `call_${turn}_${index}`, type: "function", function: { name: call.name, arguments: "" } },
          ...halves(written(call)).map((piece) => ({ function: { arguments: piece } })),
        ].map((piece) => choice({ tool_calls: [{ index, ...piece }] })),
      ),
      choice({}, reply.truncated ? "length" : calls.length > 0 ? "tool_calls" : "stop"),
      ...(body.stream_options?.include_usage && reply.usage !== null ? [chunk({ choices: [], usage })] : []),
    ];
  },
  frame: (event) => `data: ${JSON.stringify(event)}\n\n`,
  end: "data: [DONE]\n\n",
};
