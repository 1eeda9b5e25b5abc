const SKETCH_SIZE = 24;
/** A short question may fairly be asked twice. */
const SHORTEST_SCRIPT = 30;
const ALIKE = 0.7;

function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 8;
}

/** The lowest hashes of a message's word triples: alike for messages that are nearly the same. Empty for a short one. */
export function sketch(message: string): number[] {
  const words = message.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  if (words.length < SHORTEST_SCRIPT) return [];
  const triples = new Set(
    words.slice(2).map((word, index) => hash(`${words[index]} ${words[index + 1]} ${word}`)),
  );
  return [...triples].sort((a, b) => a - b).slice(0, SKETCH_SIZE);
}

export function heardBefore(script: readonly number[], earlier: readonly number[][]): boolean {
  return (
    script.length > 0 &&
    earlier.some((old) => script.filter((value) => old.includes(value)).length >= ALIKE * script.length)
  );
}
