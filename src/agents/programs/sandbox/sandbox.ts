import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { InputError } from "../../../events/errors.js";
import { lastWords, runProcess, type Start } from "../process.js";
import type { WorkDir } from "../work-dir.js";
import { bubblewrapArguments } from "./bubblewrap.js";
import { findOn, isExecutable, realPath } from "./paths.js";
import { type Needs, reachOf } from "./reach.js";
import { seatbeltProfile } from "./seatbelt.js";

const SEATBELT = "/usr/bin/sandbox-exec";
const CHECK_TIMEOUT_MS = 60_000;
const ANYWAY = "--unconfined runs the program with none, and marks the run and its report.";
const INSTALL =
  "Install bubblewrap: `apt install bubblewrap`, `dnf install bubblewrap` or `conda install -c conda-forge bubblewrap`.";
const PERMIT =
  "It needs user namespaces. Ubuntu 24.04 wants an AppArmor profile for bwrap, and Docker wants `--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`.";

type Command = Pick<Start, "command" | "env">;

function sandboxProgram(): string {
  const onMac = process.platform === "darwin";
  const found = onMac ? [SEATBELT].find(isExecutable) : findOn(process.env.PATH, "bwrap");
  if (found) return found;
  throw new InputError(
    `Agent programs run in a sandbox, and there is none here. ${onMac ? `${SEATBELT} is missing.` : INSTALL} ${ANYWAY}`,
  );
}

/** The command, changed so that it runs in the sandbox. The view is made anew each time, as files come and go. */
export function confine({ command, env }: Command, workDir: WorkDir, needs: Needs): Command {
  const program = sandboxProgram();
  const view = reachOf(needs, dirname(workDir.root));
  const inside = { ...env, TMPDIR: workDir.tmp };
  if (process.platform === "darwin") {
    // Seatbelt cannot put an empty folder in the home's place.
    const homed = { ...inside, HOME: workDir.home, PYTHONUSERBASE: join(homedir(), ".local") };
    return { command: [program, "-p", seatbeltProfile(view, workDir), ...command], env: homed };
  }
  const given =
    env.HOME && env.HOME !== workDir.home && isAbsolute(env.HOME) ? realPath(env.HOME) : undefined;
  const home = given && given !== "/" ? view.follow(env.HOME ?? given) : undefined;
  // Through a shell, so that a missing program gives 127 as it does outside.
  const started = ["/bin/sh", "-c", 'exec "$@"', "caselog", ...command];
  return {
    command: [program, ...bubblewrapArguments(view, workDir, home), ...started],
    env: { ...inside, HOME: home ? env.HOME : workDir.home },
  };
}

/** Throws `InputError` unless a sandbox starts on this machine. */
export async function checkSandbox(workDir: WorkDir, needs: Needs): Promise<void> {
  const exit = await runProcess({
    ...confine({ command: ["/bin/sh", "-c", ":"], env: needs.env }, workDir, needs),
    cwd: workDir.work,
    signal: AbortSignal.timeout(CHECK_TIMEOUT_MS),
  });
  if (exit.code === 0) return;
  const advice = process.platform === "darwin" ? "" : `${PERMIT} `;
  throw new InputError(
    `Agent programs run in a sandbox, and it does not start here: ${lastWords(exit)}\n${advice}${ANYWAY}`,
  );
}

/** Whether it was the sandbox that failed, before the program began. */
export const sandboxFailed = ({ code, stderr }: { code: number | null; stderr: string }) =>
  code !== 0 && /^(bwrap|sandbox-exec): [^\n]*\n?$/.test(stderr);
