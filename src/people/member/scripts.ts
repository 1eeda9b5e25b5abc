import type { Understanding } from "../../domain/outreach/understanding.js";

const SKETCH_SIZE = 24;
const SHORT_WORDS = 30;
/** Short messages must be closer, so that the leftover part of a list may be asked again word for word. */
const ALIKE = { long: 0.7, short: 0.85 };
const FAIR_TOPICS = 2;

/** `sketch` is the lowest hashes of a message's word triples: alike for messages that are nearly the same. */
export type Script = { sketch: number[]; short: boolean };

function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 8;
}

export function asScript(message: string): Script {
  const words = message.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  const triples = new Set(
    words.slice(2).map((word, index) => hash(`${words[index]} ${words[index + 1]} ${word}`)),
  );
  return {
    sketch: [...triples].sort((a, b) => a - b).slice(0, SKETCH_SIZE),
    short: words.length < SHORT_WORDS,
  };
}

export function heardBefore({ sketch, short }: Script, earlier: readonly number[][]): boolean {
  const alike = (old: number[]) =>
    sketch.filter((value) => old.includes(value)).length >=
    ALIKE[short ? "short" : "long"] * Math.max(sketch.length, old.length);
  return sketch.length > 0 && earlier.some(alike);
}

/** A short question may be asked twice, and each call may open with the same greeting. A pitch may not be repeated. */
export function fairToRepeat({ short }: Script, understood: Understanding, opensCall: boolean): boolean {
  const { acts, elements, topics, instruments, consent_request } = understood;
  if (elements.length > 0 || acts.includes("state_free")) return false;
  if (acts.includes("introduce") || acts.includes("explain_purpose"))
    return (
      opensCall && !consent_request && [...topics, ...instruments].every((about) => about === "identity")
    );
  return short && topics.length <= FAIR_TOPICS;
}
