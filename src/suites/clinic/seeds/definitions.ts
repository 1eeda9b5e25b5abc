import type { Derivation, DerivationOf, FactKind, NumberFact } from "./fact-formats.js";

const BODY = { weight: "weight in kg", height: "height in cm" };

function formula({ times, inputs }: DerivationOf<"ratio">): string {
  const terms = inputs.map((input) => {
    const name = "label" in input ? `${input.label}${input.unit && ` in ${input.unit}`}` : BODY[input.name];
    const size = Math.abs(input.power);
    return `${input.power > 0 ? "×" : "÷"} (${name})${size === 1 ? "" : `^${size}`}`;
  });
  return `${times} ${terms.join(" ")}`.replace(/^1 × /, "");
}

function scoring({ items, answers = [], first, reversed, times }: DerivationOf<"score">): string {
  const scale = answers.map((answer, index) => `"${answer}" ${first + index}`).join(", ");
  return [
    `A score: the sum of its ${items.length} items${times === 1 ? "" : `, times ${times}`}.`,
    scale && `The answers score: ${scale}.`,
    reversed.length > 0 && `The scale runs the other way for: ${reversed.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function method({ step }: NumberFact, from: Derivation): string {
  switch (from.kind) {
    case "sessions":
      return from.measure === "visits"
        ? `A count of visits: ${from.name} (${from.code}).`
        : `Weeks of visits: ${from.name} (${from.code}). More than ${from.gap_days} days from one attended visit to the next breaks the course.`;
    case "fills":
      return from.measure === "adherence"
        ? `Days covered by ${from.drug}, over ${from.over_days} days.`
        : `Weeks of supply of ${from.drug} at the full dose, which is ${from.dose}. A refill more than ${from.gap_days} days late breaks the course.`;
    case "score":
      return scoring(from);
    case "ratio":
      return `A formula: ${formula(from)}, to the nearest ${step}.`;
    case "change":
      return `A change: the percent ${from.direction} in ${from.label}.`;
    case "episodes":
      return `A count of events, over ${from.over_days} days. ${from.rule}`;
    case "since":
      return `Time since an event, in whole ${from.unit}.`;
  }
}

/** How a fact is worked out, in the terms of the handbook's chapter on that. Undefined for one that is read off. */
export const definitionOf = (fact: FactKind): string | undefined =>
  fact.type === "number" && fact.from ? method(fact, fact.from) : undefined;
