import { stringify } from "smol-toml";
import { z } from "zod";
import type { Json } from "../../events/json.js";
import { writeFolder } from "../../gateway/folder.js";
import { ContextOverflow, InfrastructureError } from "../../models/model.js";
import { listPrice } from "../../models/prices.js";
import { Stopped } from "../agent.js";
import type { Account } from "./account.js";
import { priced } from "./api.js";
import type { Choices } from "./choices.js";
import { type Preset, WHOLE_RESULT } from "./preset.js";

const NAME = "gemini-cli";
/** Of Gemini's models. A conversation with fewer characters than this cannot have filled it. */
const CONTEXT_TOKENS = 1_048_576;
const count = z.int().catch(0);
const failure = z.object({ type: z.string().catch(""), message: z.string() }).optional();
const tokens = z.object({ total_tokens: count, input_tokens: count, output_tokens: count, cached: count });
const result = z.object({
  type: z.literal("result"),
  status: z.string(),
  error: failure,
  stats: z.object({ models: z.record(z.string(), tokens) }).catch({ models: {} }),
});
const event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message"), role: z.literal("assistant"), content: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    tool_id: z.string(),
    tool_name: z.string(),
    parameters: z.unknown(),
  }),
  z.object({
    type: z.literal("tool_result"),
    tool_id: z.string(),
    status: z.string(),
    output: z.string().optional(),
    error: failure,
  }),
  z.object({ type: z.literal("error"), severity: z.string(), message: z.string() }),
  result,
]);

/** It gives up on a reply that it cannot use, and gives the reason only in words. */
function giveUp(severity: string, message: string, account: Account): void {
  const stop = (ending: Stopped["ending"]) => account.fail(new Stopped(ending, `${NAME}: ${message}`));
  if (/^loop detected/i.test(message)) stop("agent_error");
  else if (severity !== "error") return;
  else if (/session turns/i.test(message)) stop("turn_limit");
  else if (/was blocked/i.test(message)) stop("refusal");
  else if (/token limit/i.test(message)) stop("context_overflow");
  else if (/malformed|unexpected tool call/i.test(message)) stop("malformed_call");
  else if (/empty response|no final response/i.test(message)) account.endedEmpty = true;
  else account.fail(new InfrastructureError(`${NAME} got no answer from its API: ${message}`));
}

function conclude(
  { status, error, stats }: z.output<typeof result>,
  account: Account,
  { model: chosen, baseUrl, price }: Choices,
): void {
  account.finished = true;
  for (const [model, { total_tokens, input_tokens, output_tokens, cached }] of Object.entries(stats.models)) {
    // Thinking is billed as output, and shows only in the total.
    const output = Math.max(output_tokens, total_tokens - input_tokens);
    // A price is that of the chosen model, and the program may hand small jobs to another.
    const listed = model === chosen || baseUrl ? undefined : listPrice(`google:${model}`);
    if (total_tokens > 0)
      account.used(
        model,
        priced(
          { input_tokens, cached_tokens: cached, output_tokens: output },
          (chosen && listed) || price || listed,
        ),
      );
  }
  const asked = Object.values(stats.models).some(({ total_tokens }) => total_tokens > 0);
  if (error?.type === "FatalTurnLimitedError")
    account.fail(new Stopped("turn_limit", "The limit on turns was reached."));
  else if (account.endedEmpty) return;
  else if (status !== "success")
    account.apiError = { message: error?.message ?? "Its last reply could not be used." };
  // It reports a bare success when it foresees that a request will not fit, and also after an empty last reply.
  else if (account.silent && (!asked || account.characters > CONTEXT_TOKENS))
    account.fail(new ContextOverflow(`${NAME} stopped before a request that would not fit the context.`));
}

function read(line: Json, account: Account, choices: Choices): void {
  const heard = event.safeParse(line).data;
  if (heard?.type === "message") account.said(heard.content, "");
  if (heard?.type === "tool_use")
    account.called(heard.tool_id, heard.tool_name.replace(/^mcp_caselog_/, ""), heard.parameters);
  if (heard?.type === "tool_result")
    account.answered(heard.tool_id, heard.error?.message ?? heard.output ?? "", heard.status !== "success");
  if (heard?.type === "error") giveUp(heard.severity, heard.message, account);
  if (heard?.type === "result") conclude(heard, account, choices);
}

export const geminiCli: Preset = {
  name: NAME,
  executable: "gemini",
  package: "@google/gemini-cli",
  vendor: {
    name: "google",
    variables: /^(GEMINI_API_KEY|GOOGLE_GEMINI_BASE_URL|GOOGLE_GENAI_API_VERSION)$/,
    keys: ["GEMINI_API_KEY"],
    urlVariable: "GOOGLE_GEMINI_BASE_URL",
  },
  takesEffort: false,
  metersItself: false,
  launch({ workDir, mcp, maxTurns }, { model, baseUrl }) {
    const settings = {
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      security: { auth: { selectedType: "gemini-api-key" } },
      tools: { truncateToolOutputThreshold: WHOLE_RESULT },
      model: { maxSessionTurns: maxTurns },
      ...(mcp && {
        mcpServers: { caselog: { httpUrl: mcp.url, headers: { Authorization: `Bearer ${mcp.token}` } } },
      }),
    };
    const rule = ["google_web_search", "web_fetch"].map((toolName) => ({
      toolName,
      decision: "deny",
      priority: 999,
    }));
    writeFolder(workDir.home, [
      [".gemini/settings.json", JSON.stringify(settings)],
      [".gemini/policies/no-web.toml", stringify({ rule })],
    ]);
    return {
      args: ["--approval-mode=yolo", "--output-format=stream-json", ...(model ? [`--model=${model}`] : [])],
      env: { GEMINI_CLI_TRUST_WORKSPACE: "true", ...(baseUrl && { GOOGLE_GEMINI_BASE_URL: baseUrl }) },
    };
  },
  read,
  badSetUp: { 41: "key", 42: "input", 44: "sandbox", 52: "settings" },
  // It exits with the status itself, of which only the low byte arrives.
  statusOf: (code) => [401, 402, 403, 404].find((status) => status % 256 === code),
};
