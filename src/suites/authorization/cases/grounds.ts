// The part of an answer key that both sides share: each finding with its evidence and clauses, and what each line is allowed.
import type { CriterionKey, PayerKey } from "../../../domain/answer-key/events.js";
import type { Criterion } from "../../../domain/policy/editions.js";
import {
  deciding,
  type Evidence,
  evaluate,
  governing,
  type Observation,
  REQUEST,
} from "../../../domain/policy/findings.js";
import type { InForce } from "../../../domain/policy/in-force.js";
import {
  allowedLines,
  CODING_PAGE,
  criteriaInForce,
  furtherCriteria,
  type RequestedLine,
  weightIn,
} from "../../../domain/policy/lines.js";

export interface Weighing {
  policy: InForce;
  covered: boolean;
  lines: readonly RequestedLine[];
  evidence: Evidence;
  /** An observation as a sentence. */
  inWords(seen: Observation, cited: boolean): string;
  isMoot?(fact: string): boolean;
}

const RENEWALS_PAGE = "policies/renewals.md";
const plain = (quote: string) => quote.replaceAll("`", "").replaceAll("_", " ");

function findingOn(
  criterion: Criterion,
  decides: boolean,
  { evidence, inWords, isMoot }: Weighing,
): CriterionKey {
  const { id, text, fact, clauses, unamended, settled } = criterion;
  const result = evaluate(criterion, evidence);
  const key = {
    id,
    text,
    fact,
    result,
    deciding: decides,
    ...(clauses && { clauses }),
    ...(unamended && { unamended: { text: unamended.text, result: evaluate(unamended, evidence) } }),
  };
  if (settled) return { ...key, sources: [], shows: plain(clauses?.at(-1)?.quote ?? "No rule excludes it.") };
  const seen = governing(criterion, evidence);
  if (!seen) return { ...key, sources: [], ...(result === "unclear" && isMoot?.(fact) && { moot: true }) };
  const { source, value, passages, working, also = [] } = seen;
  const onFile = source !== REQUEST && source !== "call";
  // A log and the claims for its visits show the same, and either may be cited.
  const alike = evidence.observations.filter(
    (other) =>
      other === seen || (other.fact === fact && other.value === value && other.source.startsWith("CLM")),
  );
  const cited = onFile && !(criterion.exclusion && result === "met");
  const sources = [seen, ...alike].flatMap((one) => [...(one.also ?? []), one.source]);
  return {
    ...key,
    sources: cited ? [...new Set(sources)] : [],
    shows: inWords(seen, cited),
    value,
    ...(onFile && { needs: [...also, source] }),
    ...(passages && { passages }),
    ...(working && { working }),
  };
}

function pagesFor({ policy, lines }: Weighing, criteria: readonly CriterionKey[]): string[] {
  const isWorkedOut = criteria.some(({ working }) => working);
  return [
    ...policy.pages,
    ...(isWorkedOut ? [`policies/${policy.area}/definitions.md`, "policies/working-out.md"] : []),
    ...(policy.renewal ? [RENEWALS_PAGE] : []),
    ...(lines.length > 1 || policy.dosing || policy.yearly || policy.siting ? [CODING_PAGE] : []),
  ];
}

export function groundsFor(weighing: Weighing): Pick<PayerKey, "policy" | "covered" | "criteria" | "full"> {
  const { policy, covered, lines, evidence } = weighing;
  const further = furtherCriteria(policy, lines);
  const isMet = (tree: InForce["criteria"]) => evaluate(tree, evidence) === "met";
  const granting = isMet(policy.criteria) ? further.filter(isMet) : [];
  const decisive = covered ? [policy.criteria, ...granting].flatMap((tree) => deciding(tree, evidence)) : [];
  const criteria = criteriaInForce(policy, lines).map((criterion) =>
    findingOn(criterion, decisive.includes(criterion), weighing),
  );
  const weight = policy.dosing && weightIn(evidence);
  return {
    policy: {
      number: policy.number,
      edition: policy.edition.name,
      ...(policy.page && { page: policy.page }),
    },
    covered,
    criteria,
    ...(policy.full && {
      full: {
        pages: pagesFor(weighing, criteria),
        renewal: policy.renews,
        date: evidence.date,
        lines: allowedLines(policy, lines, evidence),
        ...(weight && { weight: { value: Number(weight.value), source: weight.source } }),
      },
    }),
  };
}
