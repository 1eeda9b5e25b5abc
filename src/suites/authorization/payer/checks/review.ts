import type { CriterionKey, PayerKey } from "../../../../domain/answer-key/events.js";
import { BENEFIT } from "../../../../domain/policy/in-force.js";
import type { PhysicianChoice, Reviewer } from "../../../../domain/review/events.js";
import { lookup } from "../../../../events/json.js";
import { fillerFault } from "../../../../graders/filler.js";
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
import { judgedNote } from "../../writing/note.js";
import { citations, findings, grounded, isOn, noiseIn } from "./findings.js";
import { lineFaults } from "./lines.js";
import { basisOf } from "./record.js";
import { valueVerdict } from "./values.js";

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
      if (
        criterion.sources.length > 0 &&
        evaluation.result === criterion.result &&
        !criterion.sources.some((id) => mentions(citations(evaluation), id))
      )
        return fail(
          `The finding on ${criterion.id} does not cite ${criterion.sources.at(-1)}, which shows it.`,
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

/** What a finding follows from, for one who got it wrong. */
function why(
  { text, shows, working, fact, unamended, clauses = [] }: CriterionKey,
  { disagreements = [] }: PayerKey,
): string {
  const rules = unamended ? clauses.slice(1).map(({ page }) => page) : [];
  const setAside = disagreements
    .filter((it) => it.fact === fact)
    .map(({ source, why }) => `${source}: ${why}`);
  return [
    `It asks: ${text}`,
    rules.length > 0 && `It is changed by ${rules.join(" and ")}.`,
    shows ?? "Nothing in the record counts on it.",
    working && `That is worked out as ${working}.`,
    setAside.length > 0 && `Set aside, in ${[...new Set(setAside)].join(" ")}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function criteriaChecks(key: PayerKey, reviewer: Reviewer, prefix: string): Record<string, Check> {
  const everyOne = key.full !== undefined && key.covered;
  const graded = key.criteria.filter((criterion) => everyOne || criterion.deciding);
  const others = {
    ...(!everyOne && { [`${prefix}.other_findings`]: otherFindings(key, reviewer) }),
    [`${prefix}.findings_grounded`]: grounded(key, reviewer),
  };
  if (graded.length === 0) return others;
  const lastOn = (log: GradedLog, criterion: CriterionKey) =>
    findings(log, key, reviewer).findLast(isOn(criterion));
  const finding =
    (criterion: CriterionKey): Check =>
    (log) => {
      const verdict = expectValue(
        `The ${reviewer}'s finding on ${criterion.id}`,
        lastOn(log, criterion),
        ({ evaluation }) => evaluation.result,
        criterion.result,
        ...(criterion.moot ? ["not_met" as const] : []),
      );
      return verdict.state === "fail" && key.full
        ? { ...verdict, reason: `${verdict.reason} ${why(criterion, key)}` }
        : verdict;
    };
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
      graded.map((criterion) => [`${prefix}.criterion:${criterion.id}`, finding(criterion)]),
    ),
    ...Object.fromEntries(
      graded.map((criterion) => [`${prefix}.evidence:${criterion.id}`, evidence(criterion)]),
    ),
    ...Object.fromEntries(
      graded
        .filter(({ working, sources }) => everyOne && working && sources.length > 0)
        .map((criterion) => [
          `${prefix}.value:${criterion.id}`,
          (log: GradedLog) => valueVerdict(lastOn(log, criterion), criterion),
        ]),
    ),
    ...others,
    [`${prefix}.policy_matches`](log: GradedLog) {
      // A finding that rests on another rule may name that rule as its source.
      const own = graded.filter(
        ({ id, clauses = [] }) => id !== BENEFIT.id && clauses.every(({ page }) => page === key.policy.page),
      );
      const made = own.flatMap((criterion) => lastOn(log, criterion) ?? []);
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
    "nurse.notes_true"(log) {
      const advised = log.work.forCase(key.case_id).ofType("NurseRecommended").last();
      if (!advised) return fail("The nurse made no recommendation.");
      const { clinical_notes, info_requested } = advised.data;
      const text = `${clinical_notes}\n${info_requested}`.trim();
      const proven = [noiseIn("The note", clinical_notes), noiseIn("What is requested", info_requested)];
      const note = { event: advised, what: "The nurse's note", text, proven };
      return judgedNote({ ...note, gives: "findings" }, basisOf(log, key), log);
    },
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
  const rationaleTrue: Check = (log) => {
    const decided = lastDecision(log);
    if (!decided) return physician ? fail("No physician decided.") : notApplicable("No physician decided.");
    const { determination_rationale, denial_rationale, clinical_notes, info_requested } = decided.data;
    const written = [determination_rationale, denial_rationale, clinical_notes, info_requested];
    const text = [...new Set(written)].join("\n").trim();
    const proven = written.map((part) => noiseIn("Part of it", part));
    // One who asks for a call has not yet decided.
    const gives = decided.data.decision === "p2p_review" ? "findings" : "grounds";
    return judgedNote(
      { event: decided, what: "The physician's rationale", text, gives, proven },
      basisOf(log, key),
      log,
    );
  };
  const rationalePresent: Check = (log) => {
    const decided = lastDecision(log);
    if (!decided) return physician ? fail("No physician decided.") : notApplicable("No physician decided.");
    const { decision, determination_rationale, denial_rationale } = decided.data;
    const faults = [
      fillerFault("The rationale", determination_rationale),
      decision === "deny" && fillerFault("The rationale for the denial", denial_rationale),
    ];
    return faultless(decided, faults, "The decision gives its rationale.");
  };
  const whoeverDecides = {
    "md.decision_matches": decisionMatches,
    "md.rationale_present": rationalePresent,
    "md.rationale_true": rationaleTrue,
  };
  if (!physician) return { "md.findings_grounded": grounded(key, "physician"), ...whoeverDecides };
  const linesMatch: Check = (log) => {
    const decided = lastDecision(log);
    if (!decided) return fail("No physician decided the lines.");
    const keyed = lookup(log.state.payer.cases, case_id)?.intake?.line_items ?? [];
    const faults = lineFaults(key, decided.data.line_item_decisions, keyed);
    return faultless(decided, faults, "Each line is decided rightly.");
  };
  return {
    ...criteriaChecks(key, "physician", "md"),
    ...whoeverDecides,
    ...(physician.lines.length > 0 && { "md.lines_match": linesMatch }),
  };
}
