import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../events/errors.js";
import { alreadyThere, type Replacing } from "../../files/output.js";
import { writeFolder } from "../../gateway/folder.js";
import { resolveOne } from "../../notes/listing.js";
import { handbookOf } from "../../runs/kept-handbook.js";
import { handbookPages, loadLibrary } from "../../suites/built-in.js";
import { ownSuiteNamed, type Selecting } from "../options.js";
import { print } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

type Options = Selecting & Replacing & { out: string; trial?: string };

export async function handbook(options: Options): Promise<void> {
  const { trial } = options;
  if (trial === undefined) return write(ownSuiteNamed(options)?.handbook ?? handbookPages(options), options);
  return withStoredTrials(options, async (engine) =>
    write(await handbookOf(engine, await resolveOne(engine, trial)), options),
  );
}

function write(pages: ReadonlyMap<string, string>, options: Options): void {
  if (pages.size === 0) throw new InputError("That suite has no handbook.");
  const top = join(options.out, "SKILL.md");
  const nameIn = (skill = "") => /^name: .*/m.exec(skill)?.[0];
  if (existsSync(top) && nameIn(readFileSync(top, "utf8")) !== nameIn(pages.get("SKILL.md")))
    throw new InputError(`${options.out} holds another skill. Choose another --out.`);
  for (const [page, text] of options.replace ? [] : pages) {
    const path = join(options.out, page);
    if (existsSync(path) && readFileSync(path, "utf8") !== text) throw alreadyThere(path);
  }
  writeFolder(options.out, pages);
  const written = {
    path: resolve(options.out),
    documents: pages.size,
    base_policies:
      (options.trial ?? options.suite) === undefined ? loadLibrary(options.seeds).policies.length : null,
  };
  print(
    options,
    written,
    () =>
      `Wrote ${written.documents} documents${written.base_policies === null ? "" : `, from ${written.base_policies} base policies,`} to ${written.path}. Agents start at SKILL.md.`,
  );
}
