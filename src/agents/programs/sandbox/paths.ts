import {
  accessSync,
  closeSync,
  constants,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";

/** What caselog cannot read, a program that runs as the same user cannot either. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const statOf = (path: string) => unlessUnreadable(() => statSync(path, { throwIfNoEntry: false }));
export const isFile = (path: string) => statOf(path)?.isFile() === true;
export const isFolder = (path: string) => statOf(path)?.isDirectory() === true;
export const realPath = (path: string) => unlessUnreadable(() => realpathSync.native(path));
export const textIn = (path: string) =>
  (isFile(path) && unlessUnreadable(() => readFileSync(path, "utf8"))) || "";
export const entriesIn = (folder: string): Dirent[] =>
  unlessUnreadable(() => readdirSync(folder, { withFileTypes: true })) ?? [];
export const pathsIn = (folder: string) => entriesIn(folder).map(({ name }) => join(folder, name));

export const isExecutable = (path: string) =>
  isFile(path) && unlessUnreadable(() => accessSync(path, constants.X_OK) ?? true) === true;

export function headOf(file: string, bytes = 256): Buffer {
  const head = Buffer.alloc(bytes);
  const length = unlessUnreadable(() => {
    const handle = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      return readSync(handle, head);
    } finally {
      closeSync(handle);
    }
  });
  return head.subarray(0, length ?? 0);
}

/** Whether the path is the folder, or below it. */
export const isWithin = (path: string, folder: string) =>
  path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);

/** The path, then each folder above it. */
export const upFrom = (path: string): string[] =>
  path === dirname(path) ? [path] : [path, ...upFrom(dirname(path))];

export const foldersOn = (list = "") => list.split(delimiter).filter((folder) => isAbsolute(folder));

export const findOn = (list: string | undefined, name: string) =>
  foldersOn(list)
    .map((folder) => join(folder, name))
    .find(isExecutable);
