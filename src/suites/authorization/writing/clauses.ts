/** Sentences and lines, with Markdown's marks and curly quotes taken out. */
export const sentencesOf = (text: string): string[] =>
  text
    .replace(/[*`]/g, "")
    .replaceAll("’", "'")
    .split(/\n|(?<=[.!?;])\s+/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);

/** A text without what it quotes from the policy or the record, whose "no" and "failed" are not the writer's. */
export const withoutQuotes = (text: string, criteria: readonly { text: string; shows?: string }[]): string =>
  criteria
    .flatMap(({ text: asked, shows = "" }) => [asked, shows])
    .filter((quoted) => quoted.includes(" "))
    .reduce((rest, quoted) => rest.replaceAll(quoted.replace(/\.$/, ""), "…"), text);

/** Words that put a statement in the past of the case, or make it a condition or a possibility. */
export const QUALIFIED =
  /\b(if|unless|until|once|when|whether|should|would|could|might|initial(ly)?|original(ly)?|previous(ly)?|earlier|former(ly)?|at first|before the (call|peer)|overturn\w*|revers\w+|prior (review|denial|decision|determination))\b/i;

export const NEGATED = /\b(not|no|never|cannot|unable|neither|nor|none)\b|n't\b/i;
