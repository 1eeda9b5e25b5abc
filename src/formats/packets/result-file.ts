import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Ending } from "../../agents/agent.js";
import { InputError, messageOf } from "../../events/errors.js";
import { MAX_NESTING } from "../../events/limits.js";
import { anyJsonObject, describeIssues } from "../../events/schemas.js";
import { parseJson, textNestsDeeperThan } from "../../files/json.js";
import { wholeText } from "../../files/text.js";
import { fileIn } from "./file-in.js";
import { origin, PACKET_FORMAT } from "./own/format.js";

export function readJson<T>(folder: string, file: string, schema: z.ZodType<T>): T {
  try {
    const text = wholeText(fileIn(folder, file), { lenient: true });
    if (textNestsDeeperThan(text, MAX_NESTING)) throw new Error(`it nests more than ${MAX_NESTING} deep`);
    const parsed = schema.safeParse(
      parseJson(text, (below, cause) => new Error(`line ${below + 1} is not JSON (${cause})`)),
    );
    if (parsed.success) return parsed.data;
    throw new Error(describeIssues(parsed.error).join("; "));
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
}

const SCORECARD = "verifier/scorecard.json";
export const readScorecardIn = (folder: string) =>
  existsSync(join(folder, SCORECARD)) ? readJson(folder, SCORECARD, anyJsonObject) : undefined;

const number = z.number().nullish();
const span = z.object({ started_at: z.string().nullish(), finished_at: z.string().nullish() });
const knownFormat = z.looseObject({
  format: z.number().max(PACKET_FORMAT, "A newer caselog wrote it. Upgrade caselog"),
});

/** The parts of Harbor's result.json that we read. */
const resultFile = span.extend({
  task_name: z.string(),
  agent_info: z.object({ name: z.string(), model_info: z.object({ name: z.string() }).nullish() }).nullish(),
  agent_result: z
    .object({ n_input_tokens: number, n_cache_tokens: number, n_output_tokens: number, cost_usd: number })
    .nullish(),
  verifier_result: z.object({ rewards: z.object({ reward: number }).nullish() }).nullish(),
  exception_info: z.object({ exception_type: z.string().nullish() }).nullish(),
  agent_execution: span.nullish(),
  caselog: knownFormat
    .transform((value): unknown => value)
    .pipe(origin)
    .optional(),
});

/** Harbor's names for the endings that are the agent's own doing. Any other exception is the infrastructure's. */
export const EXCEPTIONS = new Map<Ending, string>([
  ["time_limit", "AgentTimeoutError"],
  ["agent_error", "NonZeroAgentExitCodeError"],
  ["context_overflow", "ContextLengthExceededError"],
  ["refusal", "AgentRefusalError"],
  ["malformed_call", "MalformedCallError"],
  // Harbor has no names for these two.
  ["turn_limit", "turn_limit"],
  ["spend_limit", "spend_limit"],
]);

function secondsIn({ started_at, finished_at }: z.output<typeof span>): number | null {
  const seconds = (Date.parse(finished_at ?? "") - Date.parse(started_at ?? "")) / 1000;
  return seconds >= 0 ? seconds : null;
}

function effortIn(result: z.output<typeof resultFile>) {
  const { n_input_tokens, n_cache_tokens, n_output_tokens, cost_usd = null } = result.agent_result ?? {};
  const exception = result.exception_info;
  const own = [...EXCEPTIONS].find(([, name]) => name === exception?.exception_type)?.[0];
  const ending: Ending = exception ? (own ?? "infrastructure_error") : "done";
  const counted = typeof n_input_tokens === "number" && typeof n_output_tokens === "number";
  return {
    ending,
    seconds: secondsIn(result.agent_execution ?? result),
    cost_usd,
    usage: counted
      ? {
          input_tokens: n_input_tokens,
          cached_tokens: n_cache_tokens ?? 0,
          output_tokens: n_output_tokens,
          cost_usd,
        }
      : null,
  };
}

export type ResultFile = ReturnType<typeof readResultFile>;

export function readResultFile(folder: string) {
  const result = readJson(folder, "result.json", resultFile);
  const { task_name, agent_info, caselog } = result;
  return {
    task: caselog?.label.task ?? task_name.slice(task_name.lastIndexOf("/") + 1),
    agent:
      caselog?.label.agent ??
      [agent_info?.name ?? "unknown", agent_info?.model_info?.name].filter(Boolean).join(":"),
    reward: result.verifier_result?.rewards?.reward ?? null,
    effort: effortIn(result),
    /** Set when caselog made the trial. */
    origin: caselog,
  };
}
