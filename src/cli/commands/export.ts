import { existsSync, realpathSync } from "node:fs";
import { resolve as absolute, basename, join } from "node:path";
import { howToSettle } from "../../analysis/words.js";
import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import { writeWholeFolder } from "../../files/output.js";
import { exportArchive } from "../../formats/archive/export.js";
import type { PacketOptions } from "../../formats/packets/own/export.js";
import { resolve } from "../../notes/listing.js";
import type { Common } from "../options.js";
import { plural, print, progress } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

type Flags = Common &
  PacketOptions & { format: "jsonl" | "packet" | "harbor" | "chat"; handbook?: string; revealSeed?: boolean };

const FOR_PACKETS = ["team", "contact", "id", "notes", "attempt", "revealSeed", "withholdSeed"] as const;

function fileFor(flags: Flags): string {
  if (flags.out === "-") throw new InputError("An export is written to a file. Give --out its path.");
  const path = absolute(flags.out);
  if ([path, flags.store].every(existsSync) && realpathSync(path) === realpathSync(flags.store))
    throw new InputError(`${flags.out} is the store itself. Choose another --out.`);
  return path;
}

async function jsonl(engine: Engine, reference: string, flags: Flags): Promise<void> {
  const path = fileFor(flags);
  const { run, trials } = await resolve(engine, reference);
  await exportArchive(engine, { run: run?.name, trials }, path, flags);
  print(flags, [path], () => `Wrote ${plural(trials.length, "trial")} to ${path}`);
}

async function packet(engine: Engine, reference: string, flags: Flags): Promise<void> {
  const { exportPacket } = await import("../../formats/packets/own/export.js");
  const { path, trials, warnings } = await exportPacket(engine, reference, {
    ...flags,
    withholdSeed: flags.revealSeed ? false : flags.withholdSeed,
  });
  for (const warning of warnings) progress(warning);
  print(flags, [path], () => `Wrote ${plural(trials, "trial")} to ${path}`);
}

async function harbor(engine: Engine, reference: string, flags: Flags): Promise<void> {
  const { exportHarbor } = await import("../../formats/harbor/export.js");
  const { trials } = await resolve(engine, reference);
  const drafts = await writeWholeFolder(flags.out, (draft) => exportHarbor(engine, trials, draft, flags), {
    replace: flags.replace,
    isOwn: (name) => existsSync(join(flags.out, name, "task.toml")),
  });
  const paths = drafts.map((draft) => absolute(flags.out, basename(draft)));
  print(flags, paths, () => `Wrote ${plural(paths.length, "task")} to ${absolute(flags.out)}`);
}

async function chat(engine: Engine, reference: string, flags: Flags): Promise<void> {
  const { exportChat } = await import("../../training/chat-records.js");
  const path = fileFor(flags);
  const { lines, left_out, unjudged } = await exportChat(
    engine,
    (await resolve(engine, reference)).trials,
    path,
    flags,
  );
  if (left_out > 0)
    progress(
      `Left out ${plural(left_out, "trial")} that made no call, or was abandoned or met an infrastructure error.`,
    );
  if (unjudged > 0)
    progress(`Left out ${plural(unjudged, "trial")} with unjudged checks. ${howToSettle(reference)}`);
  print(flags, [path], () => `Wrote ${plural(lines, "conversation")} to ${path}`);
}

const writers = { jsonl, packet, harbor, chat };

export function exportTrials(reference: string, flags: Flags): Promise<void> {
  const stray = FOR_PACKETS.find((flag) => flags[flag] !== undefined);
  if (stray && flags.format !== "packet")
    throw new InputError(`--${stray.replace("Seed", "-seed")} is only for --format packet.`);
  if (flags.handbook !== undefined && flags.format !== "harbor")
    throw new InputError("--handbook is only for --format harbor.");
  return withStoredTrials(flags, (engine) => writers[flags.format](engine, reference, flags));
}
