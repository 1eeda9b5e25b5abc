export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (share: number | null) => (share === null ? "-" : `${(share * 100).toFixed(1)}%`);
export const dollars = (amount: number) => `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;

const inShell = (word: string) => (/^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** What to do about the unjudged trials that a reference names. */
export const howToSettle = (reference: string) =>
  `To have the words read: caselog grade ${inShell(reference)} --reader MODEL (or --judge MODEL).`;
