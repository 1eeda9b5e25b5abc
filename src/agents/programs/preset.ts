import { InputError } from "../../events/errors.js";
import type { Json } from "../../events/json.js";
import { ContextOverflow, InfrastructureError, type Price, type Usage } from "../../models/model.js";
import type { Account } from "./account.js";
import type { Desk } from "./desk.js";
import { onlyFor } from "./environment.js";
import { type Exit, runProcess } from "./process.js";
import type { Program, ProgramOptions, Setting } from "./program.js";

const VERSION_TIMEOUT_MS = 60_000;

export interface Choices extends ProgramOptions {
  /** Undefined: the program's own default. */
  model?: string;
  environment: NodeJS.ProcessEnv;
}

/** A vendor's program that we know how to drive. */
export interface Preset {
  name: string;
  executable: string;
  /** The npm package that has it. */
  package: string;
  /** The names of the variables that it is given. */
  variables: RegExp;
  /** It needs one of these. The first is the one to advise. */
  keys: readonly string[];
  takesEffort: boolean;
  /** It works out its cost, and can stop at a limit on it. */
  metersItself: boolean;
  launch(setting: Setting, choices: Choices): { args: string[]; env: NodeJS.ProcessEnv };
  reader(account: Account, choices: Choices): (event: Json) => void;
}

export const lastWords = ({ stderr, stdout }: Exit) =>
  (stderr.trim() || stdout.trim()).split("\n").slice(-5).join("\n").slice(-1000);

export const howItEnded = (exit: Exit) =>
  `${exit.signal ? `was ended by ${exit.signal}` : `exited with code ${exit.code}`}. ${lastWords(exit)}`.trim();

const OVERFLOW =
  /prompt is too long|context (window|length)|context_length|exceeds the maximum number of tokens/i;
const SET_UP =
  /\b(status|code|error)\W{0,4}40[1-4]\b|API.key.(not.valid|invalid)|(invalid|incorrect).(x-)?api.key|credit balance|insufficient_quota|model.{0,80}(not found|not exist)/i;

/** Whose fault an error from the model's API is. It is never the agent's, unless the agent filled its context. */
export function apiFailure(program: string, message: string, status?: number | null): Error {
  if (OVERFLOW.test(message)) return new ContextOverflow(message);
  if ([401, 402, 403, 404].includes(status ?? 0) || SET_UP.test(message))
    return new InputError(`The API turned ${program} away. Check its key, its model and its URL. ${message}`);
  return new InfrastructureError(`${program} got no answer from its API: ${message}`);
}

export function priced(tokens: Omit<Usage, "cost_usd">, price?: Price | null): Usage {
  const { input_tokens: input, cached_tokens: cached, output_tokens: output } = tokens;
  const perMillion = price && (input - cached) * price.input + cached * price.cached + output * price.output;
  return { ...tokens, cost_usd: typeof perMillion === "number" ? perMillion / 1e6 : null };
}

export function presetProgram(preset: Preset, model: string | undefined, options: ProgramOptions): Program {
  const { name, executable } = preset;
  const { baseUrl, maxCost, price } = options;
  const environment = onlyFor(preset.variables, options.environment ?? process.env);
  const choices = { ...options, model, environment };
  const envAt = ({ home, tmp }: Desk) => ({ ...environment, HOME: home, TMPDIR: tmp, NO_COLOR: "1" });
  return {
    name: model === undefined ? name : `${name}:${model}`,
    price: price ?? (preset.metersItself ? undefined : null),
    settings: {
      program: name,
      model: model ?? null,
      effort: (preset.takesEffort && options.effort) || null,
      // A URL may carry a key in its login or its query.
      base_url: baseUrl && URL.canParse(baseUrl) ? new URL(baseUrl).origin + new URL(baseUrl).pathname : null,
    },
    async check(desk) {
      if (baseUrl !== undefined && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl)))
        throw new InputError(`--base-url must be an HTTP URL, and "${baseUrl}" is not.`);
      if (maxCost !== undefined && !preset.metersItself)
        throw new InputError(
          `${name} reports its tokens only when it ends, so --max-cost could not hold. Use --max-seconds, and --budget for the run.`,
        );
      const exit = await runProcess({
        command: [executable, "--version"],
        cwd: desk.work,
        env: envAt(desk),
        signal: AbortSignal.timeout(VERSION_TIMEOUT_MS),
      });
      if (exit.code === 127)
        throw new InputError(
          `${name} needs \`${executable}\` on PATH. Install it with \`npm install -g ${preset.package}\`.`,
        );
      const version = /\d+\.\d+\S*/.exec(exit.stdout)?.[0];
      if (exit.code !== 0 || !version)
        throw new InputError(`\`${executable} --version\` gave no version. It ${howItEnded(exit)}`);
      if (!preset.keys.some((key) => environment[key]?.trim()))
        throw new InputError(
          `${name} starts with an empty home, where it finds no login. Set ${preset.keys.join(" or ")}.`,
        );
      return { version };
    },
    launch(setting) {
      const { args, env } = preset.launch(setting, choices);
      return { command: [executable, ...args], env: { ...envAt(setting.desk), ...env } };
    },
    reader: (account) => preset.reader(account, choices),
    conclude(exit, account) {
      if (!account.finished) account.fail(new InfrastructureError(`${name} ${howItEnded(exit)}`));
    },
  };
}
