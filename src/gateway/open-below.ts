import { closeSync, constants, openSync, realpathSync } from "node:fs";
import { join } from "node:path";

const { O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;
/** macOS's flag for a path with no link in any part. */
const O_NOFOLLOW_ANY = 0x2000_0000;

/**
 * Opens a file through no link below the folder. Looking first is not enough: a confined program could then put a link
 * in a folder's place, and have caselog read or write outside the sandbox for it.
 */
export function openBelow(folder: string, path: string, flags: number): number {
  if (process.platform === "darwin")
    return openSync(join(realpathSync(folder), path), flags | O_NOFOLLOW_ANY | O_NONBLOCK);
  if (process.platform !== "linux") return openSync(join(folder, path), flags | O_NOFOLLOW | O_NONBLOCK);
  const parts = path.split("/");
  return parts.reduce(
    (parent, part, index) => {
      const wanted = index === parts.length - 1 ? flags : O_RDONLY | O_DIRECTORY;
      try {
        // Node has no `openat`.
        return openSync(`/proc/self/fd/${parent}/${part}`, wanted | O_NOFOLLOW | O_NONBLOCK);
      } finally {
        closeSync(parent);
      }
    },
    openSync(folder, O_RDONLY | O_DIRECTORY),
  );
}
