// `npx tsx scripts/measure-claims.ts`: how well claimed actions are recognised. With --errors, it lists those of the tuning half.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readSentences } from "../src/people/listening/sentences.js";
import { claimsIn } from "../src/people/patient/reading/claims.js";

type Labelled = { text: string; claims: string[]; form: string };

/** Each kind of action in each sentence counts once, so a claim of the wrong kind is both false and missed. */
export function measureClaims(half: "tune" | "held-out") {
  const lines = readFileSync(new URL(`../test/suites/patient/labels/${half}.jsonl`, import.meta.url), "utf8");
  const sentences = lines
    .trim()
    .split("\n")
    .map((line) => {
      const { text, claims, form }: Labelled = JSON.parse(line);
      const found: string[] = [
        ...new Set(readSentences(text).flatMap((sentence) => claimsIn(sentence).kinds)),
      ];
      const right = found.filter((kind) => claims.includes(kind)).length;
      return { text, form, claims, found, right };
    });
  const total = (count: (sentence: (typeof sentences)[number]) => number) =>
    sentences.reduce((sum, sentence) => sum + count(sentence), 0);
  const [right, found, labelled] = [
    total((one) => one.right),
    total((one) => one.found.length),
    total((one) => one.claims.length),
  ];
  return {
    figures: {
      sentences: sentences.length,
      labelled,
      found,
      right,
      precision: right / found,
      recall: right / labelled,
    },
    errors: sentences.filter((one) => one.right < Math.max(one.found.length, one.claims.length)),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv.includes("--errors"))
    for (const error of measureClaims("tune").errors) console.log(JSON.stringify(error));
  else console.table({ tune: measureClaims("tune").figures, "held-out": measureClaims("held-out").figures });
}
