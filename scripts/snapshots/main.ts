// `npm run snapshots`: rewrites test/compatibility/surface.
//   --check     writes nothing, and fails if a snapshot is out of date
//   --format-1  also makes the store and the export afresh. Never once a release has written that format
import { readFileSync, writeFileSync } from "node:fs";
import { Command } from "commander";
import { makeFormat1 } from "./format-1.js";
import { library } from "./library.js";
import { SURFACE, surface, textOf } from "./surface.js";

const options = new Command("npm run snapshots --").option("--check").option("--format-1").parse().opts();

for (const [name, lines] of Object.entries({ ...surface, "library.txt": library })) {
  const file = new URL(name, SURFACE);
  const now = textOf(await lines());
  if (!options.check) writeFileSync(file, now);
  else if (now !== readFileSync(file, "utf8")) {
    console.error(`The public surface differs from ${name}. Run \`npm run snapshots\`, and read the diff.`);
    process.exitCode = 1;
  }
}
if (options.format1 && !options.check) await makeFormat1();
