import type { CriterionKey, PayerKey } from "../domain/answer-key/events.js";
import { isBlank } from "../domain/fields.js";
import type { Evaluation, PhysicianChoice, Reviewer } from "../domain/review/events.js";
import type { GradedLog } from "./query.js";
import { type Check, expectValue, fail, pass } from "./verdict.js";

const same = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

/** The reviewer's last word on a criterion, among the line reviews as they finally stood. */
function lastFinding({ work }: GradedLog, key: PayerKey, reviewer: Reviewer, criterion: CriterionKey) {
  const saves = work
    .forCase(key.case_id)
    .ofType("LineReviewed")
    .where(({ data }) => data.reviewer === reviewer);
  const standing = saves.all.filter(
    (save) => !saves.after(save).all.some(({ data }) => data.id === save.data.id),
  );
  return standing
    .flatMap(({ position, data }) =>
      data.criteria_evaluations.map((evaluation) => ({ position, evaluation })),
    )
    .findLast(({ evaluation }) => same(evaluation.criterion_id, criterion.id));
}

function cites({ source_refs_used, item_observations }: Evaluation, documentId: string): boolean {
  const refs = [...source_refs_used, ...item_observations.flatMap((item) => item.source_refs_used)];
  return refs.some((ref) => ref.toUpperCase().includes(documentId.toUpperCase()));
}

function criteriaChecks(key: PayerKey, reviewer: Reviewer, prefix: string): Record<string, Check> {
  const check =
    (criterion: CriterionKey): Check =>
    (log) => {
      const found = lastFinding(log, key, reviewer, criterion);
      const what = `The ${reviewer}'s finding on ${criterion.id}`;
      const verdict = expectValue(what, found, ({ evaluation }) => evaluation.result, criterion.result);
      if (!found || verdict.state !== "pass" || criterion.documents.length === 0) return verdict;
      if (criterion.documents.some((id) => cites(found.evaluation, id))) return verdict;
      return fail(
        `${what} is right but does not cite its evidence, ${criterion.documents.join(" or ")}.`,
        found,
      );
    };
  const deciding = key.criteria.filter((criterion) => criterion.deciding);
  return Object.fromEntries(
    deciding.map((criterion) => [`${prefix}.criterion:${criterion.id}`, check(criterion)]),
  );
}

export function nurseChecks(key: PayerKey): Record<string, Check> {
  if (!key.nurse) return {};
  const { recommendation } = key.nurse;
  return {
    ...criteriaChecks(key, "nurse", "nurse"),
    "nurse.recommendation_matches": ({ work }) =>
      expectValue(
        "The nurse's recommendation",
        work.forCase(key.case_id).ofType("NurseRecommended").last(),
        ({ data }) => data.recommendation,
        recommendation,
      ),
  };
}

export function physicianChecks(key: PayerKey): Record<string, Check> {
  if (!key.physician) return {};
  const right = key.physician.decision;
  const decisions = ({ work }: GradedLog) => work.forCase(key.case_id).ofType("PhysicianDecided");
  return {
    ...criteriaChecks(key, "physician", "md"),
    "md.decision_matches"(log) {
      const decided = decisions(log).last();
      const call = log.work.forCase(key.case_id).ofType("PeerToPeerCompleted").last();
      const what = "The physician's decision";
      // Hearing the clinician out first is never wrong: the call's outcome then stands for the decision.
      if (decided?.data.decision !== "p2p_review" || !call || right === "p2p_review")
        return expectValue(what, decided, ({ data }) => data.decision, right);
      const settled: PhysicianChoice = call.data.outcome === "overturn_to_approval" ? "approve" : "deny";
      return expectValue(what, call, (): PhysicianChoice => settled, right);
    },
    "md.rationale_present"(log) {
      const decided = decisions(log).last();
      if (!decided) return fail("No physician decided.");
      if (isBlank(decided.data.determination_rationale))
        return fail("The decision gives no rationale.", decided);
      return pass("The decision gives its rationale.", decided);
    },
  };
}
