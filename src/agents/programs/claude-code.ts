import { join } from "node:path";
import { z } from "zod";
import type { Json } from "../../events/json.js";
import { Stopped } from "../agent.js";
import type { Account } from "./account.js";
import { apiFailure, priced } from "./api.js";
import type { Choices } from "./choices.js";
import { type Preset, WHOLE_RESULT } from "./preset.js";

const NAME = "claude-code";
const count = z.int().catch(0);
const status = z.int().optional().catch(undefined);
const block = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: z
      .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
      .catch(""),
    is_error: z.boolean().catch(false),
  }),
]);
const result = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean().catch(false),
  result: z.string().catch(""),
  errors: z.array(z.string()).catch([]),
  api_error_status: status,
  stop_reason: z.string().catch(""),
  modelUsage: z
    .record(
      z.string(),
      z.object({
        inputTokens: count,
        outputTokens: count,
        cacheReadInputTokens: count,
        cacheCreationInputTokens: count,
        costBasis: z.string().catch(""),
        costUSD: z.number().nullable().catch(null),
      }),
    )
    .catch({}),
});
const event = z.discriminatedUnion("type", [
  z.object({
    type: z.enum(["assistant", "user"]),
    message: z.object({ content: z.array(block.nullable().catch(null)) }),
    /** Set on a sub-agent's messages. Its calls are in the log all the same. */
    parent_tool_use_id: z.string().nullish(),
    /** Set when the words are the program's own report of an error. */
    error: z.unknown().optional(),
  }),
  z.object({
    type: z.literal("system"),
    subtype: z.literal("api_retry"),
    error_status: status,
    error: z.string(),
  }),
  result,
]);

function conclude(
  end: z.output<typeof result>,
  account: Account,
  { model: chosen, price, maxCost }: Choices,
): void {
  account.finished = true;
  for (const [model, used] of Object.entries(end.modelUsage)) {
    const tokens = {
      input_tokens: used.inputTokens + used.cacheReadInputTokens + used.cacheCreationInputTokens,
      cached_tokens: used.cacheReadInputTokens,
      output_tokens: used.outputTokens,
    };
    // For a model that it does not know, the program guesses a price.
    const cost_usd = used.costBasis === "unknown" ? null : used.costUSD;
    // A price is that of the chosen model, and the program may hand small jobs to another.
    const ours = price && (cost_usd === null || chosen === undefined || model.includes(chosen));
    account.used(
      model,
      ours ? priced(tokens, price, used.cacheCreationInputTokens) : { ...tokens, cost_usd },
    );
  }
  if (end.subtype === "error_max_turns")
    account.fail(new Stopped("turn_limit", "The limit on turns was reached."));
  else if (end.subtype === "error_max_budget_usd")
    account.fail(new Stopped("spend_limit", `The limit of $${maxCost} was reached.`));
  else if (end.stop_reason === "refusal")
    account.fail(new Stopped("refusal", `The model declined. ${end.result}`.trim()));
  else if (end.is_error)
    account.apiError = {
      message: end.result || end.errors.join(" ") || end.subtype,
      status: end.api_error_status,
    };
}

function read(line: Json, account: Account, choices: Choices): void {
  const heard = event.safeParse(line).data;
  if (heard?.type === "result") conclude(heard, account, choices);
  else if (heard?.type === "system")
    account.retrying(
      apiFailure(NAME, `${heard.error_status ?? "no status"} (${heard.error})`, heard.error_status),
    );
  else if (heard && !heard.parent_tool_use_id && !heard.error)
    for (const part of heard.message.content) {
      if (part?.type === "text" && heard.type === "assistant") account.said(part.text);
      if (part?.type === "tool_use")
        account.called(part.id, part.name.replace(/^mcp__caselog__/, ""), part.input);
      if (part?.type === "tool_result") {
        const { content } = part;
        const text =
          typeof content === "string"
            ? content
            : content.map(({ type, text }) => text ?? `[${type}]`).join("\n");
        account.answered(part.tool_use_id, text, part.is_error);
      }
    }
}

export const claudeCode: Preset = {
  name: NAME,
  executable: "claude",
  package: "@anthropic-ai/claude-code",
  vendor: {
    name: "anthropic",
    variables: /^(ANTHROPIC_\w+|CLAUDE_CODE_(OAUTH_TOKEN|MAX_\w+)|API_TIMEOUT_MS|MAX_THINKING_TOKENS)$/,
    keys: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"],
    urlVariable: "ANTHROPIC_BASE_URL",
  },
  takesEffort: true,
  metersItself: true,
  launch: ({ workDir, mcp, maxTurns }, { model, effort, baseUrl, maxCost }) => ({
    args: [
      "--print",
      "--verbose",
      "--output-format=stream-json",
      "--no-session-persistence",
      // Named tools in place of bypassing all checks, which the program refuses to do for root.
      "--permission-mode=dontAsk",
      "--allowedTools=Bash,Read,Write,Edit,Glob,Grep,mcp__caselog",
      "--disallowedTools=WebSearch,WebFetch",
      `--settings=${JSON.stringify({ bashOutputMaxChars: WHOLE_RESULT })}`,
      "--strict-mcp-config",
      `--max-turns=${maxTurns}`,
      ...(mcp ? [`--mcp-config=${mcp.settingsFile}`] : []),
      ...(model ? [`--model=${model}`] : []),
      ...(effort ? [`--effort=${effort}`] : []),
      ...(maxCost ? [`--max-budget-usd=${maxCost}`] : []),
    ],
    env: {
      CLAUDE_CONFIG_DIR: join(workDir.home, ".claude"),
      MAX_MCP_OUTPUT_TOKENS: String(WHOLE_RESULT),
      CLAUDE_CODE_TMPDIR: workDir.tmp,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl }),
    },
  }),
  read,
};
