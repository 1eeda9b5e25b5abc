import { type Evolvers, inCase } from "../evolvers.js";
import type { ProviderState } from "../provider.js";
import { intakeIdOf } from "./handoff.js";

export const evolveSubmission: Evolvers<ProviderState, "provider"> = {
  ProviderDetermined: inCase((file, determination) => {
    file.determinations.push(determination);
    file.case.outcome_reason = determination.reason || null;
  }),
  PacketSubmitted: inCase((file, submission) => {
    file.submissions.push(submission);
    file.order = submission.order;
    file.case.submission_channel = submission.channel;
    file.case.payer_intake_case_id = intakeIdOf(submission.case_id);
  }),
};
