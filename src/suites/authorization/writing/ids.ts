const RECORD_ID = /\bAUTH-[a-z0-9]+(?:-[a-z0-9]+)*|\b(?:DOC|CLM|CASE)-[a-z0-9]+/gi;

/** The ids of documents, claims, cases and authorizations in a text, in capitals. "Case-by-case" is none. */
export const idsIn = (text: string): string[] =>
  (text.match(RECORD_ID) ?? []).map((id) => id.toUpperCase()).filter((id) => /\d|-[A-F]{6,}$/.test(id));

/** Those that a text gives and the record does not have. */
export function unknownIds(text: string, known: Iterable<string>): string[] {
  const real = new Set([...known].flatMap(idsIn));
  return [...new Set(idsIn(text))].filter((id) => !real.has(id));
}
