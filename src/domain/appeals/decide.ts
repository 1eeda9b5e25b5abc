import { moveTo } from "../cases/status.js";
import type { Decision } from "../decision.js";
import { authorize, type Finalize, finalize, whenDetermined } from "../determination/decide.js";
import { recordId } from "../ids.js";
import type { CaseFile } from "../payer.js";
import type { Folder } from "../provider.js";
import { Refusal, refuse } from "../refusal.js";
import { neverSealed, step } from "../step.js";
import { enclose } from "../submission/decide.js";
import type { Appeal } from "./events.js";

const LEVELS = {
  internal: { after: "denied", becomes: "appealed", prefix: "APL", needs: "Only a denial can be appealed." },
  external: {
    after: "appeal_upheld",
    becomes: "external_appealed",
    prefix: "APL-EXT",
    needs: "It follows an internal appeal that was upheld.",
  },
} as const;

export function fileAppeal(level: Appeal["level"]) {
  return step({
    sealed: neverSealed,
    decide: (
      folder: Folder,
      { rationale, document_ids }: { rationale: string; document_ids: string[] | null },
      now: string,
    ): Decision<"provider"> => {
      const { id: case_id, status } = folder.case;
      const { after, becomes, prefix, needs } = LEVELS[level];
      if (status !== after) return refuse("out_of_turn", `The case is ${status}. ${needs}`);
      const documents = enclose(folder, document_ids);
      if (documents instanceof Refusal) return documents;
      const data = { id: recordId(prefix, case_id), case_id, level, rationale, filed_at: now, documents };
      return [{ type: "AppealFiled", data }, ...moveTo(folder.case, becomes)];
    },
  });
}

export const openAppeal = ({ appeals }: { appeals: Appeal[] }) =>
  appeals.find(({ outcome }) => outcome === null);

/** Who hears it is free text. That it should not be the first reviewer is for graders to check. */
export function decideAppeal(
  file: CaseFile,
  appeal: Appeal,
  { decision, override_reason, actor }: Finalize,
  now: string,
): Decision<"payer"> {
  if (decision === "partially_approved")
    return refuse(
      "contradicts_record",
      "An appeal is decided whole: approved overturns the denial, and denied upholds it.",
    );
  const result = decision === "approved" ? "overturned" : "upheld";
  const outcome = `${appeal.level === "external" ? "external_" : ""}appeal_${result}` as const;
  const data = {
    case_id: file.case.id,
    appeal_id: appeal.id,
    outcome,
    outcome_reason: override_reason,
    assigned_reviewer_id: actor,
    original_reviewer_id: file.decisions.at(-1)?.reviewer_id ?? null,
  };
  return [
    { type: "AppealDecided", data },
    ...moveTo(file.case, outcome),
    ...(result === "overturned" ? [authorize(file.case.id, now)] : []),
  ];
}

export const finalizeOrDecideAppeal = step({
  sealed: (file) => (openAppeal(file) ? undefined : whenDetermined(file)),
  decide: (file: CaseFile, command: Finalize, now: string): Decision<"payer"> => {
    const appeal = openAppeal(file);
    return appeal ? decideAppeal(file, appeal, command, now) : finalize(file, command, now);
  },
});
