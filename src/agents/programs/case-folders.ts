import { lstatSync } from "node:fs";
import { messageOf } from "../../events/errors.js";
import { type FoundFile, filesIn, writeFolder } from "../../gateway/folder.js";
import type { Seat } from "../agent.js";

export type DocumentForm = "markdown" | "pdf";

/** A side's case folders on disk, kept in step with the log in both directions. */
export class CaseFolders {
  /** Why files did not enter the log, or did not reach the disk. */
  readonly faults = new Set<string>();
  /** By path on disk: the text that the log had when the two last agreed. */
  readonly #drawn = new Map<string, string>();
  /** The files that have been dealt with as they stand. */
  readonly #seen = new Map<string, string>();
  /** The program's own changes that the log does not have. They are never overwritten. */
  readonly #unlogged = new Set<string>();

  constructor(
    private readonly path: string,
    private readonly seat: Seat,
    private readonly form: DocumentForm,
  ) {}

  /** Writes whatever is new in the log. */
  async draw(): Promise<void> {
    const asPdf = this.form === "pdf" ? this.seat.files("records") : undefined;
    const written = new Set<string>();
    for (const [logged, text] of this.seat.files()) {
      const path = asPdf?.has(logged) ? logged.replace(/\.md$/, ".pdf") : logged;
      if (this.#drawn.get(path) === text || this.#unlogged.has(path)) continue;
      const content = path === logged ? text : await (await import("./pdf.js")).pdfOf(text);
      this.#unlessBroken(() => {
        writeFolder(this.path, [[path, content]]);
        this.#drawn.set(path, text);
        written.add(path);
      });
    }
    if (written.size === 0) return;
    for (const { path, stamp } of this.#files()) if (written.has(path)) this.#seen.set(path, stamp);
  }

  /** Logs new and changed files as the agent's own writes, which the workspace may refuse. */
  async collect(): Promise<void> {
    for (const { path, stamp, read } of this.#files()) {
      if (this.#seen.get(path) === stamp) continue;
      this.#seen.set(path, stamp);
      const found = read();
      const fault = "fault" in found ? `It ${found.fault}.` : await this.#log(path, found.text);
      if (fault === undefined) this.#unlogged.delete(path);
      else {
        this.#unlogged.add(path);
        this.faults.add(`${path} was not logged. ${fault}`);
      }
    }
  }

  async #log(path: string, content: string): Promise<string | undefined> {
    if (this.#drawn.get(path) === content) return undefined;
    const outcome = await this.seat.call("workspace.write_file", { path, content });
    if (!outcome.ok) return outcome.refusal.message;
    this.#drawn.set(path, content);
    return undefined;
  }

  #files(): FoundFile[] {
    return this.#unlessBroken(() => [...filesIn(this.path)]) ?? [];
  }

  /** The program may have removed its folder, or put a link in its place. Its calls go on all the same. */
  #unlessBroken<T>(work: () => T): T | undefined {
    try {
      if (!lstatSync(this.path).isDirectory()) throw new Error(`${this.path} is no longer a folder.`);
      return work();
    } catch (error) {
      this.faults.add(messageOf(error));
      return undefined;
    }
  }
}
