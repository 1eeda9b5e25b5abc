// How much there is to read and weigh in a case, and in the handbook.
import { handbookPages, type Selection, streamTasks, type Task } from "../../src/index.js";
import { loadLibrary } from "../../src/suites/built-in.js";
import { report } from "./trials.js";

const CHARTS = 100;

const wordsIn = (text: string): number => text.split(/\s+/).filter((word) => /\w/.test(word)).length;
const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;

function payerCase({ setup, world }: Task) {
  const key = setup.find((event) => event.type === "PayerKeySet")?.data;
  if (!key) throw new Error("The task is not a payer's.");
  const documents = world.state.payer.cases[key.case_id]?.documents ?? [];
  return {
    chart: documents.flatMap(({ kind, content }) => (kind === "document" ? [content ?? ""] : [])).join("\n"),
    criteria: key.criteria.length,
    pages: 1 + (key.full?.pages.length ?? 0),
  };
}

async function payerCases(selection: Selection) {
  const tasks = Array.from({ length: CHARTS }, (_, index) => `um-${String(index + 1).padStart(3, "0")}`);
  const cases: ReturnType<typeof payerCase>[] = [];
  for await (const task of streamTasks({ ...selection, tasks })) cases.push(payerCase(task));
  return cases;
}

/** Sentences of prose, not rows or headers, with names, pronouns, months and figures masked. */
function distinctSentences(charts: readonly string[]): number {
  const names = Object.values(loadLibrary().names).flat().join("|");
  const months = "January|February|March|April|May|June|July|August|September|October|November|December";
  const masked = new RegExp(
    `\\b(${names}|${months}|[Hh]e|[Ss]he|[Hh]is|[Hh]er|him|left|right)\\b|\\d[\\d.,/-]*`,
    "g",
  );
  const lines = charts
    .flatMap((chart) => chart.split("\n"))
    .filter((line) => !/^(#|\||Patient:|Date:)/.test(line));
  const sentences = lines.flatMap((line) => line.replace(/\bM[rs]\. /g, "").split(/(?<=[.?!]) /));
  return new Set(sentences.map((sentence) => sentence.replace(masked, "_"))).size;
}

export async function auditDepth(seed: string): Promise<void> {
  const atLeast = (least: number, value: number, what: string) => report(value >= least, `${what}: ${value}`);
  const [usual, top] = [await payerCases({ seed }), await payerCases({ seed, level: 5 })];
  const words = (cases: typeof usual) => cases.map(({ chart }) => wordsIn(chart));
  const criteria = usual.map((one) => one.criteria);
  const pages = usual.map((one) => one.pages);
  atLeast(2500, median(words(usual)), "words in a chart, median");
  atLeast(
    15_000,
    Math.max(...words(top)),
    `words in a chart at level 5 (median ${median(words(top))}), most`,
  );
  atLeast(10, median(criteria), "criteria in a case, median");
  atLeast(25, Math.max(...top.map((one) => one.criteria)), "criteria in a case at level 5, most");
  atLeast(
    3,
    median(pages),
    `policy pages that bear on a case (${Math.min(...pages)} to ${Math.max(...pages)}), median`,
  );
  atLeast(5000, distinctSentences(usual.map(({ chart }) => chart)), `distinct sentences in ${CHARTS} charts`);

  const handbook = [...handbookPages().values()];
  const lines = new Set(handbook.flatMap((page) => page.split("\n")));
  atLeast(100_000, wordsIn([...lines].join("\n")), "words in the handbook, repeated lines counted once");
  atLeast(600, median(handbook.map(wordsIn)), `words in the median of its ${handbook.length} pages`);
}
