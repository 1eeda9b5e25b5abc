// OpenAI's Responses API with `store: false`, in the form of mock-model-apis.ts.
import { openaiApi } from "./mock-model-apis.js";

const textOf = (content) =>
  typeof content === "string" ? content : content.map(({ text }) => text).join("");
const isModels = (item) => item?.role === "assistant" || ["reasoning", "function_call"].includes(item?.type);

export const responsesApi = {
  path: "/v1/responses",
  read: ({ input, tools = [] }) => ({
    api: "openai",
    system: input.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n"),
    tools: tools.map(({ name }) => name),
    messages: input.flatMap((item, at) => {
      if (item.type === "function_call_output") return { role: "tool", text: item.output };
      if (item.role === "user") return { role: "user", text: item.content };
      return isModels(item) && !isModels(input[at - 1])
        ? { role: "assistant", text: textOf(item.content ?? "") }
        : [];
    }),
  }),
  faultIn({ input, tools = [], store }) {
    if (store !== false) return "This server stores nothing.";
    if (tools.some(({ strict }) => strict !== false)) return "A strict schema must require every property.";
    const ids = (wanted) => String(input.filter(({ type }) => type === wanted).map(({ call_id }) => call_id));
    if (ids("function_call") !== ids("function_call_output"))
      return "No tool output found for function call.";
    for (const [at, item] of input.entries()) {
      if (item.type !== "reasoning") continue;
      if (!item.encrypted_content) return `Item with id '${item.id}' not found.`;
      if (!isModels(input[at + 1])) return "Reasoning was provided without its required following item.";
    }
    return undefined;
  },
  error: openaiApi.error,
  events({ turn }, { thinking, text, calls = [], truncated, usage }) {
    const { input = 1000, cached = 0, written = 0, output = 100 } = usage ?? {};
    const items = [
      thinking && {
        type: "reasoning",
        id: `rs_${turn}`,
        summary: [],
        encrypted_content: `sealed:${thinking}`,
      },
      text && {
        type: "message",
        id: `msg_${turn}`,
        role: "assistant",
        phase: calls.length > 0 ? "commentary" : "final_answer",
        content: [{ type: "output_text", text }],
      },
      ...calls.map(({ name, args = {} }, place) => ({
        type: "function_call",
        id: `fc_${turn}_${place}`,
        call_id: `call_${turn}_${place}`,
        name,
        arguments: typeof args === "string" ? args : JSON.stringify(args),
      })),
    ].filter(Boolean);
    const status = truncated ? "incomplete" : "completed";
    const response = {
      status,
      incomplete_details: truncated ? { reason: "max_output_tokens" } : null,
      output: items.map(({ encrypted_content, ...rest }) => rest),
      usage:
        usage === null
          ? null
          : {
              input_tokens: input,
              output_tokens: output,
              input_tokens_details: { cached_tokens: cached, cache_write_tokens: written },
            },
    };
    return [
      { type: "response.created", response: { status: "in_progress" } },
      ...items.map((item, output_index) => ({ type: "response.output_item.done", output_index, item })),
      { type: `response.${status}`, response },
    ];
  },
  frame: (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
  end: "",
};
