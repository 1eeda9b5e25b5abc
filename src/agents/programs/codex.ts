import { join } from "node:path";
import { stringify } from "smol-toml";
import { z } from "zod";
import type { Json } from "../../events/json.js";
import { writeFolder } from "../../gateway/folder.js";
import { InfrastructureError } from "../../models/model.js";
import type { Account } from "./account.js";
import { priced } from "./api.js";
import type { Choices } from "./choices.js";
import { type Preset, WHOLE_RESULT } from "./preset.js";

const NAME = "codex";
const count = z.int().catch(0);
const failure = z.object({ message: z.string() });
const step = z.object({ id: z.string(), status: z.string() });
const item = z.discriminatedUnion("type", [
  z.object({ type: z.literal("agent_message"), text: z.string() }),
  step.extend({
    type: z.literal("mcp_tool_call"),
    tool: z.string(),
    arguments: z.unknown(),
    result: z.object({ content: z.array(z.object({ text: z.string().catch("") })) }).nullish(),
    error: failure.nullish(),
  }),
  step.extend({ type: z.literal("command_execution"), command: z.string(), aggregated_output: z.string() }),
  step.extend({ type: z.literal("file_change"), changes: z.unknown() }),
]);
const event = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["item.started", "item.completed"]), item }),
  z.object({
    type: z.literal("turn.completed"),
    usage: z
      .object({
        input_tokens: z.int(),
        cached_input_tokens: count,
        cache_write_input_tokens: count,
        output_tokens: z.int(),
      })
      .optional(),
  }),
  failure.extend({ type: z.literal("error") }),
  z.object({ type: z.literal("turn.failed"), error: failure }),
]);

function callOf(made: Exclude<z.output<typeof item>, { type: "agent_message" }>) {
  if (made.type === "command_execution")
    return { name: "shell", args: { command: made.command }, text: made.aggregated_output };
  if (made.type === "file_change")
    return { name: "apply_patch", args: { changes: made.changes }, text: made.status };
  const text = made.error?.message ?? made.result?.content.map((part) => part.text).join("\n") ?? "";
  return { name: made.tool, args: made.arguments, text };
}

function read(line: Json, account: Account, { model, price }: Choices): void {
  const heard = event.safeParse(line).data;
  if (!heard) return;
  if (heard.type === "turn.failed") account.apiError = heard.error;
  else if (heard.type === "error")
    // It recovers from some refusals, such as that of a WebSocket, so only its last word is judged.
    account.retrying(new InfrastructureError(`${NAME} got no answer from its API: ${heard.message}`));
  else if (heard.type === "turn.completed") {
    account.finished = true;
    if (!heard.usage) return;
    const { cached_input_tokens: cached_tokens, cache_write_input_tokens: written, ...tokens } = heard.usage;
    account.used(model ?? NAME, priced({ ...tokens, cached_tokens }, price, written));
  } else if (heard.item.type !== "agent_message") {
    const { id, status } = heard.item;
    const { name, args, text } = callOf(heard.item);
    account.called(id, name, args);
    if (heard.type === "item.completed") account.answered(id, text, status !== "completed");
  } else if (heard.type === "item.completed") account.said(heard.item.text);
}

export const codex: Preset = {
  name: NAME,
  executable: "codex",
  package: "@openai/codex",
  vendor: {
    name: "openai",
    variables: /^(OPENAI_\w+|CODEX_API_KEY)$/,
    keys: ["OPENAI_API_KEY", "CODEX_API_KEY"],
    urlVariable: "OPENAI_BASE_URL",
  },
  takesEffort: true,
  metersItself: false,
  launch({ workDir, mcp }, { model, effort, baseUrl: base_url, environment }) {
    const home = join(workDir.home, ".codex");
    const settings = {
      ...(effort && { model_reasoning_effort: effort }),
      // A login shell would set PATH anew, and lose `caselog`.
      allow_login_shell: false,
      check_for_update_on_startup: false,
      // Its shell cuts output at 10,000 tokens unless the model asks for more. No setting moves that default.
      ...(!mcp && {
        developer_instructions: `Set max_output_tokens to ${WHOLE_RESULT} on each command that runs \`caselog\`, or its result may be cut.`,
      }),
      web_search: "disabled",
      tool_output_token_limit: WHOLE_RESULT,
      analytics: { enabled: false },
      ...(base_url && {
        model_provider: "given",
        model_providers: {
          given: { name: "given", base_url, env_key: "CODEX_API_KEY", wire_api: "responses" },
        },
      }),
      ...(mcp && {
        mcp_servers: { caselog: { url: mcp.url, bearer_token_env_var: "CASELOG_TOKEN", required: true } },
      }),
    };
    writeFolder(home, [["config.toml", stringify(settings)]]);
    return {
      args: [
        "exec",
        "--json",
        "--ephemeral",
        "--skip-git-repo-check",
        // Its own sandbox cannot start in most containers, and would keep `caselog call` from the seat.
        "--dangerously-bypass-approvals-and-sandbox",
        ...(model ? [`--model=${model}`] : []),
        "-",
      ],
      env: { CODEX_HOME: home, CODEX_API_KEY: environment.CODEX_API_KEY || environment.OPENAI_API_KEY },
    };
  },
  read,
};
