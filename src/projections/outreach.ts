import type { Session } from "../domain/outreach/events.js";

export const transcriptView = ({ session_id, case_id, status, termination_reason, messages }: Session) => ({
  session_id,
  case_id,
  status,
  termination_reason,
  messages,
});
