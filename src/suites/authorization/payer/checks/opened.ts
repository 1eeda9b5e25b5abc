import type { PayerKey } from "../../../../domain/answer-key/events.js";
import { anyShown, calledAny, openedFirst, readPage, sawText, wasShown } from "../../../../graders/shown.js";
import { type Check, notApplicable } from "../../../../graders/verdict.js";
import { pageOf } from "../../read-up.js";
import { recordOf } from "./record.js";

const SHOW_CLAIMS = [
  "payer_intake_hub.get_intake_case",
  "review.get_nurse_review_data",
  "review.get_md_review_data",
];

/** That what settles the case was opened before the case was settled. A gold card needs no review. */
export function openedChecks(key: PayerKey): Record<string, Check> {
  if (key.triage?.disposition === "auto_approval") return {};
  return {
    "outcome.record_opened"(log) {
      const events = log.work.forCase(key.case_id);
      const decided =
        events.ofType("PhysicianDecided", "PeerToPeerCompleted", "AppealDecided").last() ??
        events.ofType("NurseRecommended").last();
      if (!decided) return notApplicable("No reviewer decided.");
      const { documents, member } = recordOf(log, key);
      if (!key.covered) {
        const ends = member?.coverage.termination_date;
        return openedFirst(decided, {
          "the member's coverage": ends ? sawText(log, ends, decided) : undefined,
        });
      }
      const shown = (id: string) =>
        documents.some((one) => one.id === id)
          ? wasShown(log, id, decided)
          : calledAny(log, SHOW_CLAIMS, decided);
      const evidence = key.criteria
        .filter(({ deciding, sources }) => deciding && sources.length > 0)
        .map(({ id, sources }) => [`the evidence on ${id}`, anyShown(sources.map(shown))]);
      const clinical = documents.filter(({ kind }) => kind === "document");
      return openedFirst(decided, {
        "the policy": readPage(log, pageOf(key.policy), decided),
        ...(clinical.length > 0 && { "the documents": anyShown(clinical.map(({ id }) => shown(id))) }),
        ...Object.fromEntries(evidence),
      });
    },
  };
}
