import { editions } from "../../../../domain/policy/editions.js";

const SPELLED = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const WEEKS: Record<string, number> = { day: 1 / 7, week: 1, month: 4.35, year: 52.2 };

/** Days and years are left out, since a writer rightly works them out from dates. */
const MEASURE =
  /(?<![\w./-])(\d+(?:\.\d+)?)[ -]?(%|percent\b|(?:week|month)s?\b|(?:mm|cm|mg|kg|ms|ml|degrees|mmHg|points|sessions|visits|episodes|injections)\b|(?:\/| out of )10\b(?!\/))(?! (?:ago|old|short|before|after|prior|from|later|earlier|apart|below|above|over|under|more|less|remain))/gi;
const SCORE =
  /\b(?:score|index|BMI|A1c|PHQ-9|GAD-7|AHI|eGFR)(?: (?:of|is|was))?:? (\d+(?:\.\d+)?)(?![\d/-])/gi;
const DECIMAL = /(?<![\w./§-]|section )\d+\.\d+(?![\w-]|\.\d)/gi;

const inDigits = (text: string) =>
  text
    .toLowerCase()
    .replace(/\d{4}-\d\d-\d\d\S*|\b[a-z]+-?[\da-f]{6,}\b/g, " ")
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replace(/[a-z]+/g, (word) => (SPELLED.includes(word) ? String(SPELLED.indexOf(word)) : word));

const numbersIn = (text: string): number[] => (text.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);

/** Each length of time that the records could be read to give, in weeks. */
const spansIn = (records: string): number[] =>
  records
    .split(/\n|\. /)
    .flatMap((line) =>
      Object.entries(WEEKS).flatMap(([unit, weeks]) =>
        line.includes(unit) ? numbersIn(line).map((count) => count * weeks) : [],
      ),
    );

/** The measurements and scores in a text that the records do not have, as written or rounded. */
export function inventedValues(text: string, written: string): string[] {
  const records = inDigits(written);
  const numbers = [...numbersIn(records), ...editions.map(({ name }) => Number(name))];
  const has = (figure: number) =>
    numbers.some((known) => known === figure || (known > 5 && Math.round(known) === figure));
  const prose = text.replace(/(?<=\d),(?=\d{3})/g, "");
  const measures = [...prose.matchAll(MEASURE)].filter(([, figure, unit = ""]) => {
    const weeks = WEEKS[unit.toLowerCase().replace(/s$/, "")];
    if (weeks) return !spansIn(records).some((span) => Math.abs(span / weeks - Number(figure)) < 1);
    // A length may have been converted.
    return !(/^[cm]m$/i.test(unit) ? [1, 10, 0.1] : [1]).some((scale) =>
      has(Number((Number(figure) * scale).toFixed(3))),
    );
  });
  const scores = [...prose.matchAll(SCORE)].filter(([, figure]) => !has(Number(figure)));
  const decimals = (
    prose
      .replace(MEASURE, "")
      .replace(SCORE, "")
      .replace(/[\d.]+ (days|years|weeks|months)/g, "")
      .match(DECIMAL) ?? []
  ).filter((figure) => !has(Number(figure)));
  return [...[...measures, ...scores].map(([passage]) => passage), ...decimals];
}
