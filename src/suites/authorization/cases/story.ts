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
  REQUEST,
  requestObservations,
} from "../../../domain/policy/findings.js";
import type { UrgencyLevel } from "../../../domain/triage/events.js";
import type { Member } from "../../clinic/clinic.js";
import type { DocumentKind } from "../../clinic/seeds/fact-formats.js";
import type { Condition, SeedPolicy } from "../../clinic/seeds/library.js";

export type StoryDocument = {
  id: string;
  kind: DocumentKind;
  title: string;
  date: string;
  author: string;
  content: string;
  /** What it shows about this patient. */
  facts: Record<string, FactValue>;
  /** It is about another patient, or about something else. */
  irrelevant?: boolean;
};

export type TreatmentClaim = { id: string; date: string; code: string; name: string; weeks: number };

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
  documents: StoryDocument[];
  /** Treatment that only the payer's claims show. */
  claimed?: { fact: string; claims: TreatmentClaim[] };
  /** What the ordering clinician would tell a reviewer who asked. */
  call: { fact: string; value: FactValue; statement: string }[];
  /** A document that the payer was not sent at first. */
  withheld?: StoryDocument;
  traps: string[];
}

export const shownIn = (documents: readonly StoryDocument[]): Observation[] =>
  documents.flatMap(({ id, date, facts }) =>
    Object.entries(facts).map(([fact, value]) => ({ fact, value, date, source: id })),
  );

export function claimedIn({ claimed }: Story): Observation[] {
  const last = claimed?.claims.at(-1);
  if (!claimed || !last) return [];
  return [
    { fact: claimed.fact, value: claimed.claims.length * last.weeks, date: last.date, source: last.id },
  ];
}

/** What is known from the documents and claims, and with `call`, from the clinician too. */
export function evidenceOf(story: Story, { call = false, withheld = true } = {}): Evidence {
  const documents = story.documents.filter((document) => withheld || document !== story.withheld);
  const told = call
    ? story.call.map(({ fact, value }) => ({ fact, value, date: story.service_date, source: "call" }))
    : [];
  const requested = requestObservations(story.member.age, story.site, story.service_date);
  return {
    date: story.service_date,
    observations: [...shownIn(documents), ...claimedIn(story), ...requested, ...told],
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
    const claims =
      story.claimed?.fact === criterion.fact ? story.claimed.claims.map(({ id }) => id) : undefined;
    const needsNone =
      source === undefined ||
      source === REQUEST ||
      source === "call" ||
      (criterion.exclusion && result === "met");
    return {
      id: criterion.id,
      text: criterion.text,
      result,
      sources: needsNone ? [] : (claims ?? [source]),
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
