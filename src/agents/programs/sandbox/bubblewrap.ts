import type { WorkDir } from "../work-dir.js";
import { isFolder, isWithin, upFrom } from "./paths.js";
import type { View } from "./view.js";

/**
 * The arguments of `bwrap`. Its first process stays in caselog's process group for the program, and takes every other
 * with it when that group is killed. `--die-with-parent` would leave them no time to tidy up.
 */
export function bubblewrapArguments(view: View, workDir: WorkDir, home: string | undefined): string[] {
  const scratch = ["/tmp", "/var/tmp", ...(home ? [home] : [])].filter((path) => !view.covers(path));
  // Read-only, so that a write beside the code fails aloud. It would otherwise be lost with the sandbox.
  const projects = [...view.projects]
    .filter((path) => !view.covers(path) && !view.hides(path))
    .filter(
      (path) =>
        !upFrom(path)
          .slice(1)
          .some((above) => view.projects.has(above)),
    )
    .filter((path) => !scratch.some((folder) => isWithin(folder, path)));
  const { hidden } = view;
  const hiddenFolders = hidden.filter(isFolder);
  return [
    ...["--unshare-user-try", "--unshare-pid", "--unshare-ipc", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...[...new Set([...scratch, ...projects])].sort().flatMap((path) => ["--tmpfs", path]),
    ...view.links.flatMap(([path, target]) => ["--symlink", target, path]),
    ...view.shown.flatMap((path) => ["--ro-bind-try", path, path]),
    ...[...view.writable].flatMap((path) => ["--bind", path, path]),
    ...hidden.flatMap((path) =>
      hiddenFolders.includes(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
    ),
    // Each is a mount of its own, so that the program cannot put a link in its place for caselog to follow.
    ...[workDir.root, workDir.work, workDir.cases].flatMap((path) => ["--bind", path, path]),
    ...[...hiddenFolders, ...projects, "/"].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", workDir.work, "--"],
  ];
}
