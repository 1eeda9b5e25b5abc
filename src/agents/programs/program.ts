import type { Json, JsonObject } from "../../events/json.js";
import type { ModelOptions, Price } from "../../models/model.js";
import type { Account } from "./account.js";
import type { ToolMode } from "./briefing.js";
import type { DocumentForm } from "./case-folders.js";
import type { Exit } from "./process.js";
import type { Needs } from "./sandbox/reach.js";
import type { WorkDir } from "./work-dir.js";

export interface ProgramOptions extends ModelOptions {
  /** In place of the lines that open a program's instruction. */
  prompt?: string;
  /** How a program reaches the tools: over MCP (the default), or by `caselog call` in its shell. */
  tools?: ToolMode;
  /** The form in which a program gets its side's documents. By default, Markdown. */
  documents?: DocumentForm;
  /** US dollars for one trial. A program must hold this itself, as it reports its spend only when it ends. */
  maxCost?: number;
  /** Where a program and its key are looked for. By default, this process's environment. */
  environment?: NodeJS.ProcessEnv;
  /** Runs a program with no sandbox, where it can read the answers. Its name and its settings say so. */
  unconfined?: boolean;
  /** Further files and folders that a program may read. Stores, exports and seeds in them stay hidden. */
  allowRead?: string[];
  /** The same, which it may also change. */
  allowWrite?: string[];
  /** The names of further variables that a program is given. */
  allowEnv?: string[];
}

/** Runs a short command as the program would be run. */
export type Probe = (command: string[], env: NodeJS.ProcessEnv) => Promise<Exit>;

export interface Setting {
  workDir: WorkDir;
  /** Undefined when the tools are in the shell. */
  mcp?: { url: string; token: string; settingsFile: string };
  maxTurns: number;
}

/** How to start one kind of program, and how to read it. Its instruction comes on standard input. */
export interface Program {
  readonly name: string;
  readonly settings: JsonObject;
  readonly price?: Price | null;
  /** What the sandbox has to show for it to run. */
  readonly needs: Pick<Needs, "env" | "files">;
  /** Throws `InputError` if it could not start. It gives further settings, such as its version. */
  check(workDir: WorkDir, probe: Probe): Promise<JsonObject>;
  /** Writes its settings files, if it has any. */
  launch(setting: Setting): { command: string[]; env: NodeJS.ProcessEnv };
  /** For a program that prints JSON lines: takes each in turn. */
  read?(event: Json, account: Account): void;
  /** Once it has ended: settles what it used, and whether and how it failed. */
  conclude(exit: Exit, account: Account, workDir: WorkDir): void;
}
