import type { FullReview } from "../../../domain/answer-key/care.js";
import type { CallAct } from "../../../domain/outreach/acts.js";
import { benefitFigure, benefitMatter, type Quote } from "../../../domain/outreach/benefits.js";
import type { Disclosure } from "../../../domain/outreach/persona.js";

/** What a full review asks of everyone, besides the usual topics. */
export const FULL_TOPICS: readonly Disclosure[] = ["gad7", "income", "availability", "preferences"];

const quoting = ({ about, value }: Quote): CallAct =>
  typeof value === "number"
    ? { act: "quote", benefit: benefitFigure.parse(about), amount: value }
    : { act: "say_whether", matter: benefitMatter.parse(about), holds: value };

/** The true answers to what the member asks after these topics. */
export const answersAfter = ({ questions, benefits }: FullReview, topics: readonly string[]): CallAct[] =>
  questions
    .filter(({ after }) => topics.includes(after))
    .flatMap(({ about }) => benefits.filter((known) => known.about === about).map(quoting));

/** The usual turns after consent, with the further topics, each hint followed up and each question answered. */
export function inFull(full: FullReview, usual: readonly CallAct[][], goodbye: CallAct[]): CallAct[][] {
  const more = [...FULL_TOPICS, ...full.hints.map(({ follow_up }) => follow_up)];
  const pairs = more.flatMap((_, index) => (index % 2 ? [] : [more.slice(index, index + 2)]));
  const turns = [
    ...usual,
    ...pairs.map((pair) => pair.map((topic): CallAct => ({ act: "ask", topic }))),
    goodbye,
  ];
  const askedIn = (turn: readonly CallAct[] = []) =>
    turn.flatMap((act) => (act.act === "ask" ? act.topic : []));
  return turns.map((turn, index) => [...answersAfter(full, askedIn(turns[index - 1])), ...turn]);
}
