import { z } from "zod";
import type { EventNamed } from "../domain/decision.js";
import { maybeText } from "../domain/fields.js";
import { refuse } from "../domain/refusal.js";
import type { WorldState } from "../domain/state.js";
import type { Side } from "../domain/trial/events.js";
import { type Writer, writeFile } from "../domain/workspace/decide.js";
import { pathOf } from "../projections/artifacts.js";
import { workspaces } from "../projections/workspace.js";
import { offset, page, textPart } from "./paging.js";
import { type Tool, toolsOver } from "./tool.js";

/** Tools beside chi-Bench's 87, through which an agent's own files enter the log. */
export function workspaceTools<S extends Side>(side: S): Tool<WorldState[S]>[] {
  const deskTool = toolsOver<WorldState[S], EventNamed<"FileWritten">>();
  const workspace = (state: WorldState[S]) => workspaces[side](state);
  const path = z.string().describe(`For example CASE-1/${side}/notes.md.`);
  return [
    deskTool({
      name: "workspace.list_files",
      description:
        "List the files in your case folders: documents, letters and messages drawn from the record, and those that you wrote.",
      input: z.object({ case_id: maybeText.describe("Leave out for all cases."), offset }),
      find: (state, { case_id }) =>
        workspace(state).files.filter((file) => !case_id || file.case_id === case_id),
      view: (files, args) =>
        page(
          files.map((file) => ({ path: pathOf(file), title: file.title, owner: file.owner })),
          args.offset,
        ),
    }),
    deskTool({
      name: "workspace.read_file",
      description:
        "Read one file of a case folder. A very long one comes in parts: call again with next_offset.",
      input: z.object({ path, offset }),
      find: (state, args) =>
        workspace(state).files.find((file) => pathOf(file) === args.path) ??
        refuse("not_found", `There is no file ${args.path}. See workspace.list_files.`),
      view: (file, args) => ({ path: pathOf(file), ...textPart(file.text ?? "", args.offset) }),
    }),
    deskTool({
      name: "workspace.write_file",
      description: `Write a working file in a case's ${side} folder, or in its shared folder for the other party to see. It is not evidence, and submits nothing.`,
      input: z.object({ path, content: z.string() }),

      find(state): Writer {
        const { files, cases } = workspace(state);
        const own = files.filter((file) => file.artifact_type === "working_file" && file.owner === side);
        const fixed = files.filter((file) => !own.includes(file)).map(pathOf);
        return { side, cases, fixed, written: own.map(pathOf) };
      },
      decide: writeFile,
      view: (_, args) => ({ path: args.path, size_bytes: Buffer.byteLength(args.content) }),
    }),
  ];
}
