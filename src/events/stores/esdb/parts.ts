import { hash as digest } from "node:crypto";
import type { Connection } from "./connection.js";
import { type Names, PART_BYTES } from "./layout.js";

/** Bytes of any length, in a stream named by their SHA-256. They count for nothing until a record names them. */
export class Parts {
  constructor(
    private readonly server: Connection,
    private readonly names: Names,
  ) {}

  async write(bytes: Uint8Array): Promise<string> {
    const hash = digest("sha256", bytes);
    // Whoever else writes this stream writes the same, so a conflict only tells how far it has got.
    for (let next = 0; next * PART_BYTES < bytes.length; ) {
      const data = new Uint8Array(bytes.subarray(next * PART_BYTES, (next + 1) * PART_BYTES));
      ({ next } = await this.server.append(this.names.parts(hash), next, [
        { type: "Part", metadata: {}, data },
      ]));
    }
    return hash;
  }

  /** Undefined if any part is missing or changed. */
  async read(hash: string): Promise<Buffer | undefined> {
    const bytes = Buffer.concat((await this.server.read(this.names.parts(hash))).map(({ data }) => data));
    return digest("sha256", bytes) === hash ? bytes : undefined;
  }
}
