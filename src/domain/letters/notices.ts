import { lookup } from "../../events/json.js";
import type { CaseStatus } from "../cases/events.js";
import type { Decision } from "../decision.js";
import { fullName } from "../directory/events.js";
import { recordId } from "../ids.js";
import type { CaseFile, PayerState } from "../payer.js";
import { refuse } from "../refusal.js";
import { neverSealed, step } from "../step.js";
import { APPEAL_RIGHTS } from "./decide.js";
import type { NoticeType } from "./events.js";

type Notice = {
  /** The statuses in which the notice is true. Unset: it always is. */
  when?: CaseStatus[];
  says(file: CaseFile): string;
};

const NOTICES: Record<NoticeType, Notice> = {
  approval: {
    when: ["approved", "partially_approved", "appeal_overturned", "external_appeal_overturned"],
    says: ({ case: { status, authorization_number } }) =>
      `It is approved${status === "partially_approved" ? " in part" : ""}, under authorization number ${authorization_number}.`,
  },
  denial: {
    when: [
      "denied",
      "partially_approved",
      "appealed",
      "appeal_upheld",
      "external_appealed",
      "external_appeal_upheld",
    ],
    says: ({ case: { status } }) =>
      `We did not approve ${status === "partially_approved" ? "all of it" : "it"}. ${APPEAL_RIGHTS}`,
  },
  pend: {
    when: ["pended_action_required"],
    says: () => "We have asked your clinician for more information, and will decide when it arrives.",
  },
  appeal_rights: { says: () => APPEAL_RIGHTS },
  appeal_outcome: {
    when: ["appeal_upheld", "appeal_overturned", "external_appeal_upheld", "external_appeal_overturned"],
    says: ({ case: { status } }) =>
      status.endsWith("upheld") ? "On appeal, our decision stands." : "On appeal, the request is approved.",
  },
};

export const notifyMember = step({
  sealed: neverSealed,
  decide: (
    file: CaseFile,
    { notification_type: notice, actor }: { notification_type: NoticeType; actor: string | null },
    now: string,
    state: PayerState,
  ): Decision<"payer"> => {
    const { id: case_id, status, patient_id } = file.case;
    const { when, says } = NOTICES[notice];
    if (when && !when.includes(status))
      return refuse(
        "contradicts_record",
        `The case is ${status}, so a notice of ${notice} would be untrue. Send the one that fits, once the case is decided or pended.`,
        "notice_matches_decision",
      );
    const member = lookup(state.members, patient_id);
    const greeting = `Dear ${member ? fullName(member.patient) : "member"},`;
    const message = {
      id: recordId("MSG-MBR", case_id, file.messages.length),
      case_id,
      kind: "member_notification",
      box: "payer",
      subject: `Prior authorization ${notice.replace("_", " ")}: ${file.service}`,
      body: `${greeting}\n\nThis is about the request for ${file.service}. ${says(file)}`,
      created_at: now,
      action_required: notice === "denial",
      read_at: null,
    } as const;
    return [{ type: "MemberNotified", data: { case_id, notice, actor, message } }];
  },
});
