import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A folder in which a process can be left short of room. */
export interface Disk {
  kind: string;
  folder: string;
  /** Leaves a process so many more bytes for the store `store.db`. */
  squeeze(pid: number, bytes: number): void;
  free(pid?: number): void;
  remove(): void;
}

/** A small file system of its own, which is filled up. Mounting one takes root. */
export function tmpfs(parent: string): Disk | undefined {
  const [folder, filler] = [join(parent, "tmpfs"), join(parent, "tmpfs", "filler")];
  mkdirSync(folder);
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=32m", "tmpfs", folder]).status !== 0) return undefined;
  return {
    kind: "a 32 MiB tmpfs",
    folder,
    squeeze(_, bytes) {
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(folder);
      writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - bytes)));
    },
    free: () => rmSync(filler),
    remove: () => void execFileSync("umount", ["--lazy", folder]),
  };
}

/** A limit on the size of the process's files, which fails its writes as a quota would. It takes Linux's `prlimit`. */
export function sizeLimited(parent: string): Disk | undefined {
  if (spawnSync("prlimit", ["--version"]).status !== 0) return undefined;
  const folder = join(parent, "limited");
  mkdirSync(folder);
  const limit = (pid: number, bytes: number | string) =>
    void execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
  const logSize = () => statSync(join(folder, "store.db-wal"), { throwIfNoEntry: false })?.size ?? 0;
  return {
    kind: "a file-size limit",
    folder,
    squeeze: (pid, bytes) => limit(pid, logSize() + bytes),
    free: (pid) => pid && limit(pid, "unlimited"),
    remove() {},
  };
}
