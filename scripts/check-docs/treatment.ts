import type { Block } from "./pages.js";

/** What is done with a block. docs/ci.md tells writers how to choose. */
export type Treatment =
  | { kind: "skip"; reason: string }
  | { kind: "excerpt"; source: string }
  | { kind: "file"; name: string }
  | { kind: "shell" | "program" | "data" };

const PROJECT_SCRIPT = /^(\w+=\S+ +)*npm (start|test|run)\b/;
const OUTSIDE_PROGRAM = /\bdocker |agent[ =]["']?(claude-code|codex|gemini-cli)/;

export function treatmentOf({ language, code }: Block): Treatment {
  const reason = /^(?:#|\/\/) Not run in CI: (.+)/m.exec(code)?.[1];
  if (reason) return { kind: "skip", reason };
  const named = /^(?:#|\/\/) ([\w./-]+\.\w+)(?:,.*)?\n/.exec(code)?.[1];
  if (named) return named.includes("/") ? { kind: "excerpt", source: named } : { kind: "file", name: named };
  if (["", "text", "json", "yaml"].includes(language)) return { kind: "data" };
  if (["ts", "js"].includes(language)) return { kind: "program" };
  if (language !== "sh")
    throw new Error(`A block of ${language} cannot be run. Say why: "Not run in CI: REASON".`);
  if (OUTSIDE_PROGRAM.test(code))
    throw new Error('It would start Docker or a real agent program. Mark it "Not run in CI: REASON".');
  const commands = code.split("\n").filter((line) => /^\s*[^#\s]/.test(line));
  return commands.every((line) => PROJECT_SCRIPT.test(line))
    ? { kind: "skip", reason: "only the project's npm scripts, whose names are checked." }
    : { kind: "shell" };
}
