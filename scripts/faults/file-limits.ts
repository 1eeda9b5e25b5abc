import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipBomb, zstdBomb } from "./bombs.js";
import { start } from "./command.js";

const MIB = 2 ** 20;
const HEADER = '{"caselog":1,"run":null,"trials":[]}\n';
const PATIENT = '{"resourceType":"Patient","id":"p"}\n';
const STEP = '{"source":"user","message":"Work the case."}\n';

/** Makes the file at a path. */
type Maker = (path: string) => void;
const holding =
  (content: () => string | Buffer): Maker =>
  (path) =>
    writeFileSync(path, content());
/** It takes no room on the disk. */
const ofSize =
  (mib: number): Maker =>
  (path) => {
    writeFileSync(path, "");
    truncateSync(path, mib * MIB);
  };
const linkToOutside: Maker = (path) => {
  const outside = join(path.slice(0, path.lastIndexOf("pa_um")), "outside.json");
  writeFileSync(outside, STEP);
  symlinkSync(outside, path);
};

/** So many thousands of valid records, of about 1 KB each. */
function records(thousands: number): Buffer {
  const note = "Seen today. ".repeat(80);
  const member = (_: unknown, nth: number) =>
    gzipSync(
      Array.from(
        { length: 1000 },
        (_, n) =>
          `{"resourceType":"Observation","id":"o${nth}-${n}","status":"final","code":{"text":"x"},"valueString":"${note}${Math.random()}"}\n`,
      ).join(""),
      { level: 1 },
    );
  return Buffer.concat(Array.from({ length: thousands }, member));
}

const TRIAL = "pa_um/trial";
const inTrial = (file: string) => ({ file: `${TRIAL}/${file}`, command: `import ${TRIAL}` });

/** Where each kind of file is put, and the command that reads it. */
export const kinds = {
  Export: { file: "run.jsonl", command: "import run.jsonl" },
  "FHIR data": { file: "records.ndjson", command: "serve --port 0 --fhir records.ndjson" },
  Trajectory: inTrial("agent/trajectory.jsonl.zst"),
  "Trial's result": inTrial("result.json"),
  Scorecard: inTrial("verifier/scorecard.json"),
  "Seed file": { file: "seeds/facts/mine.yaml", command: "seeds check seeds" },
};

export interface FileLimit {
  kind: keyof typeof kinds;
  name: string;
  make: Maker;
  refusal: RegExp;
  /** Too slow for `npm test`, or meant for a capped heap. */
  slow: boolean;
}

const quick = (kind: FileLimit["kind"], name: string, make: Maker, refusal: RegExp): FileLimit => ({
  ...{ kind, name, make, refusal },
  slow: false,
});
const slow = (...given: Parameters<typeof quick>): FileLimit => ({ ...quick(...given), slow: true });

const PAST_512 = /larger than 512 MiB once decompressed/;
const BOMB = /more than 512 MiB, as a decompression bomb does/;
const TOO_MANY = /over 8 million values/;
const LONG_LINE = /line 2 is longer than 256 MiB/;
const hidden = { hidden: true };

// biome-ignore format: a table
export const fileLimits: FileLimit[] = [
  slow("Export", "gzip of 600 MiB", holding(() => gzipBomb(HEADER, "x", 600)), BOMB),
  quick("Export", "zstd of 600 MiB", holding(() => zstdBomb(HEADER, "x", 600)), BOMB),
  slow("Export", "zstd of 50 GiB, size hidden", holding(() => zstdBomb(HEADER, "x", 51_200, hidden)), /decompression bomb/),
  slow("Export", "gzip, one line of 500 MiB", holding(() => gzipBomb(HEADER, "x", 500)), LONG_LINE),
  slow("Export", "gzip, 500 MiB of blank lines", holding(() => gzipBomb(HEADER, "\n", 500)), /not whole/),
  slow("Export", "gzip, 30 million objects", holding(() => gzipBomb(`${HEADER}[`, "{},", 90)), TOO_MANY),
  slow("Export", "2 GiB of zeros", ofSize(2048), /line 1 is longer than 256 MiB/),
  quick("Export", "nesting of 100,000", holding(() => HEADER + JSON.stringify({ blob: "b", body: "[".repeat(1e5) })), /line 2: this nests more/),

  quick("Trajectory", "zstd of 600 MiB", holding(() => zstdBomb(STEP, "x", 600)), PAST_512),
  slow("Trajectory", "zstd of 600 MiB, size hidden", holding(() => zstdBomb(STEP, "x", 600, hidden)), PAST_512),
  quick("Trajectory", "zstd with a 1 GiB window", holding(() => zstdBomb(STEP, "x", 1, { windowLog: 30 })), /so large a window/),
  slow("Trajectory", "zstd, one line of 500 MiB", holding(() => zstdBomb(STEP, "x", 500)), LONG_LINE),
  slow("Trajectory", "zstd, 100 MiB of brackets", holding(() => zstdBomb(STEP, "[", 100)), TOO_MANY),
  quick("Trajectory", "gzip of 600 MiB", holding(() => gzipBomb(STEP, "x", 600)), /it is gzip/),
  quick("Trajectory", "3 GiB", ofSize(3072), /larger than 512 MiB/),
  quick("Trajectory", "a link out of the folder", linkToOutside, /link leads out of its folder/),
  quick("Trial's result", "400 MiB", ofSize(400), /result.json: it is larger than 32 MiB/),
  quick("Trial's result", "a link out of the folder", linkToOutside, /link leads out of its folder/),
  quick("Scorecard", "a link out of the folder", linkToOutside, /link leads out of its folder/),
  quick("Scorecard", "nesting of 100,000", holding(() => `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`), /nests more than 64/),

  quick("FHIR data", "4 GiB and 1 MiB", ofSize(4097), /larger than 4 GiB/),
  slow("FHIR data", "gzip of 5 GiB of blank lines", holding(() => gzipBomb(PATIENT, "\n", 5120)), /decompression bomb/),
  slow("FHIR data", "gzip of 5 GiB of records", holding(() => Buffer.concat(Array(5000).fill(records(1)))), /larger than 4 GiB once decompressed/),
  quick("FHIR data", "zstd of 5 GiB", holding(() => zstdBomb(PATIENT, "\n", 5120)), BOMB),
  slow("FHIR data", "zstd of 2 GiB, size hidden", holding(() => zstdBomb(PATIENT, "\n", 2048, hidden)), BOMB),
  slow("FHIR data", "gzip, one line of 500 MiB", holding(() => gzipBomb(PATIENT, "x", 500)), LONG_LINE),
  slow("FHIR data", "gzip, one string of 500 MiB", holding(() => gzipBomb('{\n"a":"', "x", 500)), /larger than 256 MiB/),
  slow("FHIR data", "gzip, 30 million objects", holding(() => gzipBomb(`${PATIENT}[`, "{},", 90)), TOO_MANY),
  quick("FHIR data", "gzip, nesting of 10 million", holding(() => gzipBomb("[\n", "[", 10)), /nests more than 64/),

  quick("Seed file", "400 MiB", ofSize(400), /larger than 1 MiB/),
];

/** A new folder with the file in it, beside a sound trial's other files. */
export function folderFor(parent: string, { kind, make }: FileLimit): string {
  const folder = mkdtempSync(join(parent, "file-"));
  const put = (file: string, maker: Maker) => {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    maker(path);
  };
  put(
    kinds["Trial's result"].file,
    holding(() => '{"task_name":"case_payer"}'),
  );
  put(
    kinds.Trajectory.file,
    holding(() => STEP),
  );
  put(kinds[kind].file, make);
  return folder;
}

/** Gives the file to its command, which must refuse it as bad input. */
export async function passFileLimit(parent: string, limit: FileLimit) {
  const folder = folderFor(parent, limit);
  const command = start(folder, [...kinds[limit.kind].command.split(" "), "--store", "memory"]);
  // A server that has taken the file would never end.
  command.child.stdout.once("data", () => command.child.kill("SIGTERM"));
  const ended = await command.ended;
  rmSync(folder, { recursive: true });
  assert.match(ended.stderr, limit.refusal, ended.stderr.trim().slice(0, 300) || "It was taken.");
  assert.equal(ended.code, 2);
  return ended;
}
