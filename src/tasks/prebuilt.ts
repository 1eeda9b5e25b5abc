import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";

/** In dist alone, so that code run from its source never meets what an older build made. */
const FOLDER = new URL("../prebuilt/", import.meta.url);

/** Something that nearly every command would make of the built-in seeds, and that the build makes once. */
export class Prebuilt<T> {
  readonly #file: URL;

  /** `sources` changes whenever what it is made from does. */
  constructor(
    name: string,
    private readonly sources: () => string,
  ) {
    this.#file = new URL(`${name}.bin`, FOLDER);
  }

  write(made: T): void {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(this.#file, serialize(new Map([[this.sources(), made]])));
  }

  /** Undefined if there is none, its sources have changed, or this Node cannot read what the build's wrote. */
  read(): T | undefined {
    try {
      const kept: Map<string, T> = deserialize(readFileSync(this.#file));
      return kept.get(this.sources());
    } catch {
      return undefined;
    }
  }
}
