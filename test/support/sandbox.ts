import { spawnSync } from "node:child_process";

const tried = ["--unshare-user-try", "--unshare-pid", "--ro-bind", "/", "/", "--proc", "/proc", "true"];

/** Whether this machine can confine a program. CI must be able to. */
export const hasSandbox = spawnSync("bwrap", tried).status === 0;
const hasPython = spawnSync("python3", ["-c", "import venv"]).status === 0;
if (process.env.CASELOG_REQUIRE_DATA && !(hasSandbox && hasPython))
  throw new Error("bubblewrap and python3 must work: this run may skip nothing.");

export const needsSandbox = (context) =>
  context.skip(!hasSandbox, "install bubblewrap, and let it make namespaces (docs/programs.md)");
export const needsPython = (context) => context.skip(!hasPython, "install python3");
