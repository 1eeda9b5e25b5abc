type Criteria = readonly { text: string }[];

const tokensOf = (text: string): string[] =>
  (
    text
      .toLowerCase()
      .replace(/(?<=\d),(?=\d{3})/g, "")
      .match(/\d+(?:\.\d+)?|[a-z]+|%/g) ?? []
  ).map((token) => (isFigure(token) ? String(Number(token)) : token));
const isFigure = (token = "") => /^\d/.test(token);

export const figuresIn = (text: string): number[] => tokensOf(text).filter(isFigure).map(Number);

/** How many of the policy's own words on each side make a figure a quotation. */
const AROUND = 3;

/** Figures that stand among a criterion's own words, where the policy has another. */
function changedInQuotes(written: string[], policy: string[][]): string[] {
  const places = policy.flatMap((tokens) =>
    tokens.flatMap((figure, at) => {
      if (!isFigure(figure)) return [];
      const before = tokens.slice(Math.max(0, at - AROUND), at);
      return [{ figure, before, after: tokens.slice(at + 1, at + 1 + AROUND) }];
    }),
  );
  const alike = (words: string[], from: number) =>
    words.every((word, step) =>
      isFigure(word) ? isFigure(written[from + step]) : word === written[from + step],
    );
  return written.flatMap((figure, at) => {
    if (!isFigure(figure)) return [];
    const quoted = places.filter(
      ({ before, after }) => alike(before, at - before.length) && alike(after, at + 1),
    );
    const [place] = quoted;
    const isRight = (one: (typeof places)[number]) =>
      one.figure === figure &&
      (quoted.includes(one) || (one.before.length === AROUND && alike(one.before, at - AROUND)));
    if (!place || places.some(isRight)) return [];
    // In "a score of 9 within 30 days" the first figure may as well be the member's own.
    const isThreshold = BOUND_BEFORE.test(place.before.join(" ")) || BOUND_AFTER.test(place.after.join(" "));
    const whole = policy.some((tokens) =>
      tokens.some((_, from) => from <= at && isFigure(tokens[from]) && alike(tokens, at - from)),
    );
    // A few words, as in "or more within 90 days", may as well begin another criterion's figure.
    const isAnothers = places.some(
      (one) =>
        one.figure === figure && alike(one.before.slice(-1), at - 1) && alike(one.after.slice(0, 1), at + 1),
    );
    return whole || (isThreshold && !isAnothers) ? [[...place.before, figure, ...place.after].join(" ")] : [];
  });
}

const BOUND_BEFORE = /\b(least|most|within|than|last|past)$/;
const BOUND_AFTER = /\bor\b/;

/** The passages of a text that quote the policy with another threshold. */
export function misquotedFigures(text: string, criteria: Criteria): string[] {
  const policy = criteria.map((criterion) => tokensOf(criterion.text));
  return [...new Set(changedInQuotes(tokensOf(text), policy))];
}
