import { moveTo } from "../cases/status.js";
import type { EventFrom } from "../decision.js";
import { firstFilled, isBlank } from "../fields.js";
import { recordId } from "../ids.js";
import { draftLetter, subjects } from "../letters/decide.js";
import type { CaseFile } from "../payer.js";
import { parseDate, parseTime } from "../time.js";
import type { NurseRecommendation, PhysicianDecision } from "./events.js";

/** A reviewer's request for information pends the case, tells the provider and drafts the pend letter. */
export function pend(
  file: CaseFile,
  request: NurseRecommendation | PhysicianDecision,
  now: string,
): EventFrom<"payer">[] {
  const { case_id, info_deadline } = request;
  // The notes are the reviewer's own; they go out only when nothing else says what is wanted.
  const wanted = firstFilled(request.info_requested, request.clinical_notes);
  const deadline = isBlank(info_deadline) ? "" : `\n\nReply by: ${info_deadline}`;
  const body = `We need more information to finish our review:\n\n${wanted}${deadline}`;
  return [
    ...moveTo(file.case, "pended_action_required"),
    {
      type: "InformationRequested",
      data: {
        case_id,
        due_at: parseTime(parseDate(info_deadline) ?? info_deadline) ?? null,
        message: {
          id: recordId(
            "MSG-PEND",
            case_id,
            file.messages.filter(({ kind }) => kind === "pend_request").length,
          ),
          case_id,
          kind: "pend_request",
          box: "payer",
          subject: subjects.pend,
          body,
          created_at: now,
          action_required: true,
          read_at: null,
        },
      },
    },
    draftLetter(file, "pend", { body, actor: request.reviewer_id }, now),
  ];
}
