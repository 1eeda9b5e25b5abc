import { z } from "zod";
import { InputError } from "../../errors.js";
import type { Connection, StoredRecord } from "./connection.js";
import { FORMAT, metadataOf, type Names } from "./layout.js";

const versioned = z.object({ format: z.int() });
const entry = z.object({ stream: z.string() });

/**
 * The list of a store's streams, itself a stream. No append spans two streams, so a name is announced before its
 * first append and confirmed after. Whenever a writer dies, no stream is left out and none is listed that is empty.
 */
export class StreamIndex {
  /** Oldest first, each with whether it is known to exist. */
  readonly #streams = new Map<string, boolean>();
  #next = 0;

  constructor(
    private readonly server: Connection,
    private readonly names: Names,
  ) {}

  async checkFormat(): Promise<void> {
    const last = await this.server.last(this.names.index);
    if (last) this.#checkFormatOf(last);
  }

  async starting(stream: string, firstAppend: () => Promise<void>): Promise<void> {
    await this.#add("Announced", stream);
    await firstAppend();
    // The events are stored, so the append has not failed. Without this, listing only takes one more read.
    await this.#add("Started", stream).catch(() => {});
  }

  async list(prefix: string): Promise<string[]> {
    await this.#catchUp();
    const listed: string[] = [];
    for (const [stream, exists] of [...this.#streams].filter(([name]) => name.startsWith(prefix))) {
      if (!exists && !(await this.server.last(this.names.log(stream)))) continue;
      this.#streams.set(stream, true);
      listed.push(stream);
    }
    return listed;
  }

  async #catchUp(): Promise<void> {
    for (const record of await this.server.read(this.names.index, this.#next)) {
      // Another listing, under way at the same time, has taken it in.
      if (record.revision < this.#next) continue;
      this.#checkFormatOf(record);
      const { stream } = metadataOf(entry, this.names.index, record);
      if (record.type === "Started") this.#streams.set(stream, true);
      else if (!this.#streams.get(stream)) {
        // An earlier announcement came to nothing, and gives the stream no age.
        this.#streams.delete(stream);
        this.#streams.set(stream, false);
      }
      this.#next = record.revision + 1;
    }
  }

  /** At any revision: every writer appends here, and an entry that a retry repeats does no harm. */
  async #add(type: "Announced" | "Started", stream: string): Promise<void> {
    await this.server.append(this.names.index, "any", [{ type, metadata: { format: FORMAT, stream } }]);
  }

  #checkFormatOf(record: StoredRecord): void {
    const { format } = metadataOf(versioned, this.names.index, record);
    if (format > FORMAT)
      throw new InputError(
        `The store ${this.server.shown} has format ${format} and this version reads up to ${FORMAT}; upgrade caselog.`,
      );
  }
}
