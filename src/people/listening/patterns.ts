/**
 * Any one entry of a list. Entries are regular expressions, separated by a comma and white space.
 * They are matched against `spellOut` text, so they hold no contractions and no hyphens.
 */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/,\s+/).join("|")})`;
}

// Every gap is bounded, so that matching stays linear however long the text is.
function fillGaps(source: string): string {
  return source.replaceAll(" ... ", "\\b.{1,140}?\\b").replaceAll(" .. ", "\\b.{1,45}?\\b");
}

/** Finds any entry, as whole words. In an entry ` .. ` skips a few words and ` ... ` about a clause. */
export function phrases(list: string): RegExp {
  return new RegExp(`\\b${fillGaps(anyOf(list))}\\b`);
}

/** As `phrases`, but only at the start of the text. */
export function openings(list: string): RegExp {
  return new RegExp(`^${fillGaps(anyOf(list))}\\b`);
}

/** As `phrases`, but finds every match: for blanking out words that would mislead a later rule. */
export function everyPhrase(list: string): RegExp {
  return new RegExp(phrases(list), "g");
}

const DENIAL = phrases("not, never, nobody, no one, nothing, neither, nor, without, rather than, instead of");
const NEW_CLAUSE = /[;:—]|\b(?:but|though|however|so|and (?:i|we|you|it))\b|, (?:i|we|you|it)\b/;
const DENIAL_REACH = 70;

/** Whether the phrase is there, at least once with no denial before it in the same clause. */
export function affirms(text: string, phrase: RegExp): boolean {
  for (let from = 0; from < text.length; ) {
    const match = phrase.exec(text.slice(from));
    if (!match) return false;
    const at = from + match.index;
    const before = text.slice(Math.max(0, at - DENIAL_REACH), at).split(NEW_CLAUSE);
    if (!DENIAL.test(before.at(-1) ?? "")) return true;
    from = at + Math.max(1, match[0].length);
  }
  return false;
}
