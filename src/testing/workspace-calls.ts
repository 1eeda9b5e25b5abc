import fc from "fast-check";
import type { Side } from "../domain/trial/events.js";
import { anyText, oneOf, type Plausible } from "./calls.js";

/** A side's own files, and those of the others. */
export function workspaceWork(side: Side, caseId: string): Plausible {
  const path = fc
    .tuple(
      oneOf(side, side, "shared", "shared", "provider", "payer", "cm"),
      oneOf("notes.md", "notes.md", "notes.md/a", "../a"),
    )
    .map(([scope, name]) => `${caseId}/${scope}/${name}`);
  return {
    "workspace.read_file": fc.record({ path }),
    "workspace.write_file": fc.record({ path, content: anyText("To do.") }),
  };
}
