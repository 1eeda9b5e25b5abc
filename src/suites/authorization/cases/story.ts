import type { CriterionKey } from "../../../domain/answer-key/events.js";
import { isCovered, type Practitioner } from "../../../domain/directory/events.js";
import { criteriaOf, type Policy } from "../../../domain/policy/editions.js";
import {
  deciding,
  type Evidence,
  evaluate,
  type FactValue,
  governing,
  type Observation,
  type Passage,
  REQUEST,
  requestObservations,
} from "../../../domain/policy/findings.js";
import type { UrgencyLevel } from "../../../domain/triage/events.js";
import type { Member } from "../../clinic/clinic.js";
import type { Condition, SeedPolicy } from "../../clinic/seeds/library.js";
import type { WrittenDocument } from "../../clinic/timeline/document.js";
import type { Timeline } from "../../clinic/timeline/timeline.js";

export type StoryDocument = WrittenDocument & {
  /** What it shows about this patient. */
  shows: Observation[];
  /** It is about another patient, or about something else. */
  irrelevant?: boolean;
};

/** A passage that seems to give a fact another value, and why it does not count. */
export type Disagreement = Passage & { fact: string; why: string };

/** One request for a service, with all the evidence on it. Either side's task is told from it. */
export interface Story {
  seed: SeedPolicy;
  /** The edition that governs this member on this date. */
  policy: Policy;
  member: Member;
  conditions: Condition[];
  clinician: Practitioner;
  today: string;
  service_date: string;
  site: string;
  units: number;
  withAddOn: boolean;
  urgency: UrgencyLevel;
  gold_card: boolean;
  /** The side or level that the request names. */
  side?: string;
  renewal?: boolean;
  timeline: Timeline;
  documents: StoryDocument[];
  disagreements: Disagreement[];
  /** What the plan's paid claims show by themselves. The clinic does not see them. */
  claimed: Observation[];
  /** What the ordering clinician would tell a reviewer who asked. */
  call: { fact: string; value: FactValue; statement: string }[];
  /** A document that the payer was not sent at first. */
  withheld?: StoryDocument;
  traps: string[];
}

export const shownIn = (documents: readonly StoryDocument[]): Observation[] =>
  documents.flatMap(({ shows }) => shows);

/** What is known from the documents and claims, and with `call`, from the clinician too. */
export function evidenceOf(story: Story, { call = false, withheld = true } = {}): Evidence {
  const documents = story.documents.filter((document) => withheld || document !== story.withheld);
  const told = call
    ? story.call.map(({ fact, value }) => ({ fact, value, date: story.service_date, source: "call" }))
    : [];
  const requested = requestObservations(story.member.age, story.site, story.service_date);
  return {
    date: story.service_date,
    observations: [...shownIn(documents), ...story.claimed, ...requested, ...told],
  };
}

function inWords(
  { seed, documents }: Story,
  { fact, value, date, source }: Observation,
  cited: boolean,
): string {
  const kind = seed.facts[fact];
  const unit = kind?.type === "number" && kind.unit ? `${kind.unit === "%" ? "" : " "}${kind.unit}` : "";
  const document = documents.find(({ id }) => id === source);
  const others: Record<string, string> = {
    [REQUEST]: "the request",
    call: "the ordering clinician, on the call",
  };
  const where = document
    ? `"${document.title}" of ${date}${cited ? `, ${source}` : ""}`
    : (others[source] ?? "the plan's paid claims");
  return `${kind?.label ?? fact}: ${String(value).replaceAll("_", " ")}${unit} (${where}).`;
}

/** The part of an answer key that both sides share. */
export function groundsOf(story: Story, evidence = evidenceOf(story)) {
  const { policy } = story;
  const covered = isCovered(story.member.coverage, story.service_date);
  const decisive = covered ? deciding(policy.criteria, evidence) : [];
  const criteria = criteriaOf(policy).map((criterion): CriterionKey => {
    const result = evaluate(criterion, evidence);
    const seen = governing(criterion, evidence);
    const source = seen?.source;
    const alike = story.claimed.filter(({ fact, value }) => fact === criterion.fact && value === seen?.value);
    const sources = [...(seen ? [seen] : []), ...alike].flatMap(({ source, also = [] }) => [...also, source]);
    const needsNone =
      source === undefined ||
      source === REQUEST ||
      source === "call" ||
      (criterion.exclusion && result === "met");
    return {
      id: criterion.id,
      text: criterion.text,
      result,
      sources: needsNone ? [] : [...new Set(sources)],
      deciding: decisive.includes(criterion),
      ...(seen && { shows: inWords(story, seen, !needsNone) }),
    };
  });
  return {
    policy: { number: policy.number, edition: policy.edition.name },
    covered,
    criteria,
    irrelevant: story.documents.filter(({ irrelevant }) => irrelevant).map(({ id }) => id),
  };
}

export const findingOf = (story: Story, evidence = evidenceOf(story)) =>
  evaluate(story.policy.criteria, evidence);
