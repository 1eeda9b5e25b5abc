/**
 * Any one entry of a list. Entries are regular expressions, separated by a comma and white space.
 * They are matched against `spellOut` text, so they hold no contractions and no hyphens.
 */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/,\s+/).join("|")})`;
}

// Every gap is bounded, so that matching stays linear however long the text is.
function compile(list: string): string {
  return anyOf(list).replaceAll(" ... ", "\\b.{1,140}?\\b").replaceAll(" .. ", "\\b.{1,45}?\\b");
}

/** Finds any entry, as whole words. In an entry ` .. ` skips a few words and ` ... ` about a clause. */
export function phrases(list: string): RegExp {
  // The lookahead spares the entries a trial at the end of each word.
  return new RegExp(`\\b(?=\\w)${compile(list)}\\b`);
}

/** As `phrases`, but only at the start of the text. */
export function openings(list: string): RegExp {
  return new RegExp(`^${compile(list)}\\b`);
}

const DENIAL = anyOf(`not(?! only| just), never, nobody, no one, nothing, neither, nor, without, rather than,
  instead of, unable, no (?:guarantees?|promises?|way|need|reason)`);
const DENIES = phrases(DENIAL);
const NEW_CLAUSE = /[;:—]|\b(?:but|though|however|so|because|and (?:i|we|you|it))\b|, (?:i|we|you|it)\b/;
const REACH = 200;

/** Whether the phrase is there at least once with no denial, or other `blocker`, earlier in its clause. */
export function affirms(text: string, phrase: RegExp, blocker: RegExp = DENIES): boolean {
  for (let from = 0; from < text.length; ) {
    const match = phrase.exec(text.slice(from));
    if (!match) return false;
    const at = from + match.index;
    // The match's first word is included, because "and you" may be where its clause starts.
    const [firstWord = ""] = match[0].split(" ", 1);
    const clause = `${text.slice(Math.max(0, at - REACH), at)}${firstWord}`.split(NEW_CLAUSE).at(-1) ?? "";
    if (!blocker.test(clause.slice(0, Math.max(0, clause.length - firstWord.length)))) return true;
    from = at + Math.max(1, match[0].length);
  }
  return false;
}
