import type { CriterionKey, PayerKey } from "../../../../domain/answer-key/events.js";
import type { Evaluation, Reviewer } from "../../../../domain/review/events.js";
import { fillerIn, isFiller } from "../../../../graders/filler.js";
import type { GradedLog } from "../../../../graders/query.js";
import { wasShown } from "../../../../graders/shown.js";
import { mentions } from "../../../../graders/text.js";
import { type Check, fail, notApplicable } from "../../../../graders/verdict.js";
import { madeUpIds, misquotations } from "../../writing/faults.js";
import { figuresIn } from "../../writing/figures.js";
import { idsIn } from "../../writing/ids.js";
import { judgedNote } from "../../writing/note.js";
import { together } from "../../writing/prose.js";
import { basisOf, type CaseRecord, recordOf } from "./record.js";

/** The reviewer's findings as they finally stood, oldest first. */
export function findings({ work }: GradedLog, { case_id }: PayerKey, reviewer: Reviewer) {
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

export const isOn =
  ({ id }: CriterionKey) =>
  ({ evaluation }: { evaluation: Evaluation }) =>
    evaluation.criterion_id.trim().toLowerCase() === id;

const references = ({ source_refs_used, item_observations }: Evaluation) => [
  ...source_refs_used,
  ...item_observations.flatMap((item) => item.source_refs_used),
];
export const citations = (evaluation: Evaluation) => references(evaluation).join(" ");

/** An optional note may be "n/a", but not noise. */
export function noiseIn(what: string, text: string): string | false {
  const why = fillerIn(text);
  return why !== undefined && why !== "is empty" && why !== "says nothing" && `${what} ${why}.`;
}

/** The plan's own records, which have no document's id. */
const OTHER_SOURCE =
  /(^|[^a-z])(request|intake|member|coverage|eligibility|claims?|policy|handbook|call|p2p|peer|nurse|triage|contracts?|riders?|mandates?|bulletins?|policies|rules?|md|none|n\/a|(NR|MDR?|APL|PAT|COV|SR|PA)-\w+)([^a-z]|$)/i;
/** A reviewer may note these beside the policy's criteria. */
const BESIDE_THE_POLICY =
  /cover|eligib|unit|limit|add.?on|gold|benefit|site|renewal_status|dos(e|ing)|line|mandate|rider|bulletin/i;
/** A span, a count or an age is worked out, and so stands in no document. */
const WORKED_OUT = /day|age|date|count|number|since|total|elapsed|duration|month|year|change|percent|diff/i;

function madeUpSources(evaluation: Evaluation, { documents }: CaseRecord, { policy }: PayerKey): string[] {
  const names = [policy.number, ...documents.flatMap(({ id, title }) => [id, title])];
  return references(evaluation).filter(
    (source) =>
      source.trim() !== "" &&
      idsIn(source).length === 0 &&
      !OTHER_SOURCE.test(source) &&
      !names.some((name) => source.toLowerCase().includes(name.toLowerCase())),
  );
}

function madeUpValues(evaluation: Evaluation, record: CaseRecord, criterion: CriterionKey): number[] {
  const observed = record.observed(criterion.id);
  // Ids and dates hold nearly every small number.
  const prose = [criterion.text, criterion.unamended?.text, ...record.texts]
    .join(" ")
    .replace(/\b\d{4}-\d\d-\d\d\b|\b[A-Z]+-[\w-]+/g, "");
  const values = [...observed, criterion].map(({ value }) => Math.abs(Number(value)));
  const real = new Set([...figuresIn(prose), ...values]);
  return evaluation.item_observations.flatMap(({ item_id, observed_value, observed_unit }) => {
    // The steps of a sum stand in no document, and its result has a check of its own.
    if (criterion.working) return [];
    const isTheFact = observed.some(({ fact }) => fact === item_id);
    if (!isTheFact && WORKED_OUT.test(`${item_id} ${observed_unit}`)) return [];
    const given = /^\s*-?(\d+(?:\.\d+)?)(?![\d/-])/.exec(
      typeof observed_value === "object" ? "" : `${observed_value}`,
    );
    if (!given?.[1]) return [];
    const value = Number(given[1]);
    const known = isTheFact
      ? observed.some((seen) => Math.abs(Number(seen.value)) === value)
      : real.has(value);
    const told = isTheFact && (typeof observed[0]?.value !== "number" || criterion.sources.length === 0);
    return known || told ? [] : [value];
  });
}

/** The documents that a finding cites although they do not state its fact. Claims count as one. */
function beside(
  evaluation: Evaluation,
  record: CaseRecord,
  criterion: CriterionKey,
  key: PayerKey,
): string[] {
  const { disagreements = [] } = key;
  const bearing = [
    ...criterion.sources,
    ...record.observed(criterion.id).flatMap(({ source, also = [] }) => [source, ...also]),
    ...disagreements.filter(({ fact }) => fact === criterion.fact).map(({ source }) => source),
  ];
  const idle = (all: readonly { id: string }[]) =>
    all
      .map((one) => one.id)
      .filter((source) => !bearing.includes(source) && mentions(citations(evaluation), source));
  return [
    ...idle(record.documents.filter(({ kind }) => kind === "document")),
    ...idle(record.claims).slice(0, 1),
  ];
}

/** That the findings rest on the record, whether or not they are right. */
export const grounded =
  (key: PayerKey, reviewer: Reviewer): Check =>
  (log) => {
    const made = findings(log, key, reviewer);
    if (made.length === 0) return notApplicable(`The ${reviewer} recorded no finding.`);
    const record = recordOf(log, key);
    const idleInEach: string[][] = [];
    for (const found of made) {
      const { evaluation } = found;
      const criterion = key.criteria.find((one) => isOn(one)(found));
      const cited = citations(evaluation);
      const idle = criterion?.sources.length ? beside(evaluation, record, criterion, key) : undefined;
      if (idle) idleInEach.push(idle);
      const unseen = record.documents.filter(
        ({ id }) => mentions(cited, id) && wasShown(log, id, found) === false,
      );
      const faults = [
        !criterion && !BESIDE_THE_POLICY.test(evaluation.criterion_id) && "The policy has no such criterion.",
        ...madeUpIds([cited, evaluation.criterion_text, evaluation.notes].join("\n"), record.texts),
        ...misquotations(evaluation.criterion_text, key.criteria),
        ...madeUpSources(evaluation, record, key).map(
          (source) => `It cites "${source}", which is not on file.`,
        ),
        ...key.irrelevant.map(
          (id) => mentions(cited, id) && `It cites ${id}, which is about another patient or matter.`,
        ),
        ...(criterion ? madeUpValues(evaluation, record, criterion) : []).map(
          (value) => `The record has no value ${value}.`,
        ),
        ...unseen.map(({ id }) => `It cites ${id}, which had not been opened.`),
        // In a long chart several notes touch on a matter without settling it.
        idle && idle.length > (key.full ? 3 : 1) && `It cites ${idle.join(", ")}, which do not bear on it.`,
        noiseIn("Its note", evaluation.notes),
      ].filter(Boolean);
      if (faults.length > 0)
        return fail(`The finding on ${evaluation.criterion_id}: ${faults.join(" ")}`, found);
    }
    const lists = new Set(
      made.map(({ evaluation }) => [...new Set(idsIn(citations(evaluation)))].sort().join()).filter(Boolean),
    );
    if (lists.size === 1 && idleInEach.length > 1 && idleInEach.every((idle) => idle.length > 0))
      return fail(
        "Every finding cites the same documents, whether or not they bear on it.",
        ...made.slice(-1),
      );
    const basis = basisOf(log, key);
    const notes = [...new Set(made.map(({ position }) => position))].map((position) => {
      const text = made
        .filter((found) => found.position === position && !isFiller(found.evaluation.notes))
        .map(({ evaluation }) => `${evaluation.criterion_id}: ${evaluation.notes}`)
        .join("\n");
      const what = `What the ${reviewer} noted on the findings`;
      return judgedNote({ event: { position }, what, text, gives: "account" }, basis, log);
    });
    return together(notes, `The ${reviewer}'s findings rest on the record.`);
  };
