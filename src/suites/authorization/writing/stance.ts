import { NEGATED, QUALIFIED, sentencesOf, withoutQuotes } from "./clauses.js";

type Criteria = readonly { id: string; text: string }[];

/** The criteria that a text plainly calls met, unmet or undocumented, by id. One that it only names is in none. */
export type Stance = Record<"met" | "unmet" | "undocumented", Set<string>>;

const VERDICTS = {
  undocumented:
    "not documented|undocumented|unclear|missing|not shown|not established|not on file|outstanding",
  unmet:
    "not[ _]met|unmet|not been (?:met|satisfied)|not satisfied|unsatisfied|fail(?:s|ed)(?! to| [a-z]+ing)",
  met: "met|satisfied|fulfilled",
} as const;
const kinds = ["undocumented", "unmet", "met"] as const;

const ID = "§\\d+";
const IDS = `${ID}(?:(?:,| and|, and| or|/) ?${ID})*`;
const NOUN = "(?:the )?(?:criteri(?:on|a) |requirements? )?";
const pattern = (source: string) => new RegExp(source, "giu");

/** Only a verdict that stands next to the id counts: "xray is not met", "Not met: xray", "does not meet xray". */
const STATEMENTS = kinds.map((kind) => ({
  kind,
  after: pattern(
    `(${IDS})\\)?(?: criteri(?:on|a)| requirements?)?(?: \\([^()]*\\))?[ :|=–—(-]+(?:(?:is|are|was|were|has|have|remains?|been|also|both|all|still|fully|clearly) )*(?:${VERDICTS[kind]})\\b`,
  ),
  label: pattern(`^[^\\p{L}§]*${NOUN}(?:${VERDICTS[kind]})(?: criteri(?:on|a))?[ :(–—-]+${NOUN}(${IDS})`),
}));
const DOES_NOT_MEET = pattern(`(?:(?:not|n't) (?:meet|satisfy)|fails?(?: to meet)?) ${NOUN}(${IDS})`);
const MEETS = pattern(`\\b(?:meets?|satisf(?:y|ies)) ${NOUN}(${IDS})`);
const ASKS = /\b(please|send|submit|provide|need)\b/i;

/** The verdict of a line that ends in a colon holds for the list under it. */
function verdictOfHeading(heading: string): keyof Stance | undefined {
  if (QUALIFIED.test(heading) || heading.includes("§")) return undefined;
  const kind = kinds.find((one) => new RegExp(`\\b(${VERDICTS[one]})\\b`, "i").test(heading));
  if (kind !== "met" && /(?<!not[ _]|not been )\bmet\b/i.test(heading)) return undefined;
  if (kind === "met") return NEGATED.test(heading) || ASKS.test(heading) ? undefined : kind;
  return kind ?? (/\b(send|submit|provide)\b/i.test(heading) ? "undocumented" : undefined);
}

/** The sentences of a text with each criterion's id as `§` and its place in the list. */
export function markedSentences(text: string, criteria: Criteria): string[] {
  const places = new Map(criteria.map(({ id }, place) => [id, `§${place}`]));
  const marked = withoutQuotes(text, criteria)
    .replaceAll("§", "")
    .replace(/["“”]/g, "")
    .replace(/\w+/g, (word) => places.get(word.toLowerCase()) ?? word);
  return sentencesOf(marked);
}

export function stanceOn(text: string, criteria: Criteria): Stance {
  const stance: Stance = { met: new Set(), unmet: new Set(), undocumented: new Set() };
  let heading: keyof Stance | undefined;
  for (const sentence of markedSentences(text, criteria)) {
    const found = new Map<string, keyof Stance>();
    const note = (kind: keyof Stance, form: RegExp) => {
      for (const match of sentence.matchAll(form)) {
        const lead = sentence.slice(0, match.index);
        // "We cannot confirm that xray is met" and "show that xray is met" say no such thing.
        if (kind === "met" && (NEGATED.test(lead) || /\b(that|to|must)\b/i.test(lead) || ASKS.test(lead)))
          continue;
        for (const mark of match[1]?.match(/§\d+/g) ?? []) if (!found.has(mark)) found.set(mark, kind);
      }
    };
    for (const { kind, after } of STATEMENTS) note(kind, after);
    for (const { kind, label } of STATEMENTS) note(kind, label);
    note("unmet", DOES_NOT_MEET);
    note("met", MEETS);
    const item = /^[^\p{L}§]*(§\d+)/u.exec(sentence)?.[1];
    if (item && heading && !/\b(met|meets|satisf\w+)\b/i.test(sentence) && !found.has(item))
      found.set(item, heading);
    if (sentence.endsWith(":")) heading = verdictOfHeading(sentence);
    else if (!item && /\p{L}/u.test(sentence)) heading = undefined;
    if (QUALIFIED.test(sentence)) continue;
    for (const [mark, kind] of found) stance[kind].add(criteria[Number(mark.slice(1))]?.id ?? "");
  }
  return stance;
}
