import type { GradedLog, LoggedEvent } from "../../graders/query.js";
import { patientHearings } from "../patient/jury.js";
import { arenaHearings } from "./arena.js";
import { careHearings } from "./care.js";
import type { Hearing } from "./hearing.js";
import { payerHearings } from "./payer.js";
import { followUpHearings, referralHearings } from "./provider.js";

function briefFor({ type, data: key }: LoggedEvent, log: GradedLog): Hearing[] {
  switch (type) {
    case "PayerKeySet":
      return payerHearings(key.case_id, () => key, log);
    case "ReferralKeySet":
      return referralHearings(key, log);
    case "FollowUpKeySet":
      return followUpHearings(key, log);
    case "ArenaKeySet":
      return arenaHearings(log);
    case "CareKeySet":
      return careHearings(key, log);
    case "PatientKeySet":
      return patientHearings(key, log);
    default:
      return [];
  }
}

/** What a jury is asked about one case. A domain brings its own questions with a line above. */
export const hearingsOf = (log: GradedLog): Hearing[] =>
  log.setup.all.flatMap((event) => briefFor(event, log));
