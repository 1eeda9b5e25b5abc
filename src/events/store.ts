import { InputError } from "./errors.js";

/** An event as a store keeps it. The hash covers the whole body, and the body names its blobs by hash. */
export interface StoredEvent {
  readonly position: number;
  readonly body: string;
  readonly hash: string;
}

/** JSON text by its SHA-256. */
export type Blobs = ReadonlyMap<string, string>;

/** The store could not write. It holds all that it acknowledged, and takes more once there is room. */
export class NoRoomError extends InputError {
  override name = "NoRoomError";
}

/** Append-only storage. A store knows nothing of what events mean, and has no update or delete. */
export interface EventStore {
  /**
   * Stores the blobs, then all of the events or none, durably.
   * Throws `ConflictError` unless the stream holds exactly `expectedLength` events.
   */
  append(stream: string, expectedLength: number, events: readonly StoredEvent[], blobs: Blobs): Promise<void>;
  /** The events from a position on. A stream that was never written is empty. */
  read(stream: string, from?: number): Promise<StoredEvent[]>;
  /** Those of the blobs that exist. */
  readBlobs(hashes: readonly string[]): Promise<Blobs>;
  /** The names that start with the prefix, oldest stream first. */
  streams(prefix: string): Promise<string[]>;
  close(): Promise<void>;
}
