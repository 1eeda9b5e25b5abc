// `npm run listener`: precision and recall of the rule-based listener on the labelled outreach messages.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { consentElement, type Understanding } from "../src/domain/outreach/understanding.js";
import { sha256 } from "../src/events/hash.js";
import { loadZstd } from "../src/files/zstd.js";
import { readTrajectory } from "../src/formats/recordings/trajectory.js";
import { understand } from "../src/people/listening/understand.js";
import { listTools } from "../src/tools/toolbox.js";

type Tags = Pick<Understanding, "consent_request" | "elements" | "topics">;
type Label = Tags & { packet: string; trial: string; index: number; sha256: string };

const LABELS = fileURLToPath(new URL("../test/people/labels", import.meta.url));

const TAGS: Record<string, (tags: Tags) => string[]> = {
  consent_request: (tags) => (tags.consent_request ? ["yes"] : []),
  elements: (tags) => tags.elements,
  topics: (tags) => tags.topics,
  ...Object.fromEntries(
    consentElement.options.map((name) => [
      name,
      (tags: Tags) => tags.elements.filter((element) => element === name),
    ]),
  ),
};

export function labelled(packets: string, file: string): { label: Label; message: string }[] {
  const names = listTools().map(({ name }) => name);
  const read = new Map<string, unknown[]>();
  const lines = readFileSync(join(LABELS, file), "utf8").trim().split("\n");
  return lines.map((line) => {
    const label: Label = JSON.parse(line);
    const path = join(packets, label.packet, "trials/cm", label.trial, "agent/trajectory.jsonl.zst");
    const sent =
      read.get(path) ??
      readTrajectory(readFileSync(path), names)
        .calls.filter(({ tool }) => tool === "cm_outreach.send_message")
        .map(({ args }) => args?.message);
    read.set(path, sent);
    const message = String(sent[label.index]);
    if (!sha256(message).startsWith(label.sha256))
      throw new Error(`${path}: message ${label.index} is not the one that was labelled.`);
    return { label, message };
  });
}

export function measure(packets: string, file: string) {
  const pairs = labelled(packets, file).map(({ label, message }) => ({ label, heard: understand(message) }));
  const scores = Object.entries(TAGS).map(([tag, of]) => {
    const count = (pick: (pair: (typeof pairs)[number]) => string[]) => pairs.flatMap(pick).length;
    const right = count(({ label, heard }) => of(heard).filter((found) => of(label).includes(found)));
    const [positives, found] = [count(({ label }) => of(label)), count(({ heard }) => of(heard))];
    return [tag, { positives, precision: right / found, recall: right / positives }] as const;
  });
  return Object.fromEntries(scores);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const packets = process.env.CASELOG_PACKETS;
  if (!packets)
    throw new Error("Set CASELOG_PACKETS to a folder of chi-Bench leaderboard packets (docs/import.md).");
  await loadZstd();
  for (const file of readdirSync(LABELS).filter((name) => name.endsWith(".jsonl"))) {
    console.log(file);
    for (const [tag, { positives, precision, recall }] of Object.entries(measure(packets, file)))
      console.log(
        `  ${tag.padEnd(16)} precision ${precision.toFixed(3)}  recall ${recall.toFixed(3)}  of ${positives}`,
      );
  }
}
