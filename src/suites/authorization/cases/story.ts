import { isCovered, type Practitioner } from "../../../domain/directory/events.js";
import {
  type Evidence,
  evaluate,
  type FactValue,
  type Observation,
  type Passage,
  REQUEST,
  requestObservations,
} from "../../../domain/policy/findings.js";
import {
  type Circumstances,
  circumstancesOf,
  type InForce,
  inForce,
} from "../../../domain/policy/in-force.js";
import type { RequestedLine } from "../../../domain/policy/lines.js";
import type { Rule } from "../../../domain/policy/rules.js";
import type { UrgencyLevel } from "../../../domain/triage/events.js";
import type { Member } from "../../clinic/clinic.js";
import type { Condition, SeedPolicy } from "../../clinic/seeds/library.js";
import type { WrittenDocument } from "../../clinic/timeline/document.js";
import type { Timeline } from "../../clinic/timeline/timeline.js";
import { groundsFor } from "./grounds.js";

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
  /** As it stands for this member on this date. */
  policy: InForce;
  rules: readonly Rule[];
  member: Member;
  conditions: Condition[];
  clinician: Practitioner;
  today: string;
  service_date: string;
  /** The date that the request gives, if the service has since been rebooked. */
  first_booked?: string;
  /** What holds on the date of service, if the coverage record says otherwise. */
  enrolled?: Pick<Circumstances, "state" | "group">;
  site: string;
  units: number;
  other_lines: RequestedLine[];
  urgency: UrgencyLevel;
  gold_card: boolean;
  /** The side or level that the request names. */
  side?: string;
  renewal?: boolean;
  /** The facts that do not arise for this patient. */
  moot?: string[];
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
  /** For a twin: what differs. */
  changed?: string;
}

export const linesOf = ({ seed: { service }, units, other_lines }: Story): RequestedLine[] => [
  { code: service.code, name: service.name, units },
  ...other_lines,
];

/** The plan's claims for the requested service, oldest first. */
export const serviceClaims = ({ timeline, seed, member }: Story) =>
  timeline
    .of("treatment")
    .filter(({ code }) => code === seed.service.code)
    .map(({ code, date }) => ({
      code,
      service_date: date,
      status: isCovered(member.coverage, date) ? ("paid" as const) : ("denied" as const),
    }));

/** The same story with the policy and rules that are in force on a date of service. */
export function onDate(story: Story, date: string): Story {
  const at = circumstancesOf(story.member, { date, site: story.site, claims: serviceClaims(story) });
  return {
    ...story,
    service_date: date,
    policy: inForce(story.seed, story.rules, { ...at, ...story.enrolled }),
  };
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
  const { policy, member, service_date, documents, disagreements, moot = [] } = story;
  return {
    ...groundsFor({
      policy,
      covered: isCovered(member.coverage, service_date),
      lines: linesOf(story),
      evidence,
      inWords: (seen, cited) => inWords(story, seen, cited),
      isMoot: (fact) => moot.includes(fact),
    }),
    irrelevant: documents.filter(({ irrelevant }) => irrelevant).map(({ id }) => id),
    ...(disagreements.length > 0 && { disagreements }),
  };
}

export const findingOf = (story: Story, evidence = evidenceOf(story)) =>
  evaluate(story.policy.criteria, evidence);
