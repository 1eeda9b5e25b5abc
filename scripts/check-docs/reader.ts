import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { DEFAULT_STORE, openStore } from "../../src/events/stores/open.js";
import { notesStream, readNotes } from "../../src/notes/notes.js";
import { ROOT } from "./pages.js";
import { type PageReader, standIns } from "./stand-ins.js";

const { bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const PREAMBLE = readFileSync(new URL("shell.sh", import.meta.url), "utf8");
const LOADER = pathToFileURL(join(ROOT, "node_modules/tsx/dist/loader.mjs")).href;
const SECONDS_FOR_A_BLOCK = 600;

/** Process groups, so that what a block left in the background ends with its page. */
const groups = new Set<number>();
function end(group: number): void {
  if (!groups.delete(group)) return;
  try {
    process.kill(-group, "SIGKILL");
  } catch {
    // It left nothing running.
  }
}
process.on("exit", () => groups.forEach(end));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Follows one page from top to bottom, in an empty folder where caselog is installed. */
export class Reader implements PageReader {
  readonly #cleanUps: (() => unknown)[] = [];
  readonly #replacements = new Map<string, string | undefined>();

  private constructor(
    readonly folder: string,
    readonly port: number,
    readonly modelUrl: string,
  ) {}

  static async start(folder: string, modelUrl: string): Promise<Reader> {
    mkdirSync(join(folder, "node_modules"), { recursive: true });
    symlinkSync(ROOT, join(folder, "node_modules/caselog"));
    cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
    return new Reader(folder, await freePort(), modelUrl);
  }

  readonly after = (cleanUp: () => unknown): void => {
    this.#cleanUps.push(cleanUp);
  };

  async leave(): Promise<void> {
    for (const cleanUp of this.#cleanUps.reverse()) await cleanUp();
  }

  /** A block with the reader's own files and servers in place. It may name no other address. */
  async adapt(code: string): Promise<string> {
    let adapted = code;
    const called = Object.entries(standIns).filter(([text]) => code.includes(text));
    for (const [text, setUp] of called)
      if (!this.#replacements.has(text)) this.#replacements.set(text, await setUp(this));
    // In one pass: a port that has been put in may itself hold one of the texts.
    const texts = called.map(([text]) => text.replace(/[.?]/g, "\\$&"));
    if (texts.length > 0)
      adapted = code.replace(
        new RegExp(texts.join("|"), "g"),
        (text) => this.#replacements.get(text) ?? text,
      );
    const ours = [`//localhost:${this.port}/`, `//127.0.0.1:${this.port}`, ...this.#replacements.values()];
    const stray = adapted
      .match(/\w+:\/\/[^\s"'`]+/g)
      ?.find((url) => !ours.some((own) => own?.includes("//") && url.includes(own)));
    if (stray)
      throw new Error(`Nothing stands in for ${stray}. Add a stand-in, or mark the block as not run.`);
    return adapted;
  }

  readonly shell = (commands: string): Promise<void> => {
    const typed = commands.replace(/(?<= )(URL|TOKEN|TRIAL)(?=\s)/g, '"$$$1"');
    return this.#run("bash", ["-c", `${PREAMBLE}\n${typed}`]);
  };

  program(file: string): Promise<void> {
    return this.#run(process.execPath, file.endsWith(".ts") ? ["--import", LOADER, file] : [file]);
  }

  /** `caselog run` exits 0 whatever befell its agent, so the store has to be asked. */
  async errors(): Promise<string[]> {
    const path = join(this.folder, DEFAULT_STORE);
    if (!existsSync(path)) return [];
    const store = await openStore(path);
    const errors = new Set<string>();
    for (const stream of await store.streams(notesStream(""))) {
      const { finished } = await readNotes(store, stream.slice(notesStream("").length));
      if (finished?.error) errors.add(finished.error);
    }
    await store.close();
    return [...errors];
  }

  async #run(command: string, args: string[]): Promise<void> {
    // Nothing is inherited, so no key or server of the person who runs this can be reached.
    const env = {
      PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
      HOME: this.folder,
      NO_COLOR: "1",
      ANTHROPIC_BASE_URL: new URL(this.modelUrl).origin,
      ANTHROPIC_API_KEY: "a-dummy-key",
      OPENAI_BASE_URL: this.modelUrl,
      OPENAI_API_KEY: "a-dummy-key",
      DOCS_ROOT: ROOT,
      DOCS_BIN: join(ROOT, bin.caselog),
      DOCS_PORT: String(this.port),
    };
    // A file and not a pipe, which a server in the background would hold open.
    const log = join(this.folder, "output.log");
    const output = openSync(log, "a");
    const timeout = SECONDS_FOR_A_BLOCK * 1000;
    const child = spawn(command, args, {
      cwd: this.folder,
      env,
      stdio: ["ignore", output, output],
      detached: true,
      timeout,
    });
    closeSync(output);
    const { pid } = child;
    if (pid) {
      groups.add(pid);
      this.after(() => end(pid));
    }
    const [code, signal] = await once(child, "exit");
    if (code === 0) return;
    const tail = readFileSync(log, "utf8").trimEnd().split("\n").slice(-15).join("\n");
    throw new Error(`It ended with ${code ?? signal}:\n${tail}`);
  }
}
