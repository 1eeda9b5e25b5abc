import { spawnSync } from "node:child_process";

/** The groups of a process's descendants. Programs put their shells in groups of their own, and may leave them running. */
export function groupsBelow(pid: number): number[] {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], {
    encoding: "utf8",
  });
  // Where there is no `ps`, none is found.
  const rows = [...(stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+)/g)].map((row) => row.slice(1).map(Number));
  const [family, groups] = [new Set([pid]), new Set<number>()];
  for (const member of family)
    for (const [child, parent, group] of rows)
      if (parent === member && child && group && group > 1) {
        family.add(child);
        groups.add(group);
      }
  return [...groups];
}

export function signalGroups(groups: Iterable<number>, signal: NodeJS.Signals): void {
  for (const group of groups)
    try {
      process.kill(-group, signal);
    } catch {
      // It has ended already.
    }
}
