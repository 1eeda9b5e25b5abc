import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { zstdBomb } from "../../scripts/faults/bombs.js";
import { MAX_FHIR_FILE_BYTES } from "../../src/events/limits.js";
import { streamText } from "../../src/files/stream.js";
import { scratch } from "../support/cli.js";

test("zstd of over 1 GiB is read in pieces", async () => {
  // A skippable frame, so that the file does not grow as much as a bomb does.
  const padding = Buffer.alloc(8 * 2 ** 20);
  padding.writeUInt32LE(0x184d2a50);
  padding.writeUInt32LE(padding.length - 8, 4);
  const path = join(scratch(), "records.zst");
  writeFileSync(path, Buffer.concat([zstdBomb("{}", "\n", 1100), padding]));
  let [length, longest] = [0, 0];
  for await (const piece of streamText(path, {
    plain: MAX_FHIR_FILE_BYTES,
    decompressed: MAX_FHIR_FILE_BYTES,
  })) {
    length += piece.length;
    longest = Math.max(longest, piece.length);
  }
  expect(length).toBe(2 + 1100 * 2 ** 20);
  expect(longest).toBeLessThanOrEqual(2 ** 17);
});
