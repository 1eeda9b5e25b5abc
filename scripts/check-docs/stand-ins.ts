// What the manual expects a reader to have: their own files, and servers at the usual addresses.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { execa } from "execa";
import { MockEsdb } from "../../test/support/mock-esdb.js";
import { ROOT } from "./pages.js";

export interface PageReader {
  folder: string;
  /** A free one, for the page's server. */
  port: number;
  modelUrl: string;
  shell: (commands: string) => Promise<unknown>;
  /** Runs when the page is done. */
  after: (cleanUp: () => Promise<unknown>) => void;
}

/** This machine lacks something. That skips the rest of a page, unless nothing may be skipped. */
export class Lacking extends Error {}

const MRN = "S1234567";
const RECORDS = [
  { resourceType: "Patient", id: MRN, identifier: [{ value: MRN }], birthDate: "1960-05-04" },
  {
    resourceType: "Observation",
    id: "1",
    status: "final",
    code: { coding: [{ code: "K" }] },
    subject: { reference: `Patient/${MRN}` },
    effectiveDateTime: "2023-11-12T08:00:00Z",
    valueQuantity: { value: 3.9 },
  },
]
  .map((resource) => `${JSON.stringify(resource)}\n`)
  .join("");

/** By the text in a block that calls for it. Each is set up once for a page, and may give text to put in its place. */
export const standIns: Record<string, (reader: PageReader) => Promise<string | undefined>> = {
  "http://localhost:11434/v1": async ({ modelUrl }) => modelUrl,
  "_KEY=…": async () => "_KEY=a-dummy-key",
  "8100": async ({ port }) => String(port),
  "8080": async ({ port }) => String(port),

  async "esdb://127.0.0.1:2113?tls=false"({ after }) {
    const server = await MockEsdb.start();
    after(() => server.stop());
    return server.url();
  },

  async "postgres://caselog@127.0.0.1/caselog"({ after }) {
    const script = join(ROOT, "scripts/postgres.sh");
    if ((await execa(script, ["find"], { reject: false })).failed)
      throw new Lacking("needs PostgreSQL's server.");
    const [cluster = "", url] = (await execa(script, ["start"], { lines: true })).stdout;
    after(() => execa(script, ["stop", cluster]));
    return url;
  },

  async "path/to/packets"({ shell }) {
    await shell(`caselog run --agent reference --count 3 --name theirs --store theirs.db
      caselog export theirs --format packet --out packets --team Them --contact them@example.org --store theirs.db`);
    return "packets";
  },

  async "export.ndjson.gz"({ folder }) {
    writeFileSync(join(folder, "export.ndjson.gz"), gzipSync(RECORDS));
    return undefined;
  },

  async "test_data_v2.json"({ folder }) {
    const cases = [{ id: "task2_1", instruction: "How old is the patient?", eval_MRN: MRN }];
    writeFileSync(join(folder, "test_data_v2.json"), JSON.stringify(cases));
    mkdirSync(join(folder, "export"));
    writeFileSync(join(folder, "export/records.ndjson"), RECORDS);
    return undefined;
  },

  // The reader has filled in the last column before the notes since the file was written.
  async "agreement labels.csv"({ folder }) {
    const path = join(folder, "labels.csv");
    const [header, ...rows]: string[][] = parse(readFileSync(path), { bom: true });
    writeFileSync(path, stringify([header, ...rows.map((row) => row.with(-2, "4"))]));
    return undefined;
  },
};
