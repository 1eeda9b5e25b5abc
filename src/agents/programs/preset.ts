import { InputError } from "../../events/errors.js";
import type { Json } from "../../events/json.js";
import { MAX_RESULT_BYTES } from "../../events/limits.js";
import { InfrastructureError } from "../../models/model.js";
import type { Account } from "./account.js";
import { apiFailure } from "./api.js";
import { type Choices, choose, type Vendor } from "./choices.js";
import { howItEnded } from "./process.js";
import type { Program, ProgramOptions, Setting } from "./program.js";
import { findOn } from "./sandbox/paths.js";
import type { WorkDir } from "./work-dir.js";

/** A limit on one result, in characters or in tokens, that the largest stays under with a shell's words around it. */
export const WHOLE_RESULT = 2 * MAX_RESULT_BYTES;

/** A vendor's program that we know how to drive. */
export interface Preset {
  name: string;
  executable: string;
  /** The npm package that has it. */
  package: string;
  vendor: Vendor;
  takesEffort: boolean;
  /** It works out its cost, and can stop at a limit on it. */
  metersItself: boolean;
  launch(setting: Setting, choices: Choices): { args: string[]; env: NodeJS.ProcessEnv };
  read(event: Json, account: Account, choices: Choices): void;
  /** For a program that tells the status of a failed request only by its exit code. */
  statusOf?(code: number | null): number | undefined;
  /** By exit code: the part of the set-up that it found wrong. */
  badSetUp?: Readonly<Record<number, string>>;
}

export function presetProgram(preset: Preset, spec: string | undefined, options: ProgramOptions): Program {
  const { name, executable, vendor } = preset;
  const choices = choose(vendor, spec, options);
  const { model, baseUrl, effort, maxCost, price, environment } = choices;
  const envAt = ({ home, tmp }: WorkDir) => ({ ...environment, HOME: home, TMPDIR: tmp, NO_COLOR: "1" });
  return {
    name: model === undefined ? name : `${name}:${model}`,
    price: price ?? (preset.metersItself ? undefined : null),
    settings: {
      program: name,
      model: model ?? null,
      effort: (preset.takesEffort && effort) || null,
      base_url: baseUrl ?? null,
    },
    needs: { env: environment, files: [findOn(environment.PATH, executable) ?? []].flat() },
    async check(workDir, probe) {
      if (maxCost !== undefined && !preset.metersItself)
        throw new InputError(
          `${name} reports its tokens only when it ends, so --max-cost could not hold. Use --max-seconds, and --budget for the run.`,
        );
      const exit = await probe([executable, "--version"], envAt(workDir));
      if (exit.code === 127)
        throw new InputError(
          `${name} needs \`${executable}\` on PATH. Install it with \`npm install -g ${preset.package}\`.`,
        );
      const version = /\d+\.\d+\S*/.exec(exit.stdout)?.[0];
      if (exit.code !== 0 || !version)
        throw new InputError(`\`${executable} --version\` gave no version. It ${howItEnded(exit)}`);
      if (!vendor.keys.some((key) => environment[key]?.trim()))
        throw new InputError(
          `${name} starts with an empty home, where it finds no login. Set ${vendor.keys.join(" or ")}.`,
        );
      return { version };
    },
    launch(setting) {
      const { args, env } = preset.launch(setting, choices);
      return { command: [executable, ...args], env: { ...envAt(setting.workDir), ...env } };
    },
    read: (event, account) => preset.read(event, account, choices),
    conclude(exit, account) {
      const wrong = preset.badSetUp?.[exit.code ?? 0];
      if (wrong)
        account.fail(
          new InputError(
            `Check the ${wrong} of ${name}. ${account.apiError?.message ?? `It ${howItEnded(exit)}`}`,
          ),
        );
      if (account.apiError) {
        const { message, status = preset.statusOf?.(exit.code) } = account.apiError;
        account.fail(apiFailure(name, message, status));
      }
      if (!account.finished) account.fail(new InfrastructureError(`${name} ${howItEnded(exit)}`));
    },
  };
}
