import { createHash, randomUUID } from "node:crypto";
import {
  createReadStream,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../events/errors.js";
import { isObject } from "../events/json.js";

export interface Replacing {
  /** Replaces an earlier result that differs. By default, that is an error. */
  replace?: boolean;
}

export const alreadyThere = (path: string) =>
  new InputError(`${path} exists already, with other contents. Choose another --out, or give --replace.`);

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const stoppers = new WeakSet<object>();

/** Calls `cleanUp` before the process ends. It listens until that is done, as npx passes Ctrl-C on a second time. */
function onExit(cleanUp: () => void): () => void {
  function unhook(): void {
    process.off("exit", cleanUp);
    for (const signal of STOPS) process.off(signal, stop);
  }
  function stop(signal: NodeJS.Signals): void {
    // Another listener decides whether the process ends.
    if (process.listeners(signal).some((listener) => !stoppers.has(listener))) return;
    cleanUp();
    unhook();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  stoppers.add(stop);
  process.on("exit", cleanUp);
  for (const signal of STOPS) process.on(signal, stop);
  return unhook;
}

/** Gives `work` an empty folder inside `parent`, which is removed after it, or on Ctrl-C or SIGTERM. */
export async function staged<T>(
  parent: string,
  path: string,
  work: (staging: string) => Promise<T>,
): Promise<T> {
  const staging = join(parent, `.${randomUUID()}.partial`);
  const remove = () => {
    if (existsSync(staging)) rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  };
  const unhook = onExit(remove);
  try {
    mkdirSync(staging, { recursive: true });
    return await work(staging);
  } catch (error) {
    if (error instanceof Error && "syscall" in error)
      throw new InputError(`Cannot write ${path}: ${error.message}`);
    throw error;
  } finally {
    remove();
    unhook();
  }
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** False if the name is taken. Unlike a rename, a link cannot replace what another process has just put there. */
function placeNew(draft: string, place: string): boolean {
  try {
    linkSync(draft, place);
  } catch (error) {
    if ((isObject(error) && error.code === "EEXIST") || existsSync(place)) return false;
    // Some file systems have no links.
    renameSync(draft, place);
  }
  return true;
}

/** Past any link. */
const placeOf = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));

/** The file that `write` makes appears at the path only once it is whole. */
export async function writeWholeFile(
  path: string,
  write: (draft: string) => Promise<void>,
  { replace }: Replacing = {},
): Promise<void> {
  const place = placeOf(path);
  const there = existsSync(place) ? lstatSync(place) : undefined;
  if (there && !there.isFile())
    throw new InputError(
      `Cannot write ${path}: it is ${there.isDirectory() ? "a folder" : "no regular file"}.`,
    );
  await staged(dirname(place), path, async (staging) => {
    const draft = join(staging, "draft");
    await write(draft);
    if (replace) renameSync(draft, place);
    else if (!placeNew(draft, place) && (await hashOf(draft)) !== (await hashOf(place)))
      throw alreadyThere(path);
  });
}

interface FolderRules extends Replacing {
  /** Whether an entry of the folder is part of an earlier result of this kind. Nothing else is ever replaced. */
  isOwn(name: string): boolean;
}

/** What `write` puts in a folder appears at the path only once all is whole. */
export async function writeWholeFolder<T>(
  path: string,
  write: (draft: string) => Promise<T>,
  { replace, isOwn }: FolderRules,
): Promise<T> {
  const place = placeOf(path);
  function earlier(): string[] {
    if (!existsSync(place)) return [];
    const names = statSync(place).isDirectory() ? readdirSync(place) : undefined;
    if (!names?.every(isOwn))
      throw new InputError(
        `${path} exists, and is not an empty folder or an export of this format. Choose another --out.`,
      );
    if (names.length > 0 && !replace) throw alreadyThere(path);
    return names;
  }
  earlier();
  return staged(dirname(place), path, async (staging) => {
    const draft = join(staging, "draft");
    const result = await write(draft);
    const replaced = earlier();
    if (!existsSync(place)) renameSync(draft, place);
    else {
      // The folder itself stays, as it may be someone's working folder.
      for (const [index, name] of replaced.entries())
        renameSync(join(place, name), join(staging, `${index}`));
      for (const name of readdirSync(draft)) renameSync(join(draft, name), join(place, name));
    }
    return result;
  });
}
