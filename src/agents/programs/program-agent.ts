import { delimiter, join } from "node:path";
import { InputError, messageOf } from "../../events/errors.js";
import { type JsonObject, tryParseJson } from "../../events/json.js";
import { writeFolder } from "../../gateway/folder.js";
import { InfrastructureError } from "../../models/model.js";
import { type Agent, type Seat, Stopped } from "../agent.js";
import { Account } from "./account.js";
import { briefing, hasHandbook, PROMPT } from "./briefing.js";
import { CaseFolders } from "./case-folders.js";
import { fitsVariable, pastProxies } from "./environment.js";
import { recordsReads, watchPages } from "./opened-pages.js";
import { howItEnded, runProcess, type Start } from "./process.js";
import type { Program, ProgramOptions } from "./program.js";
import { refuseOpenServers } from "./sandbox/open-servers.js";
import type { Needs } from "./sandbox/reach.js";
import { checkSandbox, confine, sandboxFailed } from "./sandbox/sandbox.js";
import { UNCONFINED } from "./unconfined.js";
import { addShellClient, inFreshWorkDir, mcpSettings, type WorkDir } from "./work-dir.js";

const PROBE_TIMEOUT_MS = 60_000;

type Manner = Required<Pick<ProgramOptions, "prompt" | "tools" | "documents">>;

/** Serves a seat so that files written before a call are logged before it, and what it brings is on disk after it. */
async function serveBeside(folders: CaseFolders, seat: Seat) {
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(work: () => Promise<T>) => {
    const next = last.then(work);
    last = next.catch(() => {});
    return next;
  };
  let reached = false;
  const address = await seat.connect({
    instruction: seat.instruction,
    get tools() {
      reached = true;
      return seat.tools;
    },
    call: (tool, args) =>
      inTurn(async () => {
        reached = true;
        await folders.collect();
        const outcome = await seat.call(tool, args);
        await folders.draw();
        return outcome;
      }),
  });
  return { ...address, reached: () => reached, collect: () => inTurn(() => folders.collect()) };
}

/** Lays out all that a program is given. */
async function furnish(workDir: WorkDir, seat: Seat, { prompt, tools, documents }: Manner) {
  const folders = new CaseFolders(workDir.cases, seat, documents);
  if (hasHandbook(seat)) writeFolder(workDir.handbook, seat.handbook());
  await folders.draw();
  const [fault] = folders.faults;
  if (fault) throw new Error(fault);
  const server = await serveBeside(folders, seat);
  const { url, token } = server;
  const instruction = briefing(seat, prompt, tools);
  const settingsFile = join(workDir.root, "mcp.json");
  const instructionFile = join(workDir.root, "instruction.md");
  writeFolder(workDir.root, [["instruction.md", instruction]]);
  if (tools === "shell") addShellClient(workDir, url, token);
  else writeFolder(workDir.root, [["mcp.json", JSON.stringify(mcpSettings(url, token))]]);
  const env = {
    CASELOG_URL: url,
    CASELOG_TOKEN: token,
    CASELOG_SIDE: seat.side,
    CASELOG_INSTRUCTION: fitsVariable(instruction)
      ? instruction
      : `Your instruction is in ${instructionFile}.`,
    CASELOG_INSTRUCTION_FILE: instructionFile,
    CASELOG_FOLDER: workDir.work,
    CASELOG_MAX_TURNS: String(seat.maxTurns),
    ...(tools === "mcp" && { CASELOG_MCP_CONFIG: settingsFile }),
  };
  return {
    folders,
    server,
    instruction,
    env,
    mcp: tools === "mcp" ? { url, token, settingsFile } : undefined,
  };
}

/** With no `needs`, it runs unconfined. */
async function runAt(workDir: WorkDir, needs: Needs | undefined, start: Omit<Start, "cwd">) {
  const exit = await runProcess({
    ...start,
    ...(needs && confine(start, workDir, needs)),
    cwd: workDir.work,
  });
  if (needs && sandboxFailed(exit)) throw new InfrastructureError(`Its sandbox ${howItEnded(exit)}`);
  return exit;
}

/** Only a preset in its sandbox is known to have nothing but its folder. A user's command may bring an index of its own. */
const hasNoOtherCopy = ({ read }: Program, { prompt }: Manner, needs?: Needs) =>
  process.platform === "linux" &&
  read !== undefined &&
  prompt === PROMPT &&
  needs !== undefined &&
  !needs.allowRead?.length &&
  !needs.allowWrite?.length;

async function workAt(
  workDir: WorkDir,
  seat: Seat,
  program: Program,
  manner: Manner,
  needs?: Needs,
): Promise<void> {
  const { folders, server, instruction, env, mcp } = await furnish(workDir, seat, manner).catch(asOurFault);
  if (hasHandbook(seat) && hasNoOtherCopy(program, manner, needs) && recordsReads(workDir))
    seat.watchHandbook?.(watchPages(workDir, seat.handbook().keys()));
  const launch = program.launch({ workDir, mcp, maxTurns: seat.maxTurns });
  const account = new Account(seat);
  const { read } = program;
  account.told(instruction);
  const exit = await runAt(workDir, needs, {
    command: launch.command,
    env: {
      ...launch.env,
      ...pastProxies(launch.env),
      ...env,
      PATH: [workDir.bin, launch.env.PATH].filter(Boolean).join(delimiter),
    },
    input: instruction,
    signal: AbortSignal.any([seat.signal, account.hopeless]),
    onLine: read && ((line) => read(tryParseJson(line) ?? line, account)),
  }).catch(asOurFault);

  if (!seat.signal.aborted) await server.collect();
  program.conclude(exit, account, workDir);
  if (read && mcp && !server.reached())
    account.fail(new InfrastructureError(`${program.name} never connected to the tools. ${exit.stderr}`));
  const stderr =
    exit.stderr + [...folders.faults, ...account.notes].map((note) => `\ncaselog: ${note}`).join("");
  await account.close({
    type: "ProgramExited",
    data: { side: seat.side, code: exit.code, stdout: exit.stdout, stderr },
  });
  if (account.failure) throw account.failure;
}

function asOurFault(error: unknown): never {
  if (error instanceof Stopped) throw error;
  throw new InfrastructureError(`The program could not be started: ${messageOf(error)}`);
}

/** A program as an agent. Each turn at a seat starts it afresh, in a new folder. */
export function programAgent(program: Program, options: ProgramOptions = {}): Agent {
  const { prompt = PROMPT, tools = "mcp", documents = "markdown" } = options;
  const manner = { prompt, tools, documents };
  const { unconfined = false, allowRead, allowWrite, allowEnv } = options;
  const needs = unconfined ? undefined : { ...program.needs, allowRead, allowWrite };
  const passed = {
    ...(allowRead?.length && { allow_read: allowRead }),
    ...(allowWrite?.length && { allow_write: allowWrite }),
    ...(allowEnv?.length && { allow_env: allowEnv }),
  };
  let found: JsonObject | undefined;
  return {
    name: unconfined ? program.name + UNCONFINED : program.name,
    price: program.price,
    get settings() {
      return { ...program.settings, ...found, ...manner, confined: !unconfined, ...passed };
    },
    withDefaults: (given) =>
      programAgent(program, {
        ...options,
        prompt: options.prompt ?? given.prompt,
        tools: options.tools ?? given.tools,
        documents: options.documents ?? given.documents,
      }),
    async check() {
      if (process.platform === "win32") throw new InputError("Agent programs need a POSIX shell. Use WSL.");
      if (needs) await refuseOpenServers();
      found ??= await inFreshWorkDir(async (workDir) => {
        if (needs) await checkSandbox(workDir, needs);
        return program.check(workDir, (command, env) =>
          runAt(workDir, needs, { command, env, signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }),
        );
      });
    },
    work: (seat) => inFreshWorkDir((workDir) => workAt(workDir, seat, program, manner, needs)),
  };
}
