import { type ChildProcess, fork } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Reply, Request } from "./worker.js";

/** Far longer than any test file takes on a busy machine. */
const HUNG_MS = 180_000;

/** One worker. It answers a crash or a hang as a failure, and is then gone. */
export class TestProcess {
  readonly #child: ChildProcess;

  constructor(tree: string, mutants: number) {
    const scratch = join(tree, "scratch");
    mkdirSync(scratch, { recursive: true });
    this.#child = fork(join(tree, "scripts/mutation/worker.js"), [String(mutants), scratch], {
      cwd: tree,
      // Without the public data's paths, so that the score is the same for everyone.
      env: { PATH: process.env.PATH },
      execArgv: ["--max-old-space-size=3072", "--single-threaded-gc"],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
  }

  get alive(): boolean {
    return this.#child.connected && !this.#child.killed;
  }

  run(request: Request): Promise<Reply> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.stop(), HUNG_MS);
      const answer = (reply: Reply) => {
        clearTimeout(timer);
        this.#child.off("message", answer).off("exit", died);
        resolve(reply);
      };
      const died = () =>
        answer({
          failure: "The process crashed or hung.",
          hit: true,
          setup: { seconds: 0, reached: [] },
          tests: [],
        });
      this.#child.on("message", answer).on("exit", died);
      this.#child.send(request, (error) => error && died());
    });
  }

  stop(): void {
    this.#child.kill("SIGKILL");
  }
}
