import { randomFillSync } from "node:crypto";
import { monotonicFactory } from "ulid";

// The library asks the system for one random byte a character, which would cost more than a whole call.
const pool = Buffer.alloc(4096);
let used = pool.length;

function random(): number {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return pool.readUInt8(used++) / 256;
}

const next = monotonicFactory(random);

/** An id for the store's own use. It never reaches an agent or a digest. */
export function newUlid(): string {
  return next();
}
