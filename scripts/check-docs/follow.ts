import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { execa } from "execa";
import { parse } from "yaml";
import { messageOf } from "../../src/events/errors.js";
import { type Block, type Page, ROOT } from "./pages.js";
import type { Reader } from "./reader.js";
import { Lacking } from "./stand-ins.js";
import { treatmentOf } from "./treatment.js";

export interface Outcome {
  place: string;
  status: "ran" | "checked" | "not run" | "FAILED";
  detail?: string;
  /** A TypeScript file that the block became, for the compiler. */
  typed?: string;
}

async function checkSyntax({ language, code }: Block): Promise<void> {
  if (language === "sh") await execa("bash", ["-n"], { input: code });
  if (language === "ts" || language === "js") await transform(code, { loader: language });
  if (language === "json") JSON.parse(code);
  if (language === "yaml") parse(code);
}

const squeezed = (text: string) => text.replace(/\s+/g, "");

/** A line of `// …` stands for whatever was left out. */
export function checkExcerpt(code: string, source: string): void {
  let rest = squeezed(readFileSync(join(ROOT, source), "utf8"));
  for (const part of code.slice(code.indexOf("\n")).split(/^\s*(?:\/\/|#) …$/m)) {
    const at = rest.indexOf(squeezed(part));
    if (at < 0) throw new Error(`${source} no longer has this:\n${part.trim()}`);
    rest = rest.slice(at + squeezed(part).length);
  }
}

async function treat(block: Block, reader: Reader): Promise<Omit<Outcome, "place">> {
  const treatment = treatmentOf(block);
  const save = async (name: string) => {
    const path = join(reader.folder, name);
    writeFileSync(path, await reader.adapt(block.code));
    return { path, typed: name.endsWith(".ts") ? path : undefined };
  };
  switch (treatment.kind) {
    case "skip":
      await checkSyntax(block);
      return { status: "not run", detail: treatment.reason };
    case "data":
      await checkSyntax(block);
      return { status: "checked" };
    case "excerpt":
      checkExcerpt(block.code, treatment.source);
      return { status: "checked" };
    case "file":
      await checkSyntax(block);
      return { status: "checked", typed: (await save(treatment.name)).typed };
    case "program": {
      const { path, typed } = await save(`line-${block.place.split(":")[1]}.${block.language}`);
      await reader.program(path);
      return { status: "ran", typed };
    }
    case "shell":
      await reader.shell(await reader.adapt(block.code));
      return { status: "ran" };
  }
}

/** A page's blocks in order. Each may depend on those above it, and on no other page. */
export async function follow(page: Page, reader: Reader): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  try {
    for (const block of page.blocks) {
      const outcome = await treat(block, reader).catch(
        (error) =>
          ({
            status: error instanceof Lacking && !process.env.CASELOG_REQUIRE_DATA ? "not run" : "FAILED",
            detail: messageOf(error),
          }) as const,
      );
      outcomes.push({ place: block.place, ...outcome });
    }
    for (const error of await reader.errors())
      outcomes.push({ place: page.path, status: "FAILED", detail: `A trial ended in an error: ${error}` });
    return outcomes;
  } finally {
    await reader.leave();
  }
}
