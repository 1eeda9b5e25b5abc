import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeFolder } from "../../gateway/folder.js";

/** The folders of one start of a program. Only their owner can enter them. */
export interface WorkDir {
  /** Holds the others, and files such as the MCP settings. */
  root: string;
  /** Where the program starts. */
  work: string;
  cases: string;
  handbook: string;
  /** Empty, so that no setting, memory or plug-in of the user's shapes a score. */
  home: string;
  tmp: string;
  bin: string;
}

export async function inFreshWorkDir<T>(use: (workDir: WorkDir) => Promise<T>): Promise<T> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "caselog-trial-")));
  const made = (path: string) => {
    mkdirSync(join(root, path));
    return join(root, path);
  };
  try {
    return await use({
      root,
      work: made("work"),
      cases: made("work/cases"),
      handbook: made("work/handbook"),
      home: made("home"),
      tmp: made("tmp"),
      bin: made("bin"),
    });
  } finally {
    // A container may have left files that are not ours to remove. That is no reason to lose the trial.
    await rm(root, { recursive: true, force: true, maxRetries: 2 }).catch(() => {});
  }
}

export const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

export const mcpSettings = (url: string, token: string) => ({
  mcpServers: { caselog: { type: "http", url, headers: { Authorization: `Bearer ${token}` } } },
});

/** The built file, whether this module runs from `src` or from `dist`. */
const shellClient = () =>
  readFileSync(new URL("../../../dist/agents/programs/shell-client.js", import.meta.url), "utf8");

/** The token is written into the command, since programs hide such variables from their shells. */
export function addShellClient({ bin }: WorkDir, url: string, token: string): void {
  const start = [process.execPath, join(bin, "caselog.mjs")].map(quoted).join(" ");
  writeFolder(bin, [
    ["caselog.mjs", shellClient()],
    ["caselog", `#!/bin/sh\nCASELOG_URL=${quoted(url)} CASELOG_TOKEN=${quoted(token)} exec ${start} "$@"\n`],
  ]);
  chmodSync(join(bin, "caselog"), 0o755);
}
