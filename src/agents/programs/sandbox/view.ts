import { lstatSync, readlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { isWithin, realPath, upFrom } from "./paths.js";

/** The sandbox has its own, or none. */
const KERNEL = ["/proc", "/sys", "/dev"];

const outermost = (paths: ReadonlySet<string>) =>
  [...paths].filter((path) => !upFrom(dirname(path)).some((above) => above !== path && paths.has(above)));

/** The part of the file system that a program sees. Every path is where it is outside, with its links resolved. */
export class View {
  readonly #shown = new Set<string>();
  readonly #hidden = new Set<string>();
  readonly #links = new Map<string, string>();
  readonly writable = new Set<string>();
  /** Folders of which only the code is shown. */
  readonly projects = new Set<string>();
  /** The JavaScript and TypeScript files that were met on the way, any of which may be a suite's. */
  readonly modules = new Set<string>();

  /** The real path, if there is one. The links on the way to it will be there in the sandbox too. */
  follow(path: string): string | undefined {
    const real = realPath(path);
    if (!real || KERNEL.some((folder) => isWithin(path, folder) || isWithin(real, folder))) return undefined;
    if (real === path) return real;
    const parent = this.follow(dirname(path));
    if (!parent) return undefined;
    const last = join(parent, basename(path));
    if (lstatSync(last).isSymbolicLink()) {
      const target = readlinkSync(last);
      this.#links.set(last, target);
      this.follow(isAbsolute(target) ? target : `${parent}/${target}`);
    }
    return real;
  }

  show(...paths: string[]): void {
    for (const path of paths) {
      const real = this.follow(path);
      if (real) this.#shown.add(real);
    }
  }

  /** What is hidden stays so, whatever is shown in it or around it. */
  hide(...paths: string[]): void {
    for (const real of paths.map(realPath)) if (real) this.#hidden.add(real);
  }

  hides = (real: string) => upFrom(real).some((path) => this.#hidden.has(path));
  covers = (real: string) => upFrom(real).some((path) => this.#shown.has(path));

  get shown(): string[] {
    return outermost(this.#shown).filter((path) => !this.hides(path));
  }

  /** Those that lie in a folder that is shown. */
  get hidden(): string[] {
    return outermost(this.#hidden).filter((path) => path !== "/" && this.covers(dirname(path)));
  }

  /** Those that no shown folder brings with it. */
  get links(): [path: string, target: string][] {
    return [...this.#links].filter(([path]) => !this.covers(path) && !this.hides(path));
  }
}
