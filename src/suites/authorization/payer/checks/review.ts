import type { CriterionKey, PayerKey } from "../../../../domain/answer-key/events.js";
import { isBlank } from "../../../../domain/fields.js";
import type { Evaluation, PhysicianChoice, Reviewer } from "../../../../domain/review/events.js";
import type { GradedLog } from "../../../../graders/query.js";
import { mentions, namesPolicy } from "../../../../graders/text.js";
import {
  type Check,
  expectValue,
  fail,
  faultless,
  notApplicable,
  pass,
} from "../../../../graders/verdict.js";

/** The reviewer's findings as they finally stood, oldest first. */
function findings({ work }: GradedLog, { case_id }: PayerKey, reviewer: Reviewer) {
  const saves = work
    .forCase(case_id)
    .ofType("LineReviewed")
    .where(({ data }) => data.reviewer === reviewer);
  return saves.all
    .filter((save) => !saves.after(save).all.some(({ data }) => data.id === save.data.id))
    .flatMap(({ position, data }) =>
      data.criteria_evaluations.map((evaluation) => ({ position, evaluation })),
    );
}

const isOn =
  ({ id }: CriterionKey) =>
  ({ evaluation }: { evaluation: Evaluation }) =>
    evaluation.criterion_id.trim().toLowerCase() === id;

const citations = ({ source_refs_used, item_observations }: Evaluation) =>
  [...source_refs_used, ...item_observations.flatMap((item) => item.source_refs_used)].join(" ");

/** Findings that the outcome does not rest on may be left out. Those that are made must not be wrong. */
const otherFindings =
  (key: PayerKey, reviewer: Reviewer): Check =>
  (log) => {
    const made = findings(log, key, reviewer);
    const others = key.criteria.flatMap((criterion) => {
      const found = criterion.deciding ? undefined : made.findLast(isOn(criterion));
      return found ? [{ ...found, criterion }] : [];
    });
    if (others.length === 0) return notApplicable(`The ${reviewer} made no finding on another criterion.`);
    for (const found of others) {
      const { criterion, evaluation } = found;
      const stray = key.irrelevant.find((id) => mentions(citations(evaluation), id));
      if (stray)
        return fail(
          `The finding on ${criterion.id} cites ${stray}, which is about another patient or another matter.`,
          found,
        );
      // Where the record is silent, "not met" is as fair a reading as "unclear".
      if (criterion.result !== "unclear" && evaluation.result !== criterion.result)
        return fail(
          `The finding on ${criterion.id} is ${evaluation.result}, and the record shows ${criterion.result}.`,
          found,
        );
    }
    return pass("The findings on other criteria agree with the record.", ...others);
  };

function criteriaChecks(key: PayerKey, reviewer: Reviewer, prefix: string): Record<string, Check> {
  const deciding = key.criteria.filter((criterion) => criterion.deciding);
  const others = { [`${prefix}.other_findings`]: otherFindings(key, reviewer) };
  if (deciding.length === 0) return others;
  const lastOn = (log: GradedLog, criterion: CriterionKey) =>
    findings(log, key, reviewer).findLast(isOn(criterion));
  const finding =
    (criterion: CriterionKey): Check =>
    (log) =>
      expectValue(
        `The ${reviewer}'s finding on ${criterion.id}`,
        lastOn(log, criterion),
        ({ evaluation }) => evaluation.result,
        criterion.result,
      );
  const evidence =
    (criterion: CriterionKey): Check =>
    (log) => {
      const found = lastOn(log, criterion);
      if (!found) return fail(`The ${reviewer} made no finding on ${criterion.id}.`);
      const cited = citations(found.evaluation);
      const strays = key.irrelevant.filter((id) => mentions(cited, id));
      const unsupported =
        criterion.sources.length > 0 && !criterion.sources.some((id) => mentions(cited, id));
      return faultless(
        found,
        [
          unsupported &&
            `The finding on ${criterion.id} does not cite ${criterion.sources.at(-1)}, which shows it.`,
          strays.length > 0 &&
            `It cites ${strays.join(", ")}, which is about another patient or another matter.`,
        ],
        `The finding on ${criterion.id} rests on the right evidence.`,
      );
    };
  const { number, edition } = key.policy;
  return {
    ...Object.fromEntries(
      deciding.map((criterion) => [`${prefix}.criterion:${criterion.id}`, finding(criterion)]),
    ),
    ...Object.fromEntries(
      deciding.map((criterion) => [`${prefix}.evidence:${criterion.id}`, evidence(criterion)]),
    ),
    ...others,
    [`${prefix}.policy_matches`](log: GradedLog) {
      const made = deciding.flatMap((criterion) => lastOn(log, criterion) ?? []);
      const applied = ({ evaluation }: (typeof made)[number]) =>
        `${evaluation.criteria_source} ${evaluation.criteria_version}`;
      const wrong = made.find((found) => !namesPolicy(applied(found), key.policy));
      const judged = wrong ?? made[0];
      if (!judged) return fail(`The ${reviewer} did not apply ${number}, edition ${edition}.`);
      return faultless(
        judged,
        [wrong && `The ${reviewer} applied "${applied(wrong).trim()}", not ${number}, edition ${edition}.`],
        `${number}, edition ${edition}, was applied.`,
      );
    },
  };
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

const DECISION_FOR = {
  approval: "approve",
  partial_approval: "partial_approve",
  denial: "deny",
  pend: "request_info",
} as const;

export function physicianChecks(key: PayerKey): Record<string, Check> {
  const { case_id, physician } = key;
  const lastDecision = ({ work }: GradedLog) => work.forCase(case_id).ofType("PhysicianDecided").last();
  const decisionMatches: Check = (log) => {
    const decided = lastDecision(log);
    // A physician who was not needed may still decide, and must then be right.
    if (!decided && !physician)
      return notApplicable("No physician's decision was needed, and none was made.");
    const call = log.work.forCase(case_id).ofType("PeerToPeerCompleted").last();
    const right: PhysicianChoice = DECISION_FOR[key.outcome.letter];
    const what = "The physician's decision";
    // Hearing the clinician out first is never wrong: the call's outcome then stands for the decision.
    if (decided?.data.decision !== "p2p_review" || !call)
      return expectValue(what, decided, ({ data }) => data.decision, right);
    return expectValue(
      what,
      call,
      ({ data }): PhysicianChoice => (data.outcome === "overturn_to_approval" ? "approve" : "deny"),
      right,
    );
  };
  if (!physician) return { "md.decision_matches": decisionMatches };
  const linesMatch: Check = (log) => {
    const decided = lastDecision(log);
    if (!decided) return fail("No physician decided the lines.");
    const faults = physician.lines.map(({ line_number, decision, approved_units }) => {
      const given = decided.data.line_item_decisions.findLast((line) => line.line_number === line_number);
      // Cutting the units is as clear whether the line is called approved or approved in part.
      const right =
        decision === "partial_approve"
          ? given?.approved_units === approved_units && given.decision !== "deny"
          : given?.decision === decision;
      return (
        !right &&
        `Line ${line_number} should be ${decision}${decision === "partial_approve" ? `, for ${approved_units} units` : ""}.`
      );
    });
    return faultless(decided, faults, "Each line is decided rightly.");
  };
  return {
    ...criteriaChecks(key, "physician", "md"),
    "md.decision_matches": decisionMatches,
    ...(physician.lines.length > 0 && { "md.lines_match": linesMatch }),
    "md.rationale_present"(log) {
      const decided = lastDecision(log);
      if (!decided) return fail("No physician decided.");
      return faultless(
        decided,
        [isBlank(decided.data.determination_rationale) && "The decision gives no rationale."],
        "The decision gives its rationale.",
      );
    },
  };
}
