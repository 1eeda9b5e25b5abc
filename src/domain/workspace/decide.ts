import type { EventNamed } from "../decision.js";
import { type Refusal, refuse } from "../refusal.js";
import { type Sealed, sealed, step } from "../step.js";
import type { Side } from "../trial/events.js";

/** What the workspace needs to know of a side. */
export type Writer = {
  side: Side;
  /** Its cases, each with whether the other side has it too. */
  cases: ReadonlyMap<string, boolean>;
  /** The paths of the files that are drawn from records, and of those that another side wrote. */
  fixed: readonly string[];
  written: readonly string[];
};

const SEGMENT = /^[\p{L}\p{N}_][\p{L}\p{N}_ .,()+-]{0,119}$/u;
const MAX_DEPTH = 8;
/** Shared folders that are drawn from records. A side cannot know every name that the other has in them. */
const RECORD_FOLDER = /^(intake|letters|messages|peer_to_peer|resubmission-\d+)$/;

export const writeFile = step({
  check: badPath,
  sealed: whenOnRecord,
  decide: (
    { side, fixed, written }: Writer,
    { path, content }: { path: string; content: string },
    now: string,
  ): EventNamed<"FileWritten">[] | Refusal => {
    const [case_id = "", scope, ...rest] = path.split("/");

    const clash = [...fixed, ...written].find(
      (other) => other.startsWith(`${path}/`) || path.startsWith(`${other}/`),
    );
    if (clash)
      return refuse("contradicts_record", `A name cannot be both a file and a folder: see ${clash}.`);
    return [
      {
        type: "FileWritten",
        data: {
          case_id,
          author: side,
          shared: scope === "shared",
          path: rest.join("/"),
          content,
          written_at: now,
        },
      },
    ];
  },
});

function badPath({ side, cases }: Writer, { path }: { path: string }): Refusal | undefined {
  const [case_id = "", scope, ...rest] = path.split("/");
  const form = `Write it as <case id>/${side}/<name>, with letters, digits, spaces and _ . , ( ) + - in each part.`;
  if (rest.length === 0 || rest.length > MAX_DEPTH || !rest.every((part) => SEGMENT.test(part)))
    return refuse("invalid_arguments", `"${path}" is not a path in the workspace. ${form}`);
  if (!cases.has(case_id)) return refuse("contradicts_record", `There is no case ${case_id}. ${form}`);
  const shared = scope === "shared";
  if (shared ? !cases.get(case_id) : scope !== side)
    return refuse(
      "not_applicable",
      `You cannot write to ${case_id}/${scope}. A case has a shared folder once it is submitted. ${form}`,
    );
  return undefined;
}

function whenOnRecord({ fixed }: Writer, { path }: { path: string }): Sealed | undefined {
  const [case_id, scope, folder = ""] = path.split("/");
  if (fixed.includes(path)) return sealed(`${path} is not yours to change. Choose another name.`);
  if (scope === "shared" && RECORD_FOLDER.test(folder))
    return sealed(`${case_id}/shared/${folder} is kept for the record. Choose another folder.`);
  return undefined;
}
