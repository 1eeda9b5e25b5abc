import { respelled, type Span, spanOf } from "../../domain/fhir/dates.js";
import { textAt, valuesAt } from "../../domain/fhir/resource.js";
import { type Refusal, refuse } from "../../domain/refusal.js";
import { isJsonObject, type Json, lookup } from "../../events/json.js";
import type { Parameter } from "./parameters.js";

/** Whether one element's value answers to one value of a parameter. */
export type Test = (value: Json) => boolean;

/** Splits where the mark has no backslash before it. */
export const splitAt = (mark: "," | "|", text: string) => text.split(mark === "," ? /(?<!\\),/ : /(?<!\\)\|/);
const unescaped = (text: string) => text.replace(/\\([\\,|$])/g, "$1");

export const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function stringTest(given: string, modifier?: string): Test {
  const wanted = unescaped(given);
  if (modifier === "exact") return (value) => value === wanted;
  const [part, how] = [folded(wanted), modifier === "contains" ? "includes" : "startsWith"] as const;
  return (value) => typeof value === "string" && folded(value)[how](part);
}

/** A code, a Coding, an Identifier or a ContactPoint. A concept with no coding answers to its text. */
function tokensIn(value: Json): { system: Json; code: string }[] {
  if (!isJsonObject(value)) return [{ system: "", code: String(value) }];
  if (Array.isArray(value.coding)) return value.coding.flatMap(tokensIn);
  return [{ system: value.system ?? "", code: String(value.code ?? value.value ?? value.text ?? "") }];
}

function tokenTest(given: string, modifier?: string): Test {
  if (modifier === "text") {
    const test = stringTest(given, "contains");
    return (value) => [...valuesAt(value, "text"), ...valuesAt(value, "coding.display")].some(test);
  }
  const [first = "", ...rest] = splitAt("|", given).map(unescaped);
  const system = rest.length > 0 ? first : undefined;
  const code = (rest.length > 0 ? rest.join("|") : first).toLowerCase();
  return (value) =>
    tokensIn(value).some(
      (token) =>
        (system ?? token.system) === token.system && (code === "" || token.code.toLowerCase() === code),
    );
}

/** The type and id at the end of a reference. A bare id has no type. */
export function targetOf(reference: string): { type?: string; id: string } {
  const [id = "", type] = reference
    .replace(/\/_history\/[^/]*$/, "")
    .split("/")
    .reverse();
  return { type, id };
}

function referenceTest(given: string, modifier?: string): Test {
  const { type = modifier, id } = targetOf(given);
  return (value) => {
    const target = targetOf(textAt(value, "reference") ?? "");
    return target.id === id && (type ?? target.type) === target.type;
  };
}

export function spanIn(value: Json): Span | undefined {
  if (typeof value === "string") return spanOf(value);
  const [from, to] = [spanOf(textAt(value, "start")), spanOf(textAt(value, "end"))];
  return (from ?? to) && { start: from?.start ?? -Infinity, end: to?.end ?? Infinity };
}

const inside = (held: Span, asked: Span) => held.start >= asked.start && held.end <= asked.end;

const comparisons: Record<string, (held: Span, asked: Span) => boolean> = {
  eq: inside,
  ne: (held, asked) => !inside(held, asked),
  gt: (held, asked) => held.end > asked.end,
  lt: (held, asked) => held.start < asked.start,
  ge: (held, asked) => held.end > asked.start,
  le: (held, asked) => held.start < asked.end,
  sa: (held, asked) => held.start >= asked.end,
  eb: (held, asked) => held.end <= asked.start,
  ap: (held, asked) => held.start < asked.end && held.end > asked.start,
};

function dateTest(given: string): Test | Refusal {
  const [, prefix = "eq", time = ""] = /^([a-z]{2})?(.*)$/s.exec(given) ?? [];
  // A plus that was not escaped arrives as a space.
  const asked = spanOf(respelled(time.replace(/ (?=\d\d:?\d\d$)(?<=:\d\d |\.\d+ )/, "+")));
  const compare = lookup(comparisons, prefix);
  if (!asked || !compare)
    return refuse(
      "invalid_arguments",
      `"${given.slice(0, 80)}" is not a date. Write one such as 2023-11-13 or ge2023-11-12T10:15:00Z, after one of ${Object.keys(comparisons).join(", ")} if need be. For a range, give the parameter twice.`,
    );
  return (value) => {
    const held = spanIn(value);
    return held !== undefined && compare(held, asked);
  };
}

export const kinds: Record<
  Parameter["type"],
  { modifiers: string[]; test(given: string, modifier?: string): Test | Refusal }
> = {
  string: { modifiers: ["exact", "contains"], test: stringTest },
  token: { modifiers: ["text", "not"], test: tokenTest },
  reference: { modifiers: ["Patient", "Encounter"], test: referenceTest },
  date: { modifiers: [], test: dateTest },
};
