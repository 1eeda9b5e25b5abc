import { lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { InputError, messageOf } from "../../events/errors.js";
import { tryParseJson } from "../../events/json.js";
import { describeIssues } from "../../events/schemas.js";
import { wholeText } from "../../files/text.js";
import { InfrastructureError } from "../../models/model.js";
import type { Account } from "./account.js";
import { priced } from "./api.js";
import { forCommand, passedOn, withoutOurs } from "./environment.js";
import { howItEnded, lastWords } from "./process.js";
import type { Program, ProgramOptions } from "./program.js";
import { findOn, isFile } from "./sandbox/paths.js";
import { quoted, type WorkDir } from "./work-dir.js";

/** As in sysexits.h, and as a shell says that it could not run a command. */
const TRY_AGAIN = 75;
const BAD_SET_UP = [78, 126, 127];
const MISSING =
  /no such file|ENOENT|read-only file|EROFS|not permitted|KeyError|cannot find (module|package)|no module named/i;
const CONFINED =
  "It runs in a sandbox: --allow-read, --allow-write and --allow-env pass it a further file, folder or variable.";

/** A word of a shell line, with the redirection of output that it is the target of. */
const WORD = /(>\s*)?((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])+)/gs;
/** A word in which the shell would expand nothing. */
const LITERAL = /^(?:([\p{L}\p{N}_./@+-]+)|'([^']+)'|"([^"$`\\]+)")$/u;
const literal = (word: string) => LITERAL.exec(word)?.slice(1).find(Boolean);

/** The command runs in a fresh folder, so `python agent.py` must come to name the file that the user meant. */
function anchored(line: string) {
  const files: string[] = [];
  const script = line.replace(WORD, (whole, redirected: string | undefined, word: string) => {
    const path = literal(word);
    if (redirected || !path || !/[./]/.test(path) || !isFile(path)) return whole;
    files.push(resolve(path));
    return quoted(resolve(path));
  });
  return { script, files };
}

const firstWord = (script: string) => literal(/^\s*('[^']*'|[^\s;&|<>]*)/.exec(script)?.[1] ?? "");

const count = z.int().min(0);
const reported = z.object({
  input_tokens: count,
  cached_tokens: count.default(0),
  output_tokens: count,
  cost_usd: z.number().min(0).nullish(),
  model: z.string().optional(),
});
const usageFile = ({ root }: WorkDir) => join(root, "usage.jsonl");

function readUsage(workDir: WorkDir, account: Account, { price }: ProgramOptions): void {
  // A link could lead out of the sandbox.
  if (!lstatSync(usageFile(workDir), { throwIfNoEntry: false })?.isFile()) return;
  let lines: string[];
  try {
    lines = wholeText(usageFile(workDir)).split("\n");
  } catch (error) {
    account.notes.push(`$CASELOG_USAGE was not read, so the cost is unknown: ${messageOf(error)}.`);
    return;
  }
  const parsed = z
    .array(reported)
    .safeParse(lines.filter((line) => line.trim() !== "").map((line) => tryParseJson(line.trim())));
  if (!parsed.success) {
    account.notes.push(
      `$CASELOG_USAGE was not read, so the cost is unknown. ${describeIssues(parsed.error)[0]}`,
    );
    return;
  }
  for (const { model = "cmd", cost_usd, ...tokens } of parsed.data)
    account.used(model, typeof cost_usd === "number" ? { ...tokens, cost_usd } : priced(tokens, price));
}

/** The user's own shell line. No text of a task's or an agent's is ever put into it. */
export function commandProgram(line: string, options: ProgramOptions): Program {
  const { script, files } = anchored(line);
  const { environment = process.env, unconfined, allowEnv } = options;
  const env = {
    ...(unconfined ? withoutOurs(environment) : forCommand(line, environment)),
    ...passedOn(allowEnv, environment),
  };
  const first = firstWord(script);
  const onPath = first && first !== "caselog" && !first.includes("/") && findOn(env.PATH, first);
  return {
    name: `cmd:${line}`,
    price: options.price ?? null,
    settings: { program: "cmd", command: line },
    needs: { env, files: onPath ? [onPath, ...files] : files },
    async check(_desk, probe) {
      if (options.maxCost !== undefined)
        throw new InputError(
          "A command reports its tokens only when it ends, so --max-cost could not hold. Use --max-seconds, and --budget for the run.",
        );
      const shell = (...args: string[]) => probe(["/bin/sh", ...args], env);
      const parsed = await shell("-n", "-c", script);
      if (parsed.code !== 0) throw new InputError(`The shell cannot read "${line}": ${lastWords(parsed)}`);
      if (first && first !== "caselog" && (await shell("-c", 'command -v -- "$0"', first)).code !== 0)
        throw new InputError(`There is no program ${first}, on PATH or as a file that can be run.`);
      return {};
    },
    launch: ({ workDir }) => ({
      command: ["/bin/sh", "-c", script],
      env: { ...env, CASELOG_USAGE: usageFile(workDir) },
    }),
    conclude(exit, account, workDir) {
      readUsage(workDir, account, options);
      const hint = !unconfined && MISSING.test(lastWords(exit)) ? `\n${CONFINED}` : "";
      const ended = `The command ${howItEnded(exit)}${hint}`;
      if (exit.code === TRY_AGAIN) account.fail(new InfrastructureError(ended));
      else if (BAD_SET_UP.includes(exit.code ?? 0)) account.fail(new InputError(ended));
      else if (exit.code !== 0) account.fail(new Error(ended));
    },
  };
}
