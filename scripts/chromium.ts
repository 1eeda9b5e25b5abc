// The browser in which the viewer is tested and measured. Nothing is downloaded.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function findChromium(): string | undefined {
  const named = process.env.CASELOG_CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`CASELOG_CHROMIUM names ${named}, which does not exist.`);
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return named || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With its background networking off, so that it talks to loopback alone. */
export async function launchChromium(executablePath: string) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
