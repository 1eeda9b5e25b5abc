import { join } from "node:path";
import { z } from "zod";
import { codes, kinds, NOT_FOUND, type Question } from "../../domain/fhir/question.js";
import type { Random } from "../../tasks/random.js";
import { fill, type Words } from "../../tasks/templates.js";
import { readSeedFile, SEEDS } from "../../tasks/yaml-file.js";

const phrasings = z.array(z.string()).min(1);
const rule = z.enum(["merged", "results", "entries", "magnesium", "glucose", "clearance"]);
const step = z.strictObject({ asks: phrasings, facts: z.string() });
const wordingFile = z.strictObject({
  context: z.string(),
  notes: phrasings,
  tasks: z.record(z.enum(kinds), step),
  worked: z.strictObject({
    who: z.strictObject({ by_mrn: phrasings, by_name: phrasings }),
    context: z.string(),
    answer: z.string(),
    rules: z.record(rule, z.string()),
    steps: z.record(z.enum(kinds), step.extend({ rules: z.array(rule) })),
  }),
});
let loaded: z.output<typeof wordingFile> | undefined;

export function wording() {
  loaded ??= readSeedFile(join(SEEDS, "fhir-tasks.yaml"), wordingFile).content;
  return loaded;
}

const wordsOf = ({ mrn, now, dictated, sought }: Question): Words => ({
  ...codes,
  ...sought,
  mrn,
  now,
  dictated,
  notFound: NOT_FOUND,
});

export function plainInstruction(question: Question, random: Random): string {
  const { context, tasks } = wording();
  const { asks, facts } = tasks[question.kind];
  return [random.phrase(asks), `${context} ${facts}`]
    .map((part) => fill(part, wordsOf(question)))
    .join("\n\n");
}

/** Each rule that a step names is stated once. */
export function workedInstruction(first: Question, questions: readonly Question[], random: Random): string {
  const { who, context, answer, rules, steps } = wording().worked;
  const named = [...(first.sought ? ["merged"] : []), ...questions.flatMap(({ kind }) => steps[kind].rules)];
  const words = wordsOf(first);
  return [
    fill(`${random.phrase(first.sought ? who.by_name : who.by_mrn)} ${context}`, words),
    ...questions.map((question, place) => {
      const { asks, facts } = steps[question.kind];
      return fill(`${place + 1}. ${random.phrase(asks)} ${facts}`, wordsOf(question));
    }),
    [
      "Rules:",
      ...rule.options.filter((one) => named.includes(one)).map((one) => `- ${fill(rules[one], words)}`),
    ].join("\n"),
    answer,
  ].join("\n\n");
}
